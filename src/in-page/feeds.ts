// Near the end of page time, listens on to the channels that are still open, since a pause is not an end.
import { pageTime, schedule } from './clock.ts';
import { digest } from './digest.ts';
import { done, expectWithin } from './pending.ts';
import { nextTask, realNow } from './real-time.ts';
import { allRoots } from './tree.ts';

/** Leaves the page some time of its own to show what comes. */
const LISTEN_AT_MS = 13_000;
const LONGEST_PAUSE_MS = 3000;
const LISTEN_FOR_MS = 8000;
const MESSAGE_START = 200;

const feeds: Feed[] = [];
let learnt = new Set<string>();
let listenUntil: number | undefined;

/** Without the numbers and tokens that differ from one visit to the next. */
function wordsOf(data: unknown): string {
  try {
    const text = typeof data === 'string' ? data : ArrayBuffer.isView(data) ? '' : JSON.stringify(data);
    return text.slice(0, MESSAGE_START).replace(/[\w-]*\d[\w-]*|[\w-]{16,}/g, '');
  } catch {
    return '';
  }
}

function startListening() {
  listenUntil = realNow() + LISTEN_FOR_MS;
  for (const feed of feeds) feed.wait();
}

export class Feed {
  isOpen = true;
  /** Whether a message has changed the page. */
  shows = false;
  /** We stopped waiting before it had been quiet for long. */
  isCutOff = false;
  readonly path: string;
  private readonly endpoint: string;
  private activeAt = realNow();
  /** A digest of all its messages so far. */
  private said = '';

  constructor(url: unknown) {
    const address = URL.canParse(`${url}`, document.baseURI) ? new URL(`${url}`, document.baseURI) : undefined;
    this.path = address && /^(http|ws)/.test(address.protocol) ? address.pathname : (address?.protocol ?? '');
    this.endpoint = digest(`${address?.host} ${this.path.replace(/[\w-]{8,}(?=\/)|\d+(?=\/)/g, '')}`);
    if (feeds.push(this) === 1) schedule(startListening, LISTEN_AT_MS - pageTime());
    this.wait();
  }

  /** For a message in either direction. */
  note(data: unknown) {
    this.activeAt = realNow();
    this.said = digest(`${this.said} ${wordsOf(data)}`);
    this.wait();
  }

  /** Called before the page's own listeners. */
  async receive(data: unknown) {
    this.isOpen = true;
    this.note(data);
    if (this.shows) return;
    const observer = new MutationObserver(() => {
      this.shows = true;
      this.wait();
    });
    for (const root of allRoots())
      observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
    // Frameworks render in a task of their own.
    await nextTask();
    await nextTask();
    observer.disconnect();
  }

  end() {
    this.isOpen = false;
    done(this);
  }

  wait() {
    if (listenUntil === undefined) return;
    if (!this.isOpen || this.isKnownToRest()) return done(this);
    const quietAt = this.activeAt + LONGEST_PAUSE_MS;
    this.isCutOff = quietAt > listenUntil;
    const left = Math.min(quietAt, listenUntil) - realNow();
    if (left > 0) expectWithin(this, left);
  }

  /** What later loads may go by. */
  lessons(): string[] {
    const wasHeardOut = this.isOpen && listenUntil !== undefined;
    const rest = this.isCutOff ? `endless ${this.endpoint}` : this.restHere();
    return [...(this.shows ? [`shows ${this.endpoint}`] : []), ...(wasHeardOut ? [rest] : [])];
  }

  private get matters() {
    return this.shows || learnt.has(`shows ${this.endpoint}`);
  }

  /** One that changes pages is heard out anew on each. */
  private restHere() {
    return `rests ${this.endpoint} ${this.said} ${this.matters ? digest(location.href) : ''}`;
  }

  private isKnownToRest(): boolean {
    return learnt.has(this.restHere()) || (!this.matters && learnt.has(`endless ${this.endpoint}`));
  }
}

export function recallFeeds(lessons: string[] = []) {
  learnt = new Set(lessons);
}

export const readFeeds = () => ({
  open: feeds.filter(({ isOpen }) => isOpen).map(({ path, shows, isCutOff }) => ({ path, shows, isCutOff })),
  lessons: feeds.flatMap((feed) => feed.lessons()),
});
