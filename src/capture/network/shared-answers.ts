// The answers that one load of production got, for `share`.
import { groupBy } from '../../model/group-by.ts';

export interface Answer {
  status: number;
  headers: { name: string; value: string }[];
  /** Base64. */
  body: string;
}

export interface Asked {
  url: URL;
  /** It went to the page's own origin. */
  isOwn: boolean;
}

export interface Slot extends Asked {
  /** Unset if the request failed, or has not ended. */
  answer?: Answer;
}

/** An allowlist, so that no cookie or token passes under whatever name. These describe the body, or count a list. */
const PASSED_HEADER = /^(content-(type|language|range)|x-(wp-)?total(-?(count|pages))?)$/i;

export const answerOf = (status: number, headers: Answer['headers'], body: string): Answer => ({
  status,
  headers: headers.filter(({ name }) => PASSED_HEADER.test(name)),
  body,
});

const keyOf = ({ pathname, search }: URL) => pathname + search;

export class SharedAnswers {
  private slots = new Map<string, Slot[]>();

  /** For a load of production that starts over. */
  clear() {
    this.slots = new Map();
  }

  /** Repeats keep the order in which they were asked, whichever is answered first. */
  reserve(asked: Asked): Slot {
    const slot = { ...asked };
    this.slots.set(keyOf(asked.url), [...(this.slots.get(keyOf(asked.url)) ?? []), slot]);
    return slot;
  }

  /** In order. The sides' APIs may be on different origins, so the origin only decides between several. */
  answersTo({ url, isOwn }: Asked): Answer[] {
    const answered = (this.slots.get(keyOf(url)) ?? []).filter(({ answer }) => answer);
    const origins = [...groupBy(answered, (slot) => slot.url.origin).values()];
    const nearest =
      origins.find(([slot]) => slot?.url.origin === url.origin) ??
      origins.find(([slot]) => slot?.isOwn === isOwn) ??
      origins[0];
    return nearest?.flatMap(({ answer }) => answer ?? []) ?? [];
  }
}
