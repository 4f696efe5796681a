import { say } from '../messages/message.ts';
import type { Settler } from './settle.ts';
import type { Tab } from './tab.ts';

/** Clicks every match. Tells whether the page is still the same page, which a client-side router may have prevented. */
export async function clickEveryMatch(tab: Tab, settler: Settler, selectors: string[], skipLinks: boolean) {
  await tab.call('holdNavigation', true);
  for (;;) {
    const step = await tab.call('clickOn', selectors, skipLinks);
    if (step.done) {
      for (const selector of step.value.unmatched) settler.note('no-match', say('note.no-match', { selector }));
      if (step.value.capped) settler.note('limit', say('note.clicks'));
      return true;
    }
    await settler.afterAction();
    if (!(await tab.call('wasRerouted'))) continue;
    if (!skipLinks) return false;
    // Links are left alone by now, so it was a button, and those cannot be told apart beforehand.
    await tab.call('undoReroute');
    await settler.afterAction();
  }
}
