import { force } from '../overrides.ts';
import type { Stabiliser } from './stabiliser.ts';

export const hideCaret: Stabiliser = (roots) => {
  for (const { activeElement } of roots) {
    if (activeElement?.matches(':read-write')) force(activeElement, { 'caret-color': 'transparent' });
  }
};
