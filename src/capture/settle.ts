// Runs a page through the same stretch of page time on both sides, with the network drained between steps.
import type { Frame } from 'playwright-core';
import type { InPageApi } from '../in-page/main.ts';
import { isSameMessage, type Message, say } from '../messages/message.ts';
import type { Note, Remark } from '../model/report.ts';
import { limitElements } from './element-limit.ts';
import { CaptureFailure } from './failure.ts';
import { portable } from './incidents.ts';
import type { Tab } from './tab.ts';

// The schedule is fixed, so a carousel shows the same slide even if only one side needed scrolling.
const AT_TOP_UNTIL = 5000;
const SCROLLING_UNTIL = 10_000;
const SETTLED_AT = 15_000;
const AFTER_ACTION_MS = 1000;
const AFTER_SCROLL_MS = 1500;
/** Real time that a page gets, past its `timeout`, to reach the same page time as its twin. */
const HURRY_MS = 10_000;
/** Each load is given all of them. */
const MAX_LESSONS = 2000;
const MAX_FEED_NOTES = 5;

export class Settler {
  readonly notes: Remark[] = [];
  private time = 0;
  private deadline = 0;

  /** `checkDocument` throws once the tab has moved on to another document. */
  constructor(
    private readonly tab: Tab,
    private readonly checkDocument: () => void,
  ) {
    this.renewBudget();
  }

  note(kind: Note['kind'], message: Message) {
    if (!this.notes.some((note) => isSameMessage(note.message, message)))
      this.notes.push({ kind, side: this.tab.side, message });
  }

  async settle() {
    await this.runUntil(0);
    await this.loadEverything();
    await this.runUntil(AT_TOP_UNTIL);
    await this.loadWhatIsNew();
    await this.scrollThrough();
    await this.runUntil(SETTLED_AT);
  }

  /** Gives the page time to respond to a click or a key. */
  async afterAction() {
    this.renewBudget();
    await this.runUntil(this.time + AFTER_ACTION_MS);
  }

  /** Gives a smooth scroll, and what it sets off, time to end. */
  async afterScroll() {
    this.renewBudget();
    await this.runUntil(this.time + AFTER_SCROLL_MS);
  }

  /** Stops the page for good and readies it for reading. */
  async freeze() {
    await this.loadWhatIsNew();
    // Freezing one frame may resize another, which must not hear of it before its own turn.
    if (this.tab.childFrames().length) await this.tab.callEverywhere('muteWatchers', true);
    for (const feeds of await this.tab.callEverywhere('freeze')) if (feeds) this.noteFeeds(feeds);
    await this.drain();
    const unfinished = [...this.tab.traffic.abandoned];
    const stylesheet = unfinished.find((request) => request.resourceType() === 'stylesheet');
    if (stylesheet) throw new CaptureFailure(say('failure.stylesheet', { side: this.tab.side, url: stylesheet.url() }));
    const [first] = unfinished.map((request) => new URL(request.url()).pathname);
    if (first) this.note('unsettled', say('note.unfinished', { path: first }));
  }

  /** Waits for what a change of ours made the page load. */
  async repaint() {
    await this.tab.callEverywhere('layOut');
    await this.drain();
  }

  /** Waits for what laying the page out has made it load. */
  async drain() {
    await this.tab.traffic.drain(this.deadline + 5000);
  }

  private noteFeeds({ stillTalking, open, lessons }: Awaited<ReturnType<InPageApi['freeze']>>) {
    const { feedLessons, settings } = this.tab.options;
    for (const lesson of lessons) if (feedLessons.size < MAX_LESSONS) feedLessons.add(lesson);
    if (stillTalking) this.note('unreached', say('note.still-sending'));
    for (const feed of open.slice(0, MAX_FEED_NOTES)) {
      const path = portable(settings.secrets.mask(feed.path));
      if (feed.isCutOff) this.note('unreached', say('note.still-sending'));
      else if (feed.shows) this.note('unreached', say('note.feed-open', { path }));
      else this.note('unsettled', say('note.feed-idle', { path }));
    }
  }

  private renewBudget() {
    this.deadline = Date.now() + this.tab.options.timeout * 1000;
  }

  /** Tells whether there was anything new to load. */
  private async loadEverything(): Promise<boolean> {
    const frames = await this.tab.callEverywhere('loadEverything');
    limitElements(
      this.tab,
      frames.map((frame) => frame?.elements ?? 0),
    );
    return frames.some((frame) => frame?.isNew);
  }

  private async loadWhatIsNew() {
    if (await this.loadEverything()) await this.runUntil(this.time);
  }

  private async runUntil(time: number) {
    const { traffic, options } = this.tab;
    this.time = Math.max(this.time, time);
    while (Date.now() < this.deadline + HURRY_MS) {
      await traffic.drain(this.deadline);
      this.checkDocument();
      const hurry = Date.now() >= this.deadline;
      if (hurry) this.note('unsettled', say('note.still-busy', { seconds: options.timeout }));
      const { begun } = traffic;
      const step = { givenUp: traffic.givenUp, scriptCame: traffic.takeScriptCame(), hurry };
      const arrived = await this.tab.callEverywhere('advance', this.time, step);
      if (!arrived.includes(false) && (hurry || traffic.begun === begun)) return;
    }
  }

  private async scrollThrough() {
    const frames = this.tab.childFrames();
    const watching = await Promise.all(frames.map((frame) => this.tab.tryIn(frame, 'watchesViewport')));
    await this.scroll(this.tab.page.mainFrame(), watching.includes(true));
    for (const frame of frames) await this.scroll(frame, false);
  }

  private async scroll(frame: Frame, framesWatch: boolean) {
    const { tab } = this;
    while (Date.now() < this.deadline) {
      const { begun } = tab.traffic;
      const stop = await (frame.parentFrame()
        ? tab.tryIn(frame, 'scrollOn', SCROLLING_UNTIL, framesWatch)
        : tab.call('scrollOn', SCROLLING_UNTIL, framesWatch));
      if (!stop) return;
      if (!stop.done) {
        await this.runUntil(stop.value.until);
        continue;
      }
      if (tab.traffic.begun !== begun) await this.runUntil(this.time);
      if (stop.value.endless) this.note('limit', say('note.endless'));
      return;
    }
  }
}
