// Refuses a page with so many elements that reading it would take minutes and gigabytes.
import { setTimeout as sleep } from 'node:timers/promises';
import { say } from '../messages/message.ts';
import { CaptureFailure } from './failure.ts';
import type { Tab } from './tab.ts';

export const MAX_ELEMENTS = 100_000;
const COUNT_EVERY_MS = 200;

const tooMany = ({ side }: Tab) =>
  new CaptureFailure(say('failure.elements', { side, count: MAX_ELEMENTS.toLocaleString('en') }));

/** `counts` has one for each frame, with its shadow trees. */
export function limitElements(tab: Tab, counts: number[]) {
  if (counts.reduce((sum, count) => sum + count, 0) > MAX_ELEMENTS) throw tooMany(tab);
}

/** Counts while the document is parsed, so that the rest of a huge one is never built. */
export async function limitElementsDuring(tab: Tab, loading: Promise<void>) {
  let isLoading = true;
  async function watch() {
    await sleep(COUNT_EVERY_MS);
    while (isLoading) {
      // Between two documents there is nothing to ask.
      const count = tab.answer ? await tab.call('countElements').catch(() => 0) : 0;
      if (count > MAX_ELEMENTS) return tab.fail(tooMany(tab));
      await sleep(COUNT_EVERY_MS);
    }
  }
  void watch();
  await loading.finally(() => {
    isLoading = false;
  });
}
