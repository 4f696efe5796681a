import { ancestorsOf } from './tree.ts';

/** The element, or the nearest around it, that stays in view while `pane` is scrolled. */
export function pinnedAncestor(element: Element, pane?: Element): Element | undefined {
  for (const each of [element, ...ancestorsOf(element)]) {
    if (each === pane) return undefined;
    if (/fixed|sticky/.test(getComputedStyle(each).position)) return each;
  }
  return undefined;
}
