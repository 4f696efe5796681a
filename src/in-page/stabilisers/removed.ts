import { force } from '../overrides.ts';
import { queryAll } from '../tree.ts';
import { noteMatch } from './matched.ts';
import type { Stabiliser } from './stabiliser.ts';

/** What the rest of the page may depend on for its look. */
const SERVES_OTHERS = 'body, style, link, svg [id]';

let isDone = false;

/** Runs once, or `li:first-child` would take another item each time. */
export const removeElements: Stabiliser = (roots, { remove = [] }) => {
  if (isDone) return;
  isDone = true;
  const found = remove.map((selector) => ({ selector, elements: queryAll(selector, roots) }));
  for (const { selector, elements } of found) {
    if (elements.length) noteMatch('remove', selector);
    for (const element of elements) {
      // A hidden element still counts for `:first-child`, `+` and `:has()`, so it is detached where that is safe.
      if (element.matches(SERVES_OTHERS) || element.querySelector(SERVES_OTHERS))
        force(element, { transition: 'none', display: 'none' });
      else element.remove();
    }
  }
};
