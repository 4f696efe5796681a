// Steps page time. Requests take no page time: stepping stops when one starts, and goes on once it has ended.
import { observeChanges, takeChanged } from './changes.ts';
import { endTimerTask, fireNext, moveTo, nextDue, pageTime } from './clock.ts';
import { pendingWorkDone, workBegun } from './pending.ts';
import { nextFrame, nextTask, realNow } from './real-time.ts';
import { settleAnimations } from './stabilisers/animations.ts';
import { allRoots, type Root } from './tree.ts';
import { watching } from './watchers.ts';

/** Some requests cannot be seen from in here (`import()`, `new Image()`), so the caller gets to look this often. */
const STEP_MS = 500;
const REAL_STEP_MS = 1000;
/** A page that restarts an animation on every tick would otherwise run in real time. */
const MAX_FRAMES_FOR_ANIMATIONS = 60;

let framesForAnimations = 0;
let lastHeight = -1;

/** Reading a size lays the page out, which also starts the fonts and backgrounds that it needs. */
export const layOut = () => document.documentElement?.scrollHeight ?? 0;

/** Ends the animations that just began, and lets the page hear of it before any more time passes. */
export async function endAnimations(roots: Root[]) {
  while (settleAnimations(roots) && framesForAnimations++ < MAX_FRAMES_FOR_ANIMATIONS) await nextFrame();
}

export async function fireTimer(afterId?: number) {
  fireNext(afterId);
  await nextTask();
  endTimerTask();
}

async function letObserversLook(structureMayDiffer: boolean) {
  const height = layOut();
  if ((watching.intersections || watching.sizes) && (structureMayDiffer || height !== lastHeight)) await nextFrame();
  lastHeight = height;
}

/** Runs the timers that are due by `until`. Tells whether it got there with nothing new under way. */
export async function advance(until: number): Promise<boolean> {
  const workBefore = workBegun();
  const realEnd = realNow() + REAL_STEP_MS;
  await pendingWorkDone();
  await nextTask();
  const roots = allRoots();
  observeChanges(roots);
  await letObserversLook(takeChanged());
  await endAnimations(roots);

  const stepEnd = Math.min(until, nextDue() + STEP_MS);
  let fired = false;
  while (nextDue() <= stepEnd && workBegun() === workBefore && realNow() < realEnd) {
    moveTo(nextDue());
    await fireTimer();
    fired = true;
    if (takeChanged()) await endAnimations(roots);
  }
  await letObserversLook(fired && nextDue() > until);
  if (workBegun() !== workBefore || nextDue() <= until) return false;
  // What the last timers started must be seen from outside before time jumps past it.
  if (fired && pageTime() < until) return false;
  moveTo(until);
  return true;
}
