// Page time. It stands still until it is stepped, so both sides see the same instants however slow their servers are.
import { aroundConstruct } from './hooks.ts';

interface Timer {
  id: number;
  due: number;
  run: () => void;
  every?: number;
  /** The page's own callback. */
  code?: unknown;
  /** How many timers in a row led to this one without time passing. */
  depth: number;
}

const FRAME_MS = 16;
const SPIN_READS = 50_000;

const timers = new Map<number, Timer>();
let lastId = 0;
let now = 0;
let depth = 0;
let reads = 0;
let spun = 0;
let allReads = 0;
let ahead = 0;
/** While a frame's callback runs: when the first of its chain was asked for. */
let chainStart: number | undefined;
let ownFrames = false;

export const pageTime = () => now;
export const lastTimerId = () => lastId;
export const timesRead = () => allReads;

/** Sets the time that the page reads forward, without bringing any timer nearer. */
export function skipAhead(ms: number) {
  ahead += ms;
}

/** A loop that waits for the time to change would never end, so the time that it reads creeps on. */
function read(): number {
  if (++reads > SPIN_READS && reads % 100 === 0) spun = Math.max(spun, now) + 1;
  allReads++;
  return Math.max(now, spun) + ahead;
}

export function schedule(run: () => void, delay: number, code?: unknown, repeats = false): number {
  // As in browsers, nested timers are slowed, or they would hold time still.
  const wait = Math.max(Math.trunc(delay) || 0, depth > 4 ? 4 : 0);
  const id = ++lastId;
  timers.set(id, { id, due: now + wait, run, code, every: repeats ? Math.max(wait, 4) : undefined, depth: depth + 1 });
  return id;
}

/** The timers that were set after one id and up to another. */
export type TimerRange = [after: number, upTo: number];
const ALL: TimerRange = [0, Number.POSITIVE_INFINITY];

function earliest([after, upTo]: TimerRange): Timer | undefined {
  let first: Timer | undefined;
  for (const timer of timers.values()) {
    if (timer.id > after && timer.id <= upTo && (!first || timer.due < first.due)) first = timer;
  }
  return first;
}

export const nextDue = (range = ALL) => earliest(range)?.due ?? Number.POSITIVE_INFINITY;

export function moveTo(time: number) {
  now = Math.max(now, time);
  reads = 0;
}

/** Runs the earliest timer, whatever the time, and returns the page's callback. */
export function fireNext(range = ALL): unknown {
  const timer = earliest(range);
  if (!timer) return;
  if (timer.every) timer.due += timer.every;
  else timers.delete(timer.id);
  depth = timer.depth;
  try {
    timer.run();
  } catch (error) {
    reportError(error);
  }
  return timer.code;
}

export function endTimerTask() {
  depth = 0;
  chainStart = undefined;
}

/** Frames come on one beat for the whole page, unless each chain of them is given its own. */
export function countFramesFromStart(own: boolean) {
  ownFrames = own;
}

const untilFrame = (start = 0) => FRAME_MS - ((now - start) % FRAME_MS);

function requestFrame(callback: FrameRequestCallback): number {
  const start = chainStart ?? now;
  const run = () => {
    chainStart = start;
    callback(read());
  };
  return schedule(run, untilFrame(ownFrames ? start : 0), callback);
}

function installTimers() {
  const timerFunction =
    (repeats: boolean) =>
    (handler: TimerHandler, delay?: unknown, ...args: unknown[]) => {
      // biome-ignore lint/security/noGlobalEval: a string given to a timer is the page's own code
      const run = typeof handler === 'function' ? () => handler.apply(window, args) : () => window.eval(`${handler}`);
      return schedule(run, Number(delay), handler, repeats);
    };
  const cancel = (id: unknown) => void timers.delete(Number(id));
  Object.assign(window, {
    setTimeout: timerFunction(false),
    setInterval: timerFunction(true),
    requestAnimationFrame: requestFrame,
    requestIdleCallback: (callback: IdleRequestCallback) =>
      schedule(
        () => {
          let left = 50;
          callback({ didTimeout: false, timeRemaining: () => Math.max(0, left--) });
        },
        untilFrame(),
        callback,
      ),
    clearTimeout: cancel,
    clearInterval: cancel,
    cancelAnimationFrame: cancel,
    cancelIdleCallback: cancel,
  });
}

/** The other ways to ask for a delay. */
function installDelays() {
  AbortSignal.timeout = (ms) => {
    const controller = new AbortController();
    schedule(() => controller.abort(new DOMException('signal timed out', 'TimeoutError')), ms);
    return controller.signal;
  };
  type PostTask = (task: () => unknown, options?: { delay?: number }) => Promise<unknown>;
  const { scheduler } = window as { scheduler?: { postTask: PostTask } };
  if (!scheduler) return;
  const postTask = scheduler.postTask.bind(scheduler);
  scheduler.postTask = (task, options) =>
    new Promise((resolve) => {
      schedule(() => resolve(postTask(task, { ...options, delay: 0 })), options?.delay ?? 0, task);
    });
}

function installDates(startedAt: number) {
  const RealDate = Date;
  const instant = () => startedAt + read();
  RealDate.now = instant;
  aroundConstruct('Date', (construct, args) => construct(args.length ? args : [instant()]));
  window.Date = new Proxy(Date, { apply: () => new RealDate(instant()).toString() });
  RealDate.prototype.constructor = Date;
  performance.now = read;
  Object.defineProperty(document.timeline, 'currentTime', { get: read, configurable: true });
  Object.defineProperty(performance, 'timeOrigin', { value: startedAt, configurable: true });

  const formats = Intl.DateTimeFormat.prototype;
  const boundFormat = Object.getOwnPropertyDescriptor(formats, 'format')?.get;
  const { formatToParts } = formats;
  Object.defineProperty(formats, 'format', {
    configurable: true,
    get() {
      const format = boundFormat?.call(this);
      return (date = instant()) => format(date);
    },
  });
  formats.formatToParts = function (date = instant()) {
    return formatToParts.call(this, date);
  };
}

export function installClock(startedAt: number) {
  installTimers();
  installDelays();
  installDates(startedAt);
}
