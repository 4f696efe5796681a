// Work that ends in real time, not page time. Page time waits for it.
import { atMost, nextTask, realNow } from './real-time.ts';

/** A request is waited for outside the page, which knows when to give up. In here it gets a few short turns to arrive. */
const TURN_MS = 100;
const TURNS = 10;
const MAX_TASK_HOPS = 50;

const requests = new Map<object, { url: string; turns: number }>();
const deadlines = new Map<object, number>();
let wake = () => {};
let begun = 0;
let posted = 0;
let settledPosts = 0;

/** Counts up whenever the page starts such work. */
export const workBegun = () => begun;

export function noteWork() {
  begun++;
}

export function noteTask() {
  posted++;
}

export function expectRequest(key: object, url: string) {
  begun++;
  requests.set(key, { url: url.replace(/#.*/, ''), turns: TURNS });
}

export function expectWithin(key: object, ms: number) {
  begun++;
  deadlines.set(key, realNow() + ms);
  wake();
}

export function done(key: object) {
  requests.delete(key);
  deadlines.delete(key);
  wake();
}

async function waitWhile(timeLeft: () => number) {
  while (timeLeft() > 0) {
    await atMost(
      timeLeft(),
      new Promise<void>((resolve) => {
        wake = resolve;
      }),
    );
  }
}

/** Tells whether all work has ended. `givenUp` has the URLs that nobody waits for any more. */
export async function pendingWorkDone(givenUp: string[]): Promise<boolean> {
  for (const [key, { url }] of requests) if (url ? givenUp.includes(url) : givenUp.length) requests.delete(key);
  const turnEnd = realNow() + TURN_MS;
  const waitingBefore = [...requests];
  await waitWhile(() => (requests.size || deadlines.size ? turnEnd - realNow() : 0));
  for (const [key, request] of waitingBefore) if (!--request.turns) requests.delete(key);
  for (const [key, deadline] of deadlines) if (deadline <= realNow()) deadlines.delete(key);
  return !requests.size && !deadlines.size;
}

/** Lets a chain of posted messages run out. That is how frameworks schedule their rendering. */
export async function tasksDone() {
  for (let hops = 0, seen = -1; seen !== posted && hops < MAX_TASK_HOPS; hops++) {
    const wasPosting = posted !== settledPosts;
    seen = settledPosts = posted;
    await nextTask();
    // Messages of different ports keep no order among themselves.
    if (wasPosting) await nextTask();
  }
}
