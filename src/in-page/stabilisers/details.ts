import { factOverrides, factsOf } from '../read/facts.ts';
import { queryAll, type Root } from '../tree.ts';
import type { Stabiliser } from './stabiliser.ts';

export const closedDetails = (roots?: Root[]) => queryAll<HTMLDetailsElement>('details:not([open])', roots);

export function open(details: HTMLDetailsElement) {
  factOverrides.set(details, factsOf(details));
  // Those that share a name close each other.
  details.removeAttribute('name');
  details.open = true;
}

/** A dropdown would cover what lies under it, so it is opened only for the second comparison. */
const dropsDown = (details: Element) =>
  [...details.children].some((child) => /absolute|fixed/.test(getComputedStyle(child).position));

export const openDetails: Stabiliser = (roots) => {
  for (const details of closedDetails(roots)) if (!dropsDown(details)) open(details);
};
