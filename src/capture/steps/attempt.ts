// Does one step if the page is ready for it. Waiting is the caller's business, as page time may be stepped or real.
import type { Locator as Element, Page } from 'playwright-core';
import playwright from 'playwright-core';
import { type Message, say } from '../../messages/message.ts';
import { InputError } from '../../model/input-error.ts';
import { describeStep, type Step } from '../../model/steps.ts';
import { locate } from './locate.ts';

/** How long Playwright may look for a spot that takes the pointer, before the page is given more time. */
const TRIAL_MS = 1000;
const MISWRITTEN = /while parsing (css )?selector|not a valid selector|Unknown key: /;
const WRONG_KIND = /Element is not an? |cannot be filled|Cannot type text|Malformed value/;

export type StepOnPage = Exclude<Step, { action: 'open' }>;

export type Attempt = { done: true; element?: Element } | { done: false; reason: Message };

export const attempt = (page: Page, step: StepOnPage, timeout: number): Promise<Attempt> =>
  attemptOn(page, step.target && locate(page, step.target), step, timeout);

type Found = Element | undefined;

export async function attemptOn(
  page: Page,
  found: Found | Promise<Found>,
  step: StepOnPage,
  timeout: number,
): Promise<Attempt> {
  try {
    const element = await found;
    if (step.target && !element) return { done: false, reason: say('obstacle.no-match') };
    const reason = element && (await obstacle(element, step, timeout));
    if (reason) return { done: false, reason };
    await (element ? actOn(element, step, timeout) : actOnPage(page, step));
    return { done: true, element };
  } catch (error) {
    const { message } = error as Error;
    if (MISWRITTEN.test(message)) {
      const id = /Unknown key/.test(message) ? 'input.step-key' : 'input.step-selector';
      throw new InputError(say(id, { step: describeStep(step) }));
    }
    if (WRONG_KIND.test(message)) return { done: false, reason: say('obstacle.wrong-value') };
    if (error instanceof playwright.errors.TimeoutError) return { done: false, reason: say('obstacle.covered') };
    // Playwright's call log repeats what was typed.
    throw new Error(message.split('\n')[0]);
  }
}

async function obstacle(element: Element, step: StepOnPage, timeout: number): Promise<Message | undefined> {
  const { action } = step;
  if (/click|fill|select/.test(action) && (await element.isDisabled({ timeout }))) return say('obstacle.disabled');
  if (action === 'click' || action === 'hover') await element[action]({ trial: true, timeout: TRIAL_MS });
  if (action === 'fill' && !(await element.isEditable({ timeout }))) return say('obstacle.read-only');
  if (action === 'select' && !(await element.evaluate(offers, step.value, { timeout })))
    return say('obstacle.no-option');
  return undefined;
}

const offers = (select: HTMLSelectElement, wanted: string) =>
  [...(select.options ?? [])].some(({ value, label }) => value === wanted || label === wanted);

async function actOn(element: Element, step: StepOnPage, timeout: number) {
  const options = { timeout, noWaitAfter: true };
  switch (step.action) {
    case 'click':
    case 'hover':
    case 'focus':
      return element[step.action](options);
    case 'fill':
      return element.fill(step.value, options);
    case 'select':
      return element.selectOption(step.value, options);
    case 'press':
      return element.press(step.key, options);
    case 'scroll':
      return element.evaluate((node) => node.scrollIntoView({ block: 'center', behavior: 'instant' }), 0, options);
    case 'wait-for':
      return undefined;
  }
}

async function actOnPage(page: Page, step: StepOnPage) {
  if (step.action === 'press') await page.keyboard.press(step.key);
  else if ('edge' in step) {
    await page.evaluate((top) => scrollTo({ top, behavior: 'instant' }), step.edge === 'top' ? 0 : 1e7);
  }
}
