// What a reader has done before they come to a screen. It runs on real time, and scrolls only where a step says so.

import { type Message, say } from '../messages/message.ts';
import type { Step } from '../model/steps.ts';
import { describeStep } from '../model/steps.ts';
import { CaptureFailure } from './failure.ts';
import { isMainDocument } from './network/gate.ts';
import { runLive, StepFailure } from './steps/live.ts';
import type { Tab } from './tab.ts';

/** Long enough for an observer or a throttled scroll handler to act on the step. */
const REST_MS = 300;

export const setUpFailure = ({ side }: Tab, step: Message, reason: Message) =>
  new CaptureFailure(say('screen.step', { side, step, reason }));

/** Writes on an empty page of that origin, which its server never hears of. */
export async function seedStorage(tab: Tab, url: string, items: Record<string, string>) {
  if (Object.keys(items).length === 0) return;
  const { page } = tab;
  await page.route('**', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await tab.bounded(page.goto(new URL(url).origin));
  await tab.bounded(
    page.evaluate((entries) => {
      for (const [name, value] of entries) localStorage.setItem(name, value);
    }, Object.entries(items)),
  );
  await page.unroute('**');
}

/** The URLs in the steps are whole. */
export async function approach(tab: Tab, url: string, steps: Step[]) {
  const { page, traffic, options } = tab;
  for (const step of steps) {
    await runLive(page, [step], { baseUrl: url, timeout: options.timeout }).catch((error) => {
      throw error instanceof StepFailure && !tab.isDead ? setUpFailure(tab, describeStep(step), error.reason) : error;
    });
    await page.waitForTimeout(REST_MS);
    await traffic.drain(Date.now() + options.timeout * 1000);
  }
}

/** Its click went through, but the screen is not the one that was meant. A script's POST may be a mere beacon. */
export function refuseStoppedForm({ gate, page, side }: Tab) {
  const form = [...gate.stoppedWrites].find((request) => isMainDocument(request, page));
  if (!form) return;
  throw new CaptureFailure(say('screen.form', { side, path: new URL(form.url()).pathname }));
}
