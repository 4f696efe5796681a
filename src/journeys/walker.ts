// Takes one step at a time on one side, and waits for each as long as the journey allows.
import { setTimeout as sleep } from 'node:timers/promises';
import type { PageCopy, Visit } from '../capture/live/visit.ts';
import type { StepOnPage } from '../capture/steps/attempt.ts';
import type { Journey } from '../config/journeys/journeys.ts';
import { type Message, say } from '../messages/message.ts';
import type { Assertion, JourneyStep, Subject } from '../model/journey-steps.ts';
import { otherSide, type Side } from '../model/sides.ts';
import { describeLocator, type Locator } from '../model/steps.ts';
import { Addresses } from './addresses.ts';
import { ambiguous, Judge, Miss, needsRest } from './judge.ts';
import { filledIn } from './remembered.ts';
import { describeAssertion, describeSubject } from './words.ts';

const POLL_MS = 50;
/** How long neither the network nor the document must have stirred for a page to be at rest. */
const REST_MS = 300;
/** An action lets the page finish what it is doing, but a page that never does is used all the same. */
const BEFORE_ACTION = { quietMs: 100, mostMs: 1000 };

export interface Failed {
  expected: Message;
  miss: Miss;
}

const failed = (expected: Message, miss?: Miss): Failed | undefined => miss && { expected, miss };

export class Walker {
  readonly copies = new Map<string, PageCopy>();
  readonly addresses: Addresses;
  /** The whole name of the last step's target, where the step gave only a part. */
  wholeName?: string;
  private readonly values = new Map<string, string>();
  private readonly judge: Judge;
  private hasOpened = false;

  constructor(
    private readonly visit: Visit,
    private readonly journey: Journey,
    private readonly side: Side,
    private readonly signal: AbortSignal,
  ) {
    this.addresses = new Addresses(journey, side);
    this.judge = new Judge(visit, this.addresses);
  }

  /** Throws if the step cannot be tried, as when the site is down. */
  async take(written: JourneyStep): Promise<Failed | undefined> {
    const step = written.action === 'checkpoint' ? written : filledIn(written, this.values);
    this.wholeName = undefined;
    switch (step.action) {
      case 'open':
        return this.open(step.url);
      case 'reload':
      case 'back':
        return this.go(step.action);
      case 'pause':
        return sleep(step.seconds * 1000, undefined, { signal: this.signal });
      case 'seed':
        await this.visit.seed(step.items, this.hasOpened ? undefined : this.journey.start[this.side]);
        return undefined;
      case 'remember':
        return this.remember(step.as, step.subject);
      case 'expect':
        return this.expect(step.assertions);
      case 'wait-for':
        return this.expect([{ kind: 'visible', target: step.target }]);
      case 'checkpoint':
        return this.journey.checkpoints.length ? this.copy(step.checkpoint) : undefined;
      default:
        return this.act(step);
    }
  }

  /** Lets what the last step sent arrive, and sees where it leads. */
  finish(): Promise<Failed | undefined> {
    return this.until(async () => undefined, true);
  }

  private async open(url: string): Promise<Failed | undefined> {
    const { visit, addresses } = this;
    if (this.hasOpened) return this.go({ url: addresses.resolve(url, visit.url) });
    await visit.go({ url: this.journey.start[this.side] });
    await visit.checkEntry();
    this.hasOpened = true;
    const astray = this.astray();
    if (!astray) addresses.landedAt(visit.url);
    return astray;
  }

  private async go(where: Parameters<Visit['go']>[0]): Promise<Failed | undefined> {
    await this.letPageRest();
    if (!(await this.visit.go(where))) return failed(say('claim.loads'), new Miss(say('actual.no-history')));
    return this.astray();
  }

  /** A form may come back with a 4xx and its messages; nothing goes on from a missing or broken page. */
  private astray(): Failed | undefined {
    const { status, url } = this.visit;
    if (this.addresses.isForeign?.(new URL(url))) {
      return failed(
        say('claim.stays', { side: this.side }),
        new Miss(say('actual.other-side', { side: otherSide(this.side) })),
      );
    }
    const isBroken = status === 404 || status === 410 || status >= 500;
    return isBroken ? failed(say('claim.loads'), new Miss(say('obstacle.status', { status }))) : undefined;
  }

