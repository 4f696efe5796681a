// The browser animates these itself, out of a script's reach.
import { adopt } from '../overrides.ts';
import { queryAll } from '../tree.ts';
import type { Stabiliser } from './stabiliser.ts';

/** The outline stands for the controls, so that a video that loses them still differs. */
const STILL_CONTROLS = `video[controls]::-webkit-media-controls { display: none !important }
  video[controls] { outline: 2px dotted gray; outline-offset: -2px }`;

export const stillNativeWidgets: Stabiliser = (roots) => {
  for (const bar of queryAll<HTMLProgressElement>('progress:indeterminate', roots)) bar.value = 0;
  if (queryAll('video[controls]', roots).length) adopt(roots, STILL_CONTROLS);
};
