// A page may print when something was done, and two runs of a journey never do it at the same instant.
import type { CopiedTree } from '../model/page-copy.ts';

export interface Span {
  from: number;
  to: number;
  timeZone?: string;
}

/** `15:04`, `3:04:05`, `15:04:05.678`, `15時4分5秒`, or Unix time in seconds or milliseconds. */
const TIME = /(?<![\d:])(?:(\d\d?)(?::(\d\d)(?::\d\d(?:\.\d+)?)?|時(\d\d?)分(?:\d\d?秒)?)|(\d{10})(?:\d{3})?)(?!\d)/g;
const MINUTE = 60_000;

/** The minutes that the span touches, on a clock of 12 hours in the visitor's zone and in UTC. */
function minutesOf({ from, to, timeZone }: Span): Set<string> {
  const minutes = new Set<string>();
  for (const zone of [timeZone, 'UTC']) {
    const clock = new Intl.DateTimeFormat('en-GB', { timeZone: zone, hour: 'numeric', minute: 'numeric' });
    for (let instant = from - (from % MINUTE); instant <= to; instant += MINUTE) {
      const [hour = 0, minute] = clock.format(instant).split(':').map(Number);
      minutes.add(`${hour % 12}:${minute}`);
    }
  }
  return minutes;
}

function rewrite(tree: CopiedTree, change: (text: string) => string) {
  tree.children = tree.children.map((child) => {
    if (typeof child === 'string') return change(child);
    if (child.tag === 'style') return child;
    for (const inner of [child, child.shadow, child.frame]) if (inner) rewrite(inner, change);
    return child;
  });
}

function replaceTimes(tree: CopiedTree, span: Span, replace: (time: string) => string) {
  const minutes = minutesOf(span);
  rewrite(tree, (text) =>
    text.replace(TIME, (time, hour, minute, minuteInKanji, seconds) => {
      const isOfSpan = seconds
        ? seconds >= Math.floor(span.from / 1000) && seconds <= span.to / 1000
        : minutes.has(`${hour % 12}:${Number(minute ?? minuteInKanji)}`);
      return isOfSpan ? replace(time) : time;
    }),
  );
}

function timesIn(tree: CopiedTree, span: Span): string[] {
  const times: string[] = [];
  replaceTimes(tree, span, (time) => {
    times.push(time);
    return time;
  });
  return times;
}

const formOf = (time: string) => time.replace(/\d+/g, (digits) => (digits.length > 2 ? `${digits.length}` : '0'));

/** Gives `copy` the model's times, if both have as many from the span, in the same forms. Tells whether any differed. */
export function alignTimes(copy: CopiedTree, model: CopiedTree, span: Span): boolean {
  const [own, wanted] = [timesIn(copy, span), timesIn(model, span)];
  if (own.join() === wanted.join() || own.map(formOf).join() !== wanted.map(formOf).join()) return false;
  replaceTimes(copy, span, (time) => wanted.shift() ?? time);
  return true;
}
