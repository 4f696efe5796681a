// Page time. It stands still until it is stepped, so both sides see the same instants however slow their servers are.
import { aroundConstruct } from './hooks.ts';

interface Timer {
  id: number;
  due: number;
  run: () => void;
  every?: number;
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

export const pageTime = () => now;
export const lastTimerId = () => lastId;
export const hasTimers = () => timers.size > 0;

/** A loop that waits for the time to change would never end, so the time that it reads creeps on. */
function read(): number {
  if (++reads > SPIN_READS && reads % 100 === 0) spun = Math.max(spun, now) + 1;
  return Math.max(now, spun);
}

function schedule(run: () => void, delay: number, repeats = false): number {
  // As in browsers, nested timers are slowed, or they would hold time still.
  const wait = Math.max(Math.trunc(delay) || 0, depth > 4 ? 4 : 0);
  const id = ++lastId;
  timers.set(id, { id, due: now + wait, run, every: repeats ? Math.max(wait, 4) : undefined, depth: depth + 1 });
  return id;
}

function earliest(afterId: number): Timer | undefined {
  let first: Timer | undefined;
  for (const timer of timers.values()) if (timer.id > afterId && (!first || timer.due < first.due)) first = timer;
  return first;
}

export const nextDue = (afterId = 0) => earliest(afterId)?.due ?? Number.POSITIVE_INFINITY;

export function moveTo(time: number) {
  now = Math.max(now, time);
  reads = 0;
}

/** Runs the earliest timer that was set after `afterId`, whatever the time. */
export function fireNext(afterId = 0) {
  const timer = earliest(afterId);
  if (!timer) return;
  if (timer.every) timer.due += timer.every;
  else timers.delete(timer.id);
  depth = timer.depth;
  try {
    timer.run();
  } catch (error) {
    reportError(error);
  }
}

export function endTimerTask() {
  depth = 0;
}

function installTimers() {
  const timerFunction =
    (repeats: boolean) =>
    (handler: TimerHandler, delay?: unknown, ...args: unknown[]) => {
      // biome-ignore lint/security/noGlobalEval: a string given to a timer is the page's own code
      const run = typeof handler === 'function' ? () => handler.apply(window, args) : () => window.eval(`${handler}`);
      return schedule(run, Number(delay), repeats);
    };
  const cancel = (id: unknown) => void timers.delete(Number(id));
  const untilFrame = () => FRAME_MS - (now % FRAME_MS);
  Object.assign(window, {
    setTimeout: timerFunction(false),
    setInterval: timerFunction(true),
    requestAnimationFrame: (callback: FrameRequestCallback) => schedule(() => callback(now), untilFrame()),
    requestIdleCallback: (callback: IdleRequestCallback) =>
      schedule(() => {
        let left = 50;
        callback({ didTimeout: false, timeRemaining: () => Math.max(0, left--) });
      }, untilFrame()),
    clearTimeout: cancel,
    clearInterval: cancel,
    cancelAnimationFrame: cancel,
    cancelIdleCallback: cancel,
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
  installDates(startedAt);
}
