// Notices what a timer or a scroll did to the document.
import { noteWork } from './pending.ts';
import type { Root } from './tree.ts';

const LOADS_SOMETHING = 'img, script, link, iframe, source, video';

let changed = true;

function take(records: MutationRecord[]) {
  changed ||= records.length > 0;
  const loads = (node: Node) =>
    node instanceof Element && (node.matches(LOADS_SOMETHING) || node.querySelector(LOADS_SOMETHING));
  const startsRequest = (record: MutationRecord) =>
    record.attributeName === 'src' || record.attributeName === 'srcset' || [...record.addedNodes].some(loads);
  if (records.some(startsRequest)) noteWork();
}

const observer = new MutationObserver(take);

export function observeChanges(roots: Root[]) {
  for (const root of roots) {
    observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
  }
}

/** Whether the document has changed since this was last asked. */
export function takeChanged(): boolean {
  take(observer.takeRecords());
  const result = changed;
  changed = false;
  return result;
}
