import { force } from '../overrides.ts';
import { queryAll } from '../tree.ts';
import { noteMatch } from './matched.ts';
import type { Stabiliser } from './stabiliser.ts';

/** Each with the first selector that matched it. */
export const ignored = new WeakMap<Element, string>();

/** Leaves the element out of the text and the picture. It keeps its space. */
export function hide(element: Element) {
  // Opacity covers descendants that make themselves visible again.
  force(element, { transition: 'none', visibility: 'hidden', opacity: '0' });
}

export const hideIgnored: Stabiliser = (roots, { ignore }) => {
  for (const selector of ignore) {
    for (const element of queryAll(selector, roots)) {
      noteMatch('ignore', selector);
      if (!ignored.has(element)) ignored.set(element, selector);
      hide(element);
    }
  }
};
