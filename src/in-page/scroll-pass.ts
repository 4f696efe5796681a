// Scrolls through the page once, for content that waits to be scrolled to.
import { endAnimations, fireTimer } from './advance.ts';
import { takeChanged } from './changes.ts';
import { hasTimers, lastTimerId, nextDue, pageTime } from './clock.ts';
import { workBegun } from './pending.ts';
import { nextFrame, nextTask } from './real-time.ts';
import { isHidden, rememberShown, survey } from './revealed.ts';
import { innerScrollers } from './scrollers.ts';
import { allRoots, ancestorsOf } from './tree.ts';
import { watching } from './watchers.ts';

/** How long a handler may wait after a scroll and still be heard before the next. */
const LINGER_MS = 500;
const MAX_GROWTHS = 10;
const MAX_SCREENS = 200;
const MAX_INNER_PANES = 10;

export interface ScrollStop {
  /** The page time to run to before going on. */
  until: number;
}

/** The page kept growing, so its end was never reached. */
export type ScrollEnd = { endless: boolean };

async function scrollTo(pane: Element, top: number, left: number) {
  pane.scrollTo({ top, left, behavior: 'instant' });
  if (watching.intersections) return nextFrame();
  // Without observers no frame needs rendering: the event alone does the work.
  const isDocument = pane === document.scrollingElement;
  for (const type of ['scroll', 'scrollend']) {
    (isDocument ? document : pane).dispatchEvent(new Event(type, { bubbles: isDocument }));
  }
  await nextTask();
}

const followsViewport = (element: Element) =>
  [element, ...ancestorsOf(element)].some((each) => /fixed|sticky/.test(getComputedStyle(each).position));

/** Tracks what fades in below the first screen, as some libraries fade it out again on the way back up. */
function trackReveals() {
  const waiting = new Set(
    survey().hidden.filter((element) => element.getBoundingClientRect().top > 0 && !followsViewport(element)),
  );
  const restores: (() => void)[] = [];
  return {
    look() {
      for (const element of waiting) {
        // Slides of a carousel also come and go, but they are stacked, not in the flow.
        if (isHidden(element) || getComputedStyle(element).position === 'absolute') continue;
        waiting.delete(element);
        restores.push(rememberShown(element));
      }
    },
    restore: () => {
      for (const restore of restores) restore();
    },
  };
}

let restoreReveals = () => {};
export const keepScrollReveals = () => restoreReveals();

/** Yields wherever the page needs time or the network. No page time past `deadline` is asked for. */
export async function* scrollPass(deadline: number): AsyncGenerator<ScrollStop, ScrollEnd> {
  // A timer that is still running may be polling the scroll position.
  const polls = hasTimers() && nextDue() - pageTime() <= LINGER_MS;
  const listens = watching.scrollEvents || watching.intersections || window.onscroll || document.onscroll;
  if (!document.scrollingElement || !(listens || polls || document.querySelector('[onscroll]')))
    return { endless: false };

  const roots = allRoots();
  const reveals = trackReveals();
  restoreReveals = reveals.restore;
  let growths = 0;
  let screens = 0;

  async function* visit(pane: Element, top: number, left: number, screensLeft: number): AsyncGenerator<ScrollStop> {
    const [timersBefore, workBefore] = [lastTimerId(), workBegun()];
    await scrollTo(pane, top, left);
    const waitsOnTimer = () => nextDue(timersBefore) - pageTime() <= LINGER_MS;
    if (polls || waitsOnTimer()) {
      const timersOfScroll = lastTimerId();
      const share = Math.floor(Math.max(0, deadline - pageTime()) / (screensLeft + 1));
      yield { until: pageTime() + Math.min(LINGER_MS, share) };
      // A long page has too little time for each screen, so a handler that still waits is called early.
      if (!polls && timersOfScroll === lastTimerId() && waitsOnTimer()) await fireTimer(timersBefore);
    }
    if (takeChanged()) {
      await endAnimations(roots);
      reveals.look();
    }
    if (workBegun() !== workBefore) yield { until: pageTime() };
  }

  for (const pane of [document.scrollingElement, ...innerScrollers().slice(0, MAX_INNER_PANES)]) {
    const { scrollTop: startTop, scrollLeft: startLeft } = pane;
    const stride = Math.max(100, Math.floor(pane.clientHeight * 0.8));
    const end = () => pane.scrollHeight - pane.clientHeight;
    let top = 0;
    while (top < end() && growths < MAX_GROWTHS && screens++ < MAX_SCREENS) {
      const endBefore = end();
      top = Math.min(top + stride, endBefore);
      yield* visit(pane, top, startLeft, Math.ceil((endBefore - top) / stride) + 1);
      if (end() - endBefore > 100 && endBefore - top < 2 * stride) growths++;
    }
    const across = pane === document.scrollingElement ? 0 : pane.scrollWidth - pane.clientWidth;
    let left = 0;
    while (left < across && screens++ < MAX_SCREENS) {
      left = Math.min(left + Math.max(100, pane.clientWidth), across);
      yield* visit(pane, startTop, left, MAX_INNER_PANES);
    }
    if (top || left) yield* visit(pane, startTop, startLeft, MAX_INNER_PANES);
  }
  return { endless: growths >= MAX_GROWTHS || screens > MAX_SCREENS };
}
