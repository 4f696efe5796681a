// Notices what a timer or a scroll did to the document.
import { pageTime } from './clock.ts';
import { noteWork } from './pending.ts';
import { expectElement } from './requests.ts';
import { allRoots, type Root } from './tree.ts';

const LOADS_SOMETHING = 'img, script, link, iframe, source, video, object, embed';
const ADDRESSES = new Set(['src', 'srcset', 'href', 'loading']);

/** In page time: after the page has started up, and before it is clicked or frozen. */
const LEFT_ALONE = { from: 1000, until: 14_999 };

/** The elements whose attributes changed while the page was left alone, as those of slides that take turns do. */
export const changedByItself = new WeakSet<Node>();

let changes = 0;
let roots: Root[] | undefined;

function mayLoad(element: Element) {
  noteWork();
  expectElement(element);
}

function take(records: MutationRecord[]) {
  changes += records.length;
  const isLeftAlone = pageTime() >= LEFT_ALONE.from && pageTime() <= LEFT_ALONE.until;
  for (const { attributeName, target, addedNodes } of records) {
    if (attributeName && isLeftAlone) changedByItself.add(target);
    if (ADDRESSES.has(attributeName ?? '') && (target as Element).matches(LOADS_SOMETHING)) mayLoad(target as Element);
    for (const node of addedNodes) {
      if (!(node instanceof Element)) continue;
      roots = undefined;
      if (node.matches(LOADS_SOMETHING)) mayLoad(node);
      // A script that comes inside other markup is never run.
      for (const inner of node.querySelectorAll(LOADS_SOMETHING)) if (inner.localName !== 'script') mayLoad(inner);
    }
  }
}

const observer = new MutationObserver(take);
const observed = new WeakSet<Root>();

export function observeChanges(root: Root) {
  if (observed.has(root)) return;
  observed.add(root);
  observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
  roots = undefined;
  changes++;
}

/** Counts up whenever the document changes. */
export function changeCount(): number {
  take(observer.takeRecords());
  return changes;
}

/** The document and its shadow roots, all observed. The tree is walked only after elements were added. */
export function currentRoots(): Root[] {
  take(observer.takeRecords());
  if (roots?.[0] === document) return roots;
  const found = allRoots();
  found.forEach(observeChanges);
  roots = found;
  return found;
}
