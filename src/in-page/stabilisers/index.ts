import { placeSlides } from '../unfold/slides.ts';
import { settleAnimations } from './animations.ts';
import { hideCaret } from './caret.ts';
import { openDetails } from './details.ts';
import { hideDevTools, hideFloatingDevTools } from './dev-tools.ts';
import { hideIgnored } from './ignored.ts';
import { decodeImagesInTime } from './images.ts';
import { redrawLayers } from './layers.ts';
import { loadLazyContent } from './lazy-content.ts';
import { stopMarquees } from './marquees.ts';
import { freezeMedia } from './media.ts';
import { stillNativeWidgets } from './native-widgets.ts';
import { rewriteOwnHost } from './own-host.ts';
import { removeElements } from './removed.ts';
import { isolateScope } from './scope.ts';
import { renderSkippedContent } from './skipped-content.ts';
import { settleSmil } from './smil.ts';
import type { Stabiliser } from './stabiliser.ts';

/** These make the page load more, so they run while it settles. */
export const LOADERS: Stabiliser[] = [hideFloatingDevTools, openDetails, loadLazyContent, renderSkippedContent];

/** These change the layout, so they run before freezing measures it. */
export const TRIMMERS: Stabiliser[] = [removeElements, isolateScope];

/** These run last, in this order, once page time has stopped for good. */
export const FREEZERS: Stabiliser[] = [
  hideDevTools,
  decodeImagesInTime,
  freezeMedia,
  settleSmil,
  stopMarquees,
  stillNativeWidgets,
  rewriteOwnHost,
  hideIgnored,
  hideCaret,
  placeSlides,
  settleAnimations,
  redrawLayers,
];
