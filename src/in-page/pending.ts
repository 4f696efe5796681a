// Work that ends in real time, not page time: requests, sockets, workers, databases.
import { afterCall, aroundConstruct } from './hooks.ts';
import { atMost, realNow } from './real-time.ts';

/** Long enough for a request to show up outside the page, where the real waiting is done. */
const HANDOVER_MS = 150;
const FIRST_MESSAGE_MS = 2500;
const NEXT_MESSAGE_MS = 200;
const CHANNEL_MS = 4000;

const deadlines = new Map<object, number>();
let wake = () => {};
let begun = 0;
let listening = true;
const eventSources = new Set<EventSource>();

/** Counts up whenever the page starts such work. */
export const workBegun = () => begun;

export function noteWork() {
  begun++;
}

function expect(key: object, ms: number) {
  begun++;
  deadlines.set(key, realNow() + ms);
}

function done(key: object) {
  deadlines.delete(key);
  wake();
}

function expectPromise({ result }: { result: Promise<unknown> }) {
  expect(result, HANDOVER_MS);
  const finish = () => done(result);
  result.then(finish, finish);
}

function expectEvent(target: EventTarget, ms: number, events: string[]) {
  expect(target, ms);
  for (const event of events) target.addEventListener(event, () => done(target), { once: true });
}

/** Waits for a channel's first messages, and not for a stream of them that never ends. */
function expectMessages<T extends EventTarget>(channel: T): T {
  const giveUpAt = realNow() + CHANNEL_MS;
  expectEvent(channel, FIRST_MESSAGE_MS, ['error', 'close']);
  channel.addEventListener('message', (event) => {
    if (!listening) event.stopImmediatePropagation();
    deadlines.set(channel, Math.min(realNow() + NEXT_MESSAGE_MS, giveUpAt));
    wake();
  });
  return channel;
}

export function watchPendingWork() {
  afterCall(window, 'fetch', expectPromise);
  for (const reader of ['json', 'text', 'blob', 'arrayBuffer'] as const) {
    afterCall(Response.prototype, reader, expectPromise);
  }
  afterCall(HTMLImageElement.prototype, 'decode', expectPromise);
  afterCall(XMLHttpRequest.prototype, 'send', ({ self }) => {
    if (self.readyState !== XMLHttpRequest.DONE) expectEvent(self, HANDOVER_MS, ['loadend']);
  });
  afterCall(IDBFactory.prototype, 'open', ({ result }) => expectEvent(result, 1000, ['success', 'error', 'blocked']));
  afterCall(IDBDatabase.prototype, 'transaction', ({ result }) => expectEvent(result, 1000, ['complete', 'abort']));
  for (const name of ['WebSocket', 'Worker'])
    aroundConstruct(name, (construct, args) => expectMessages(construct(args)));
  aroundConstruct('EventSource', (construct, args) => {
    const source = expectMessages<EventSource>(construct(args));
    eventSources.add(source);
    return source;
  });
}

export async function pendingWorkDone() {
  const giveUpAt = realNow() + CHANNEL_MS;
  for (;;) {
    const left = Math.min(giveUpAt, Math.max(0, ...deadlines.values())) - realNow();
    if (left <= 0) return deadlines.clear();
    await atMost(
      left,
      new Promise<void>((resolve) => {
        wake = resolve;
      }),
    );
  }
}

/** Keeps live feeds from changing the page between reading its text and taking its picture. */
export function stopListening() {
  listening = false;
  for (const source of eventSources) source.close();
}
