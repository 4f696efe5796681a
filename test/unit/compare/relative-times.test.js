import { describe, expect, it } from 'vitest';
import { relativeTimes } from '../../../src/compare/times/relative-times.ts';
import { Tree } from '../../../src/compare/tree.ts';
import { parseInstant } from '../../../src/in-page/read/instant.ts';

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
const AT = Date.parse('2025-04-01T08:50:00Z');

/** Unless `age` is given, the clock bears out neither side. */
function treeOf(text, { tag = 'time', depth = 0, ...instant }) {
  const nodes = [{ parent: -1, tag, instant: { at: AT, age: 600 * DAY, ...instant } }];
  for (let i = 0; i < depth; i++) nodes.push({ parent: i, tag: 'span' });
  nodes.push({ parent: depth, tag: '#text', text });
  return new Tree({ nodes: nodes.map((node, key) => ({ key, ...node })) });
}

const timesOf = (production, test, holder = {}) =>
  relativeTimes({ production: treeOf(production, holder), test: treeOf(test, holder) });

describe('two tellings of one instant', () => {
  it.each([
    ['3 minutes ago', '12 minutes ago'],
    ['12 minutes ago', '3 minutes ago'],
    ['Just now', '9 minutes ago'],
    ['a few seconds ago', 'a minute ago'],
    ['58 minutes ago', 'about 1 hour ago'],
    ['23 hours ago', 'yesterday'],
    ['yesterday', '2 days ago', { isDay: true }],
    ['today', 'yesterday'],
    ['in 14 minutes', 'in 5 minutes'],
    ['3 mins ago', '12 mins ago'],
    ['3m ago', '12m ago'],
    ['3分前', '12分前'],
    ['約1時間前', '約2時間前'],
    ['1ヶ月前', '2ヶ月前'],
    ['昨日', '2日前'],
    ['vor 3 Minuten', 'vor 12 Minuten'],
    ['3 минуты назад', '12 минут назад'],
    ['3 minutes ago', '9 hours ago', { age: 9.2 * HOUR }],
    ['in 4 minutes', '5 minutes ago', { age: 5 * MINUTE }],
    ['3 minutes ago', '12 minutes ago', { tag: 'li', depth: 2 }],
  ])('are set aside: %s and %s', (production, test, holder) => {
    expect(timesOf(production, test, holder).map(({ words }) => words)).toEqual([{ production, test }]);
  });

  it.each([
    ['a broken number', '3 minutes ago', 'NaN minutes ago'],
    ['a lost instant', '3 minutes ago', '55 years ago'],
    ['a wrong time zone', '3 minutes ago', '9 hours ago', { age: 3 * MINUTE }],
    ['a zone that is one hour off', '3 minutes ago', '1 hour ago'],
    ['a wrong sign', '3 minutes ago', 'in 3 minutes'],
    ['a lost plural', '3 minutes ago', '12 minute ago'],
    ['another spelling', '3 minutes ago', '12 mins ago'],
    ['another language', '3分前', '12 minutes ago'],
    ['other capitals', '3 Minutes Ago', '12 minutes ago'],
    ['other words for one value', 'yesterday', '1 day ago'],
    ['other words for now', 'just now', 'now'],
    ['a coarser unit', '3 minutes ago', 'today'],
    ['an absolute date', '1 April 2025', '2 April 2025'],
    ['a date in place of the time', '3 minutes ago', '1 April 2025'],
    ['minutes told of a mere day', '3 minutes ago', '12 minutes ago', { isDay: true }],
    ['a promise in a dated card', 'Ships in 2 days', 'Ships in 3 days', { tag: 'li' }],
    ['two times in one element', '3 minutes ago, edited 1 minute ago', '12 minutes ago, edited 1 minute ago'],
    ['an instant far above', '3 minutes ago', '12 minutes ago', { tag: 'article', depth: 3 }],
  ])('count with %s', (_, production, test, holder) => {
    expect(timesOf(production, test, holder)).toEqual([]);
  });

  it('have only the time itself overwritten, and not the words around it', () => {
    const [{ edits }] = timesOf('Posted 3 minutes ago by Mika', 'Edited 12 minutes ago by Ren', { tag: 'span' });
    expect(edits).toEqual([{ kind: 'text', node: 1, from: 6, to: 18, text: '3 minutes ago' }]);
  });
});

describe('an attribute', () => {
  it.each([
    ['datetime', '2025-04-01T17:50:00+09:00'],
    ['title', 'Tue, 01 Apr 2025 08:50:00 GMT'],
    ['title', 'April 1, 2025 at 8:50\u202fAM UTC'],
    ['title', '2025年4月1日(火) 17時50分 JST'],
    ['data-timestamp', '1743497400'],
    ['data-created-at', '1743497400000'],
  ])('holds an instant: %s="%s"', (name, value) => {
    expect(parseInstant(name, value)).toEqual({ at: AT });
  });

  it('holds only a day if it has no time of day', () => {
    expect(parseInstant('datetime', '2025-04-01')).toMatchObject({ isDay: true });
  });

  it.each([
    ['data-id', '1743497400'],
    ['title', 'Harvest 2025'],
    ['title', 'Market 1 2025'],
    ['datetime', 'PT3M'],
    ['datetime', '2025-13-45'],
  ])('holds none: %s="%s"', (name, value) => {
    expect(parseInstant(name, value)).toBeUndefined();
  });
});
