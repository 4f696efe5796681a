// Sockets, event streams and workers. Page time waits for their first messages and for answers, not for an endless feed.
import { Feed } from './feeds.ts';
import { afterCall, aroundConstruct, type Call } from './hooks.ts';
import { done, expectWithin } from './pending.ts';
import { realNow } from './real-time.ts';
import { listen } from './watchers.ts';

const ANSWER_MS = 2500;
const NEXT_MESSAGE_MS = 500;
/** All the waiting that one channel may cause. */
const PATIENCE_MS = 5000;

interface Channel {
  patience: number;
  waitingSince: number;
  waitingFor: number;
  /** Whether the page has sent something since the last message. */
  asked: boolean;
  heard: boolean;
  closed: boolean;
  feed: Feed;
}

const channels = new WeakMap<object, Channel>();
const eventSources = new Set<EventSource>();
let listening = true;
let stillTalking = false;

export const wasStillTalking = () => stillTalking;

function wait(channel: Channel, ms: number) {
  channel.patience -= Math.min(channel.waitingFor, realNow() - channel.waitingSince);
  channel.waitingSince = realNow();
  channel.waitingFor = channel.closed ? 0 : Math.max(0, Math.min(ms, channel.patience));
  if (channel.waitingFor) expectWithin(channel, channel.waitingFor);
  else done(channel);
}

function follow<T extends EventTarget>(target: T, url: unknown): T {
  const channel = {
    patience: PATIENCE_MS,
    waitingSince: 0,
    waitingFor: 0,
    asked: false,
    heard: false,
    closed: false,
    feed: new Feed(url),
  };
  channels.set(target, channel);
  wait(channel, ANSWER_MS);
  for (const type of ['error', 'close'])
    listen.call(target, type, () => {
      wait(channel, 0);
      channel.feed.end();
    });
  hear(target, 'message');
  return target;
}

function hear(target: EventTarget, type: string) {
  const channel = channels.get(target);
  if (!channel) return;
  listen.call(target, type, (event) => {
    if (!listening) return event.stopImmediatePropagation();
    // A first message may be only a greeting, and one that nobody asked for is often one of several.
    wait(channel, channel.asked && channel.heard ? 0 : NEXT_MESSAGE_MS);
    stillTalking ||= channel.patience <= 0;
    Object.assign(channel, { asked: false, heard: true });
    void channel.feed.receive((event as MessageEvent).data);
    // It has had all its time, and is told as still sending.
    if (channel.patience <= 0) channel.feed.end();
  });
}

function ask({ self, args }: Call) {
  const channel = channels.get(self);
  if (!channel) return;
  channel.asked = true;
  channel.feed.note(args[0]);
  wait(channel, ANSWER_MS);
}

function close({ self }: { self: object }) {
  const channel = channels.get(self);
  if (channel) wait(Object.assign(channel, { closed: true }), 0);
  channel?.feed.end();
}

export function watchChannels() {
  afterCall(WebSocket.prototype, 'send', ask);
  for (const { prototype } of [Worker, MessagePort]) afterCall(prototype, 'postMessage', ask);
  for (const { prototype } of [WebSocket, EventSource]) afterCall(prototype, 'close', close);
  afterCall(Worker.prototype, 'terminate', close);
  for (const name of ['WebSocket', 'Worker'])
    aroundConstruct(name, (construct, args) => follow(construct(args), args[0]));
  aroundConstruct('SharedWorker', (construct, args) => {
    const worker = construct(args);
    follow(worker.port, args[0]);
    return worker;
  });
  aroundConstruct('EventSource', (construct, args) => {
    const source = follow<EventSource>(construct(args), args[0]);
    eventSources.add(source);
    return source;
  });
  // An event stream may give its messages names of their own.
  afterCall(EventTarget.prototype, 'addEventListener', ({ self, args: [type] }) => {
    if (eventSources.has(self) && !['open', 'error', 'message'].includes(type)) hear(self, type);
  });
}

/** Keeps live feeds from changing the page between reading its text and taking its picture. */
export function stopListening() {
  listening = false;
  for (const source of eventSources) source.close();
}
