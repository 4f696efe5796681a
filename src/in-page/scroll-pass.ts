// Scrolls through the page once, for content that waits to be scrolled to.
import { fireTimer, react } from './advance.ts';
import { changeCount, currentRoots } from './changes.ts';
import { lastTimerId, nextDue, pageTime, skipAhead, type TimerRange, timesRead } from './clock.ts';
import { tasksDone, workBegun } from './pending.ts';
import { nextFrame } from './real-time.ts';
import { noteReturn, noteScene } from './scenes.ts';
import { expectReveals, noteReveals } from './scroll-reveals.ts';
import { innerScrollers } from './scrollers.ts';
import { collectRows, isPastLastRow } from './virtual-lists.ts';
import { announceScroll, takeFrameWanted, watching } from './watchers.ts';

/** How long a handler may wait after a scroll and still be heard before the next. */
const LINGER_MS = 500;
/** At the end of a list, the next page of it is often held back behind a spinner. */
const LINGER_AT_END_MS = 2000;
/** How far apart two scrolls must seem to a handler that skips those that come too soon. */
const THROTTLE_MS = 300;
const MAX_EARLY_TIMERS = 20;
const MAX_GROWTHS = 10;
const MAX_SCREENS = 200;
const MAX_INNER_PANES = 10;
const SCREENS_AFTER_LIST = 4;

export interface ScrollStop {
  /** The page time to run to before going on. */
  until: number;
}

/** The page kept growing, so its end was never reached. */
export type ScrollEnd = { endless: boolean };

async function scrollTo(pane: Element, top: number, left: number, render: boolean) {
  pane.scrollTo({ top, left, behavior: 'instant' });
  takeFrameWanted();
  // Without observers no frame needs rendering: the event alone does the work.
  if (render || pane.getRootNode() !== document) await nextFrame();
  else announceScroll(pane);
  await tasksDone();
}

/** A long page has too little page time for each screen, so handlers that still wait are called early. */
async function callEarly(timers: TimerRange, latest: number) {
  let skipped = 0;
  for (let count = 0; count < MAX_EARLY_TIMERS && nextDue(timers) <= latest; count++) {
    const early = nextDue(timers) - pageTime();
    // A debounce looks at the clock to see whether its time has really come.
    skipAhead(Math.max(0, early - skipped));
    skipped = Math.max(skipped, early);
    await fireTimer(timers);
  }
}

/** `take` gives what has happened to the document since the last time, until another listener takes over. */
function recordChanges() {
  let records: MutationRecord[] = [];
  let heard = (more: MutationRecord[]) => {
    records = records.concat(more);
  };
  const observer = new MutationObserver((more) => heard(more));
  for (const root of currentRoots())
    observer.observe(root, { subtree: true, childList: true, characterData: true, attributes: true });
  return {
    take: () => records.splice(0).concat(observer.takeRecords()),
    handOver(listener: typeof heard) {
      heard = listener;
    },
  };
}

/** Yields wherever the page needs time or the network. No page time past `deadline` is asked for. */
export async function* scrollPass(deadline: number, framesWatch: boolean): AsyncGenerator<ScrollStop, ScrollEnd> {
  // A timer that is still running may be polling the scroll position.
  const polls = nextDue() - pageTime() <= LINGER_MS;
  const render = watching.intersections || framesWatch;
  const listens = watching.scrollEvents || window.onscroll || document.onscroll || document.querySelector('[onscroll]');
  if (!document.scrollingElement || !(render || listens || polls)) return { endless: false };

  expectReveals();
  const changes = recordChanges();
  let growths = 0;
  let screens = 0;
  let throttles = false;

  async function* visit(pane: Element, top: number, left: number, screensLeft: number): AsyncGenerator<ScrollStop> {
    const [timersBefore, workBefore, readsBefore, start] = [lastTimerId(), workBegun(), timesRead(), pageTime()];
    const from = pane.scrollTop;
    await scrollTo(pane, top, left, render);
    throttles ||= timesRead() !== readsBefore;
    changeCount();
    if (workBegun() !== workBefore) yield { until: start };

    const timers: TimerRange = [timersBefore, lastTimerId()];
    const linger = screensLeft > 1 ? LINGER_MS : LINGER_AT_END_MS;
    if (polls || throttles || nextDue(timers) <= start + linger) {
      const share = Math.min(LINGER_MS, Math.floor(Math.max(0, deadline - start) / (screensLeft + 1)));
      yield { until: start + share };
      const workSoFar = workBegun();
      await callEarly(timers, start + linger);
      if (throttles) skipAhead(Math.max(0, THROTTLE_MS - share));
      changeCount();
      if (workBegun() !== workSoFar) yield { until: pageTime() };
    }
    await react();
    noteReveals();
    const records = changes.take();
    collectRows(pane, records);
    if (pane === document.scrollingElement && top > from) noteScene(records, [from, top]);
    else if (pane === document.scrollingElement) noteReturn(records);
  }

  for (const pane of [document.scrollingElement, ...innerScrollers().slice(0, MAX_INNER_PANES)]) {
    const { scrollTop: startTop, scrollLeft: startLeft } = pane;
    const stride = Math.max(100, Math.floor(pane.clientHeight * 0.8));
    const end = () => pane.scrollHeight - pane.clientHeight;
    let top = 0;
    while (top < end() && growths < MAX_GROWTHS && screens++ < MAX_SCREENS) {
      const endBefore = end();
      // What follows a long list may still wait to be scrolled to.
      if (isPastLastRow(pane)) top = Math.max(top, endBefore - SCREENS_AFTER_LIST * stride);
      top = Math.min(top + stride, endBefore);
      yield* visit(pane, top, startLeft, Math.ceil((endBefore - top) / stride) + 1);
      if (end() - endBefore > 100 && endBefore - top < 2 * stride) growths++;
    }
    const across = pane.scrollWidth - pane.clientWidth;
    const direction = getComputedStyle(pane).direction === 'rtl' ? -1 : 1;
    let left = 0;
    while (left < across && pane !== document.scrollingElement && screens++ < MAX_SCREENS) {
      left = Math.min(left + Math.max(100, pane.clientWidth), across);
      yield* visit(pane, startTop, left * direction, MAX_INNER_PANES);
    }
    if (top || left) yield* visit(pane, startTop, startLeft, 2);
  }
  changes.handOver(noteReturn);
  return { endless: growths >= MAX_GROWTHS || screens > MAX_SCREENS };
}
