// Pages whose window does not scroll, and whose scripts move the content when the wheel turns.
import { innerScrollers } from './scrollers.ts';
import { shadowOf } from './tree.ts';
import { watching } from './watchers.ts';

/** Of the window's height. Scripts multiply it, and no content may be skipped. */
const TURN_SHARE = 0.5;

function windowScrolls(): boolean {
  const overflows = [document.documentElement, document.body].map((each) => each && getComputedStyle(each).overflowY);
  const isLocked = /hidden|clip/.test(overflows.find((overflow) => overflow !== 'visible') ?? '');
  return !isLocked && (document.scrollingElement?.scrollHeight ?? 0) > innerHeight * 1.25;
}

/** Past the window's edge, and in no pane that a visitor can scroll. */
function hasTextBeyond(isBeyond: (box: DOMRect) => boolean): boolean {
  const beyond = [...(document.body?.querySelectorAll('*') ?? [])].filter(
    (each) => !each.childElementCount && each.textContent?.trim() && isBeyond(each.getBoundingClientRect()),
  );
  const panes = beyond.length ? innerScrollers() : [];
  return beyond.some((each) => !panes.some((pane) => pane.contains(each)));
}

export const hasTextBelow = () => hasTextBeyond(({ top }) => top > innerHeight * 1.25);

/** Some frameworks listen to every event, so a listener that cannot cancel the scroll is not enough. */
export function mayTakeWheel(): boolean {
  if (!watching.wheel || windowScrolls()) return false;
  return watching.cancelsWheel || hasTextBelow() || hasTextBeyond(({ left }) => left >= innerWidth);
}

export function turnWheel() {
  const [clientX, clientY] = [innerWidth / 2, innerHeight / 2];
  const outer = document.elementFromPoint(clientX, clientY) ?? document.documentElement;
  const target = shadowOf(outer)?.elementFromPoint(clientX, clientY) ?? outer;
  const deltaY = Math.round(innerHeight * TURN_SHARE);
  // Older scripts read `wheelDeltaY`, which runs the other way.
  const init = { bubbles: true, cancelable: true, composed: true, clientX, clientY, deltaY, wheelDeltaY: -deltaY };
  const isLeftToBrowser = target.dispatchEvent(new WheelEvent(watching.wheel || 'wheel', init));
  if (isLeftToBrowser && windowScrolls()) scrollBy({ top: deltaY, behavior: 'instant' });
}
