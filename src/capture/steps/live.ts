// Runs steps on a page in real time, as a login needs.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { causeOf, MessageError } from '../../messages/error.ts';
import { type Message, say } from '../../messages/message.ts';
import { describeStep, type Step } from '../../model/steps.ts';
import { within } from '../deadline.ts';
import { type Attempt, attempt, type StepOnPage } from './attempt.ts';

const POLL_MS = 50;

export class StepFailure extends MessageError {
  constructor(
    /** Counts from 1. */
    readonly number: number,
    readonly step: Step,
    readonly reason: Message,
  ) {
    super(say('login.step', { number, step: describeStep(step), reason }));
  }
}

export interface LiveOptions {
  /** What the paths of `open` are relative to. */
  baseUrl: string;
  /** Seconds for each step. */
  timeout: number;
}

/** Throws a StepFailure at the first step that cannot be done. The last step's own requests may still be under way. */
export async function runLive(page: Page, steps: Step[], { baseUrl, timeout }: LiveOptions) {
  for (const [index, step] of steps.entries()) {
    const outcome = await (step.action === 'open'
      ? open(page, new URL(step.url, baseUrl).href, timeout * 1000)
      : persist(page, step, timeout * 1000));
    if (!outcome.done) throw new StepFailure(index + 1, step, outcome.reason);
  }
}

async function open(page: Page, url: string, timeout: number): Promise<Attempt> {
  try {
    const status = (await page.goto(url, { timeout, waitUntil: 'load' }))?.status() ?? 200;
    return status < 400 ? { done: true } : { done: false, reason: say('obstacle.status', { status }) };
  } catch (error) {
    const code = /net::(\w+)/.exec((error as Error).message)?.[1];
    return { done: false, reason: code ? say('obstacle.network', { code }) : say('obstacle.no-page') };
  }
}

async function persist(page: Page, step: StepOnPage, timeout: number): Promise<Attempt> {
  const deadline = Date.now() + timeout;
  const busy = () => new MessageError(say('obstacle.frozen'));
  for (;;) {
    const outcome = await within(2 * timeout, attempt(page, step, timeout), busy).catch((error): Attempt => {
      // The step before may still be replacing the document.
      if (![Error, MessageError].includes(error.constructor) || page.isClosed()) throw error;
      return { done: false, reason: causeOf(error) };
    });
    if (outcome.done || Date.now() >= deadline) return outcome;
    await sleep(POLL_MS);
  }
}