  private expect(assertions: Assertion[]): Promise<Failed | undefined> {
    return this.until(async () => {
      for (const assertion of assertions) {
        const miss = await this.judge.missOf(assertion);
        if (miss) return failed(describeAssertion(assertion), miss);
      }
      return undefined;
    }, assertions.some(needsRest));
  }

  private remember(name: string, subject: Subject): Promise<Failed | undefined> {
    const expected = say('claim.present', { subject: describeSubject(subject) });
    return this.until(async () => {
      const values = await this.judge.read(subject);
      if (values instanceof Miss) return failed(expected, values);
      const [value] = values;
      if (new Set(values).size > 1) return failed(expected, ambiguous(values.length));
      // Every text contains the empty one.
      if (!value) return failed(expected, this.judge.found(value));
      this.values.set(name, value);
      return undefined;
    }, true);
  }

  private copy(name: string): Promise<Failed | undefined> {
    return this.until(async (isAtRest) => {
      if (isAtRest) this.copies.set(name, await this.visit.copy());
      return undefined;
    }, true);
  }

  private async act(step: StepOnPage): Promise<Failed | undefined> {
    const { target } = step;
    const expected = say('claim.usable', { target: target ? describeLocator(target) : say('subject.page') });
    await this.letPageRest();
    const failure = await this.until(async (isAtRest) => {
      const choice = target ? await this.choose(target, step.action === 'scroll', isAtRest) : {};
      if (choice instanceof Miss) return failed(expected, choice);
      const obstacle = await this.visit.act(step, choice);
      return obstacle ? failed(expected, new Miss(obstacle)) : undefined;
    }, false);
    if (failure) return failure;
    await this.visit.arrive();
    return this.astray();
  }

  /** A part of a name will do once it is certain that the whole is not still to come. */
  private async choose(target: Locator, mayBeEmpty: boolean, isAtRest: boolean) {
    // A marker at the end of an article has no size.
    const ways = [{}, ...(mayBeEmpty ? [{ orHidden: true }] : []), ...(isAtRest ? [{ orPartName: true }] : [])];
    for (const way of ways) {
      const found = await this.visit.find(target, way);
      if (!found.length || !found.every(({ isLaidOut }) => isLaidOut)) continue;
      const isOneLink = found.every(({ address }) => address && address === found[0]?.address);
      if (found.length > 1 && !isOneLink) return new Miss(ambiguous(found.length).actual, target);
      this.wholeName = 'orPartName' in way && target.name ? await this.visit.nameOf(target) : undefined;
      return way;
    }
    return this.judge.notFound(target);
  }

  /** A click before the scripts have come, or a reload before a save is answered, would be lost. */
  private async letPageRest() {
    const { visit, journey, signal } = this;
    const startedAt = Date.now();
    while ((await visit.quietFor().catch(() => 0)) < BEFORE_ACTION.quietMs) {
      const waited = Date.now() - startedAt;
      if (waited > journey.wait * 1000) visit.activity.stopWaiting();
      if (waited > BEFORE_ACTION.mostMs && !visit.activity.isBusy) return;
      await sleep(POLL_MS / 2, undefined, { signal });
    }
  }

  /** Tries until it works, and with `mustRest` until it works at rest. When the time is up, the page counts as at rest. */
  private async until(attempt: (isAtRest: boolean) => Promise<Failed | undefined>, mustRest: boolean) {
    const { visit, journey, signal } = this;
    await visit.arrive();
    const deadline = Date.now() + journey.wait * 1000;
    for (;;) {
      const isLate = Date.now() >= deadline;
      try {
        await visit.arrive();
        const isAtRest = isLate || (await visit.quietFor()) >= REST_MS;
        const failure = this.astray() ?? (await attempt(isAtRest));
        if (isLate) visit.activity.stopWaiting();
        if (isLate || (!failure && (isAtRest || !mustRest))) return failure;
      } catch (error) {
        if (!visit.isPassing(error) || Date.now() > deadline + journey.wait * 1000) throw error;
      }
      await sleep(POLL_MS, undefined, { signal });
    }
  }
}
