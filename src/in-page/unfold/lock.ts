// Frees a body that a bar or a dialog has locked, so that the page can be scrolled as it can once that is answered.
import { overlaps } from '../../model/geometry.ts';
import { force } from '../overrides.ts';
import { pageSize } from '../read/page-box.ts';
import { scrollPass } from '../scroll-pass.ts';
import { lendsOverflowToViewport } from '../scrollers.ts';
import { muteWatchers } from '../watchers.ts';
import { rectOf, type Survey } from './survey.ts';

const SLACK_PX = 4;

const clipsItself = (body: HTMLElement) =>
  /hidden|clip/.test(getComputedStyle(body).overflowY) && !lendsOverflowToViewport(body);

export function isCutShort(): boolean {
  const { body, documentElement } = document;
  if (!body || window !== top) return false;
  if (clipsItself(body) && body.scrollHeight > body.clientHeight + SLACK_PX) return true;
  const isFixed = [body, documentElement].some((each) => getComputedStyle(each).position === 'fixed');
  return isFixed && body.scrollHeight > pageSize().height + SLACK_PX;
}

/** Without something to answer, the body is how the page is built: an application, or one that takes the wheel. */
export const isLocked = ({ shown }: Survey) =>
  isCutShort() &&
  [...shown].some(
    ([element, layer]) =>
      layer &&
      element.matches('button, input, iframe, dialog, [role=button], [role*=dialog], a:not([href]), a[href="#"]') &&
      element.checkVisibility({ visibilityProperty: true }) &&
      overlaps(rectOf(element), { x: 0, y: 0, width: innerWidth, height: innerHeight }),
  );

/** The page hears of what it has asked for until it is frozen again. */
export async function unlock() {
  const { body, documentElement } = document;
  for (const each of [documentElement, body]) {
    if (getComputedStyle(each).position === 'fixed') force(each, { position: 'absolute', top: '0' });
  }
  if (clipsItself(body)) {
    // Margins must stay inside it, as they did while it clipped.
    if (getComputedStyle(body).display === 'block') force(body, { display: 'flow-root' });
    force(body, { 'overflow-x': 'clip', 'overflow-y': 'visible' });
  }
  // Page time has stopped for good, so the stops that ask for more of it are passed over.
  muteWatchers(false);
  for await (const _ of scrollPass(0, false));
}
