// Two loads that fetched the same files may still differ in those that only unfolding fetches.
import { watching } from '../watchers.ts';
import { slideGroups } from './carousels.ts';
import { awaitsImage } from './lazy-images.ts';
import { isCutShort, isLocked } from './lock.ts';
import { survey, withDescendants } from './survey.ts';

/** Where to look first, so that other pages need no walk. */
const SUSPECTS =
  'img, source, [style*="url("], [data-bg], [data-background], [aria-roledescription], [class*=slide i], [class*=carousel i]';

export function unfoldingMayFetch(roots: ParentNode[]): boolean {
  const loadsOnScroll = watching.intersections || watching.scrollEvents;
  if (loadsOnScroll && isCutShort() && isLocked(survey())) return true;
  if (!roots.some((root) => [...root.querySelectorAll(SUSPECTS)].some(awaitsImage))) return false;
  return slideGroups(survey()).some(
    ({ isCarousel, slides }) => isCarousel && slides.flatMap(withDescendants).some(awaitsImage),
  );
}
