// Judges an assertion against the page as it is at this moment.
import type { Visit } from '../capture/live/visit.ts';
import { type Message, say } from '../messages/message.ts';
import type { Assertion, Match, StorageItem, Subject } from '../model/journey-steps.ts';
import { describeLocator, type Locator } from '../model/steps.ts';
import type { Addresses } from './addresses.ts';
import { asText, atPath, fits, includes, isNegative } from './match.ts';

const LONGEST = 300;

/** Why a step is not done, so far. */
export class Miss {
  constructor(
    readonly actual: Message,
    /** What was looked for in vain. */
    readonly sought?: Locator,
  ) {}
}

export const ambiguous = (count: number) => new Miss(say('actual.ambiguous', { count }));

const saysWhatIsNot = (assertion: Assertion) =>
  assertion.kind === 'hidden' ||
  (assertion.kind === 'count' && Number(assertion.count) === 0) ||
  (assertion.kind === 'match' && isNegative(assertion.match));

/** These may hold for a moment on the way to something else. */
export const needsRest = (assertion: Assertion) => assertion.kind === 'count' || saysWhatIsNot(assertion);

const spaced = (match: Match): Match =>
  Object.fromEntries(
    Object.entries(match).map(([key, part]) => [
      key,
      typeof part === 'string' && key !== 'matches' ? part.replace(/\s+/g, ' ').trim() : part,
    ]),
  );

export class Judge {
  constructor(
    private readonly visit: Visit,
    private readonly addresses: Addresses,
  ) {}

  async missOf(assertion: Assertion): Promise<Miss | undefined> {
    const hollow = saysWhatIsNot(assertion) ? await this.hollowPage() : undefined;
    if (hollow) return hollow;
    if ('target' in assertion) return this.missOfCount(assertion);
    if (assertion.kind === 'json') {
      const found = await this.json(assertion.subject as StorageItem);
      if (found instanceof Miss) return found;
      return includes(found, assertion.subset) ? undefined : this.found(asText(found));
    }
    const { subject } = assertion;
    const values = await this.read(subject);
    if (values instanceof Miss) return values;
    const match = /text|page|title/.test(subject.kind) ? spaced(assertion.match) : assertion.match;
    const equals = subject.kind === 'url' ? (url: string) => this.addresses.isAt(this.visit.url, url) : undefined;
    const wrong = values.filter((value) => !fits(value, match, equals));
    if (!wrong.length) return undefined;
    return wrong.length < values.length ? ambiguous(values.length) : this.found(wrong[0], match.lacks);
  }

  /** One value for each element that matches. */
  async read(subject: Subject): Promise<(string | undefined)[] | Miss> {
    if (subject.kind === 'storage') {
      const found = subject.path ? await this.json(subject) : (await this.visit.stored(subject.area)).get(subject.key);
      return found instanceof Miss ? found : [asText(found)];
    }
    if (!('target' in subject)) {
      if (subject.kind === 'url') return [this.addresses.shown(this.visit.url)];
      return [await this.visit.ask(subject.kind === 'title' ? 'title' : 'text')];
    }
    const visible = await this.visit.find(subject.target);
    const mayBeUnseen = subject.kind === 'attribute' && !visible.length;
    const found = mayBeUnseen ? await this.visit.find(subject.target, { orHidden: true }) : visible;
    if (!found.length) return this.notFound(subject.target);
    return found.map((facts) => {
      if (subject.kind !== 'attribute') return facts[subject.kind];
      return atPath(facts.attributes, [subject.attribute.toLowerCase()]) as string | undefined;
    });
  }

  async notFound(target: Locator): Promise<Miss> {
    return (await this.missingRegion(target)) ?? new Miss(say('obstacle.no-match'), target);
  }

  /** Masked first: a secret that was cut short could no longer be recognised. */
  found(value: string | undefined, around = ''): Miss {
    if (value === undefined) return new Miss(say('actual.absent'));
    const text = this.visit.secrets.redact(value);
    const from = text.length > LONGEST ? Math.max(0, text.indexOf(around) - LONGEST / 2) : 0;
    return new Miss(
      say('quoted', {
        text: `${from ? '…' : ''}${text.slice(from, from + LONGEST)}${text.length > from + LONGEST ? '…' : ''}`,
      }),
    );
  }

  private async missOfCount(assertion: Extract<Assertion, { target: Locator }>): Promise<Miss | undefined> {
    const { target } = assertion;
    const { length } = await this.visit.find(target);
    const wanted = assertion.kind === 'count' ? Number(assertion.count) : assertion.kind === 'hidden' ? 0 : length || 1;
    if (!length) return wanted === 0 ? this.missingRegion(target) : this.notFound(target);
    if (length === wanted) return undefined;
    return new Miss(length === 1 ? say('actual.one') : say('actual.several', { count: length }));
  }

  private async missingRegion({ within }: Locator): Promise<Miss | undefined> {
    // An empty list has no height, and is there all the same.
    if (!within || (await this.visit.find(within, { orHidden: true })).some(({ isLaidOut }) => isLaidOut))
      return undefined;
    return (
      (await this.missingRegion(within)) ??
      new Miss(say('actual.no-region', { target: describeLocator(within) }), within)
    );
  }

  /** Everything is absent from such a page. */
  private async hollowPage(): Promise<Miss | undefined> {
    if (this.visit.status >= 400) return new Miss(say('obstacle.status', { status: this.visit.status }));
    return (await this.visit.ask('isBlank')) ? new Miss(say('actual.blank')) : undefined;
  }

  private async json({ area, key, path = [] }: StorageItem): Promise<unknown> {
    const text = (await this.visit.stored(area)).get(key);
    try {
      return text === undefined ? undefined : atPath(JSON.parse(text), path);
    } catch {
      return new Miss(say('actual.not-json', { found: this.found(text).actual }));
    }
  }
}
