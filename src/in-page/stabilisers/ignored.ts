import { force } from '../overrides.ts';
import { queryAll } from '../tree.ts';
import type { Stabiliser } from './stabiliser.ts';

export const ignored = new WeakSet<Element>();

/** Leaves the element out of the text and the picture. It keeps its space. */
export function hide(element: Element) {
  ignored.add(element);
  // Opacity covers descendants that make themselves visible again.
  force(element, { transition: 'none', visibility: 'hidden', opacity: '0' });
}

export const hideIgnored: Stabiliser = (roots, { ignore }) => {
  for (const selector of ignore) queryAll(selector, roots).forEach(hide);
};
