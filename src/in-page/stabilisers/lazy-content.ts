import { queryAll } from '../tree.ts';
import type { Stabiliser } from './stabiliser.ts';

export const loadLazyContent: Stabiliser = (roots) => {
  for (const element of queryAll<HTMLImageElement>('img[loading=lazy i], iframe[loading=lazy i]', roots)) {
    element.loading = 'eager';
  }
};
