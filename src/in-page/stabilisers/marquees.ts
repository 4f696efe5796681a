import { queryAll } from '../tree.ts';
import type { Stabiliser } from './stabiliser.ts';

/** A marquee can be stopped only where it happens to be, so it gives way to one that never starts. */
export const stopMarquees: Stabiliser = (roots) => {
  for (const marquee of queryAll('marquee:not([scrollamount="0"])', roots)) {
    const still = marquee.cloneNode() as HTMLElement;
    still.setAttribute('scrollamount', '0');
    still.append(...marquee.childNodes);
    marquee.replaceWith(still);
  }
};
