// Takes a settled page, whose clock is stepped, into a named state.
import type { ElementHandle } from 'playwright-core';
import { MessageError } from '../../messages/error.ts';
import { type Message, say } from '../../messages/message.ts';
import { describeStep, type Step } from '../../model/steps.ts';
import { CaptureFailure, reloadFailure } from '../failure.ts';
import { Navigation } from '../navigate.ts';
import { Settler } from '../settle.ts';
import type { Tab } from '../tab.ts';
import { attempt, type StepOnPage } from './attempt.ts';
import { guardLinks } from './links.ts';
import { locate } from './locate.ts';
import { pinHover } from './pointer.ts';

/** Each try is followed by a second of page time. */
const TRIES = 6;
const TRIES_TO_WAIT_FOR = 31;
const MAX_DOCUMENTS_A_STEP = 6;

export interface ReachedState {
  /** Freeze with this one: a step may have led to another document. */
  settler: Settler;
  /** The steps that could not be done. */
  missedSteps: Message[];
}

class Walk {
  private readonly navigation: Navigation;
  private settledDocuments = 0;
  private pointedAt?: ElementHandle;

  constructor(
    private readonly tab: Tab,
    public settler: Settler,
  ) {
    this.navigation = new Navigation(tab, tab.page.url());
  }

  async take(step: StepOnPage): Promise<boolean> {
    const { tab } = this;
    const mayLeave = step.action !== 'hover' && step.action !== 'focus' && step.action !== 'scroll';
    for (let tries = step.action === 'wait-for' ? TRIES_TO_WAIT_FOR : TRIES; tries > 0; tries--) {
      await tab.call('holdNavigation', !mayLeave);
      await tab.bounded(guardLinks(tab.page));
      const pointsAt = step.action === 'hover' || step.action === 'click' ? await this.handleOf(step) : undefined;
      const { done } = await tab.bounded(attempt(tab.page, step, tab.options.timeout * 500));
      if (done && pointsAt) this.pointedAt = pointsAt;
      await this.respond();
      for (const origin of await tab.bounded(guardLinks(tab.page))) {
        this.settler.note('blocked', say('note.other-site', { origin }));
      }
      if (done) return true;
    }
    return false;
  }

  async finish() {
    await this.tab.call('holdNavigation', true);
    if (this.pointedAt) await this.tab.bounded(pinHover(this.tab.page, this.pointedAt));
  }

  /** Taken beforehand, as a click may change the name that its target was found by. */
  private async handleOf({ target }: StepOnPage) {
    const found = target && locate(this.tab.page, target).then((element) => element?.elementHandles());
    return found && (await this.tab.bounded(found.catch(() => undefined)))?.[0];
  }

  /** Gives the page a second, or settles the page that a link or a form has led to. */
  private async respond() {
    const { tab, navigation } = this;
    for (let documents = 0; documents <= MAX_DOCUMENTS_A_STEP; documents++) {
      try {
        if (navigation.documents === this.settledDocuments) {
          // Scroll events and observers wait for a real frame.
          await tab.call('painted');
          await this.settler.afterAction();
        } else await this.settleNewDocument();
        this.checkDocument();
        return;
      } catch (error) {
        navigation.check();
        if (error instanceof CaptureFailure || navigation.documents === this.settledDocuments) throw error;
      }
    }
    throw reloadFailure(tab.side);
  }

  private async settleNewDocument() {
    this.pointedAt = undefined;
    this.settledDocuments = this.navigation.documents;
    const { notes } = this.settler;
    this.settler = new Settler(this.tab, () => this.checkDocument());
    this.settler.notes.push(...notes);
    await this.tab.bounded(this.tab.page.mouse.move(-1, -1));
    await this.settler.settle();
    await this.navigation.arrive();
  }

  private checkDocument() {
    this.navigation.check();
    if (this.navigation.documents !== this.settledDocuments) {
      throw new MessageError(say('error.page-left'));
    }
  }
}

/** A step that cannot be done is passed over, so a banner that only sometimes shows does not end the state. */
export async function reachState(tab: Tab, settler: Settler, steps: Step[]): Promise<ReachedState> {
  if (steps.length === 0) return { settler, missedSteps: [] };
  const walk = new Walk(tab, settler);
  const missedSteps: Message[] = [];
  for (const step of steps) {
    if (step.action === 'open' || !(await walk.take(step))) missedSteps.push(describeStep(step));
  }
  await walk.finish();
  return { settler: walk.settler, missedSteps };
}
