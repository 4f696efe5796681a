// Near the end of page time, listens on to the channels that are still open, since a pause is not an end.
import { pageTime, schedule } from './clock.ts';
import { digest } from './digest.ts';
import { done, expectWithin } from './pending.ts';
import { nextTask, realNow } from './real-time.ts';

/** Leaves the page some time of its own to show what comes. */
const LISTEN_AT_MS = 13_000;
const LONGEST_PAUSE_MS = 3000;
const LISTEN_FOR_MS = 8000;
const MESSAGE_START = 200;
const MAX_STAGES = 50;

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
  private messages = 0;
  /** Each sums up what had been said by then. */
  private readonly stages = [''];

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
    this.messages++;
    if (this.stages.length < MAX_STAGES) this.stages.push(digest(`${this.stages.at(-1)} ${wordsOf(data)}`));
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
    observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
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

  /** What later loads may go by. A channel that changes the page is waited for anew on each page. */
  lessons(): string[] {
    if (this.shows) return [`shows ${this.endpoint}`, ...(this.isOpen && !this.isCutOff ? [this.restHere()] : [])];
    const wasHeardOut = this.isOpen && listenUntil !== undefined;
    return wasHeardOut ? this.stages.map((stage) => `idle ${this.endpoint} ${stage}`) : [];
  }

  private restHere() {
    return `rests ${this.endpoint} ${digest(location.href)} ${this.messages} ${this.stages.at(-1)}`;
  }

  private isKnownToRest(): boolean {
    if (this.shows || learnt.has(`shows ${this.endpoint}`)) return learnt.has(this.restHere());
    return learnt.has(`idle ${this.endpoint} ${this.stages.at(-1)}`);
  }
}

export function recallFeeds(lessons: string[] = []) {
  learnt = new Set(lessons);
}

export const readFeeds = () => ({
  open: feeds.filter(({ isOpen }) => isOpen).map(({ path, shows }) => ({ path, shows })),
  lessons: feeds.flatMap((feed) => feed.lessons()),
});
