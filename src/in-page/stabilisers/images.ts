import { queryAll } from '../tree.ts';
import type { Stabiliser } from './stabiliser.ts';

/** An image that decodes in the background can be missing from the picture. */
export const decodeImagesInTime: Stabiliser = (roots) => {
  for (const image of queryAll<HTMLImageElement>('img', roots)) image.decoding = 'sync';
};
