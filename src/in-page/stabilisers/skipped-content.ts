import { force } from '../overrides.ts';
import { queryAll } from '../tree.ts';
import type { Stabiliser } from './stabiliser.ts';

/** The browser neither lays out nor paints `content-visibility: auto` away from the viewport. */
export const renderSkippedContent: Stabiliser = (roots) => {
  for (const element of queryAll('*', roots)) {
    if (getComputedStyle(element).contentVisibility === 'auto') {
      force(element, { 'content-visibility': 'visible', contain: 'content' });
    }
  }
};
