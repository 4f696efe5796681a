// Steps page time. Requests take no page time: stepping stops when one starts, and goes on once it has ended.
import { takeOverAll } from './animation-clock.ts';
import { changeCount, currentRoots } from './changes.ts';
import { endTimerTask, fireNext, moveTo, nextDue, pageTime, type TimerRange } from './clock.ts';
import { pendingWorkDone, tasksDone, workBegun } from './pending.ts';
import { nextFrame, realNow } from './real-time.ts';
import { expectDocument } from './requests.ts';
import { takeFrameWanted, watching } from './watchers.ts';

/** Some requests cannot be seen from in here (`import()`, a CSS background), so the caller gets to look this often. */
const STEP_MS = 500;
const REAL_STEP_MS = 1000;
/** A page that asks for a frame on every tick would otherwise run in real time. */
const MAX_FRAMES = 200;
const MAX_FRAMES_IN_A_ROW = 5;
const MAX_NEW_CALLBACKS = 200;

let frames = 0;
let animatedAt = -1;
let observedAt = -1;
let lastHeight = -1;
let changedAt = Number.NEGATIVE_INFINITY;
const knownCallbacks = new Set<string>();

/** The page time at which a timer last changed the document. */
export const lastChangeByTimer = () => changedAt;

/** Reading a size lays the page out, which also starts the fonts and backgrounds that it needs. */
export const layOut = () => document.documentElement?.scrollHeight ?? 0;

/** Lets the page hear of what just happened before any more time passes. */
export async function react(lookAround = false) {
  for (let round = 0; round < MAX_FRAMES_IN_A_ROW; round++) {
    if (changeCount() !== animatedAt) takeOverAll(currentRoots());
    animatedAt = changeCount();
    const wanted = takeFrameWanted() || (lookAround && round === 0);
    if (!wanted || frames++ >= MAX_FRAMES) return;
    await nextFrame();
    await tasksDone();
  }
}

/** Tells whether the timer ran code that had not run before, which is when a page is likely to import more. */
export async function fireTimer(range?: TimerRange): Promise<boolean> {
  const changes = changeCount();
  const code = fireNext(range);
  await tasksDone();
  if (changeCount() !== changes) changedAt = pageTime();
  endTimerTask();
  if (typeof code !== 'function' || knownCallbacks.size >= MAX_NEW_CALLBACKS) return false;
  const { size } = knownCallbacks;
  return knownCallbacks.add(Function.prototype.toString.call(code)).size > size;
}

function observersMustLook(whateverChanged: boolean): boolean {
  const height = layOut();
  const differs = height !== lastHeight || (whateverChanged && changeCount() !== observedAt);
  lastHeight = height;
  if (differs) observedAt = changeCount();
  return differs && (watching.intersections || watching.sizes);
}

export interface Step {
  /** The URLs of requests that are no longer waited for. */
  givenUp: string[];
  /** A script has just come. The browser compiles it on the side, and tells nobody when an imported one has run. */
  scriptCame: boolean;
  /** Real time has run out: wait for nothing. */
  hurry: boolean;
}

/** Runs the timers that are due by `until`. Tells whether it got there with nothing new under way. */
export async function advance(until: number, { givenUp, scriptCame, hurry }: Step): Promise<boolean> {
  const realEnd = realNow() + REAL_STEP_MS;
  expectDocument();
  const workBefore = workBegun();
  const isCalm = () => hurry || workBegun() === workBefore;
  if (!hurry && !(await pendingWorkDone(givenUp))) return false;
  await tasksDone();
  // A stylesheet that has just come starts animations without changing the document.
  animatedAt = -1;
  await react(observersMustLook(nextDue() > until || pageTime() === 0));
  if (scriptCame && !hurry) {
    await nextFrame();
    return false;
  }

  const stepEnd = Math.min(until, nextDue() + STEP_MS);
  let fired = false;
  while (nextDue() <= stepEnd && isCalm() && !(fired && realNow() > realEnd)) {
    moveTo(nextDue());
    const isNew = await fireTimer();
    fired = true;
    await react();
    if (isNew && !hurry) break;
  }
  if (fired) await react(observersMustLook(nextDue() > until));
  if (!isCalm() || nextDue() <= until) return false;
  // What the last timers started must be seen from outside before time jumps past it.
  if (fired && pageTime() < until) return false;
  moveTo(until);
  return true;
}
