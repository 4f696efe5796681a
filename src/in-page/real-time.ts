// The browser's own timers, saved before the page clock replaces them.
const realSetTimeout = window.setTimeout.bind(window);
const realClearTimeout = window.clearTimeout.bind(window);
export const realRequestFrame = window.requestAnimationFrame.bind(window);
const RealMessageChannel = MessageChannel;
const { postMessage } = MessagePort.prototype;

export const realNow = performance.now.bind(performance);

/** In a sandbox without scripts no callback ever runs, so nothing may wait for one. */
const callbacksRun = () => !matchMedia('(scripting: none)').matches;

/** Resolves when `promise` does, or after `ms` of real time. */
export function atMost(ms: number, promise: Promise<unknown>): Promise<void> {
  if (!callbacksRun()) return Promise.resolve();
  return new Promise((resolve) => {
    const timer = realSetTimeout(resolve, ms);
    const finish = () => {
      realClearTimeout(timer);
      resolve();
    };
    promise.then(finish, finish);
  });
}

let channel: MessageChannel | undefined;
const waitingForTask: (() => void)[] = [];

/** Lets promises and already queued tasks run. */
export function nextTask(): Promise<void> {
  if (!channel) {
    if (!callbacksRun()) return Promise.resolve();
    channel = new RealMessageChannel();
    channel.port1.onmessage = () => waitingForTask.shift()?.();
  }
  Reflect.apply(postMessage, channel.port2, [0]);
  return new Promise((resolve) => waitingForTask.push(resolve));
}

/** Waits until the browser has rendered a frame and told its observers. Frames out of view may never render. */
export async function nextFrame(): Promise<void> {
  await atMost(window === top ? 2000 : 100, new Promise(realRequestFrame));
  // Intersection observers are called from a task that the frame posts.
  await nextTask();
  await nextTask();
}
