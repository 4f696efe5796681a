import { expect, test } from 'vitest';
import { Addresses } from '../../../src/journeys/addresses.ts';
import { fits, includes } from '../../../src/journeys/match.ts';
import { nearestNames } from '../../../src/journeys/nearest.ts';
import { filledIn } from '../../../src/journeys/remembered.ts';
import { alignTimes } from '../../../src/journeys/times.ts';
import { planOf } from '../../support/plan.js';

test.each([
  ['続きから読む', { is: '読む' }, false],
  ['続きから読む', { contains: '読む', lacks: '今すぐ' }, true],
  ['a', { not: 'a' }, false],
  ['a1', { matches: '^a\\d$' }, true],
  ['', { present: true }, true],
  ['', { present: false }, false],
  [undefined, { present: false }, true],
  [undefined, { not: 'a' }, false],
  [undefined, { lacks: 'a' }, false],
])('%j against %j is %s', (value, match, expected) => {
  expect(fits(value, match)).toBe(expected);
});

test.each([
  [{ a: 1, b: true }, { a: '1' }, true],
  [{ a: '1' }, { a: 1 }, false],
  [{ a: null }, { a: null }, true],
  [{}, { a: null }, false],
  [{}, { a: 'undefined' }, false],
  [{ a: ['x'] }, { a: 'x' }, false],
  [{ a: 1 }, {}, false],
  [[1], [], false],
  [[1, 2], ['2'], true],
  [[1, 2], ['2', '2'], false],
  [[{ a: 1, b: 2 }, { a: 1 }], [{ a: '1' }, { b: '2' }], true],
  [undefined, {}, false],
])('the JSON %j includes %j: %s', (json, subset, expected) => {
  expect(includes(json, subset)).toBe(expected);
});

test('a remembered value is plain text, even in a regular expression', () => {
  const step = { is: '{{price}} \\{{price}}', matches: '^{{ price }}$' };
  expect(filledIn(step, new Map([['price', '$1.50']]))).toEqual({ is: '$1.50 {{price}}', matches: '^\\$1\\.50$' });
});

test('the nearest names are the most alike, of any role', () => {
  const names = [
    { role: 'link', name: 'ホーム' },
    { role: 'heading', name: '目次' },
    { role: 'link', name: '今すぐ読む' },
    { role: 'button', name: '続きから読む' },
  ];
  expect(nearestNames({ role: 'link', name: '続きから読む' }, names)).toEqual(['続きから読む', '今すぐ読む', 'ホーム']);
});

const CONFIG = 'production: https://example.com\njourneys: [{ name: J, steps: [open: /] }]';
const addresses = () => new Addresses(planOf({ files: { 'pageparity.yml': CONFIG } }).journeys[0], 'test');

test.each([
  ['https://example.com.test/a?x=1#y', '/a', true],
  ['https://example.com.test/a?x=1', '/a?x=2', false],
  ['https://example.com.test/a', '/a#y', false],
  ['https://example.com.test/a/b', '/a', false],
  ['https://example.com.test/%E6%9C%AC', '/本', true],
  ['https://example.com.test/a', 'https://example.com/a', true],
  ['https://login.example.org/a', '/a', false],
  ['https://login.example.org/a', 'https://login.example.org/a', true],
])('a page at %s is at %s: %s', (current, written, expected) => {
  expect(addresses().isAt(current, written)).toBe(expected);
});

test.each([
  ['2', 'https://example.com.test/notes/2'],
  ['/b', 'https://example.com.test/b'],
  ['https://example.com/b', 'https://example.com.test/b'],
  ['https://www.example.com/b', 'https://www.example.com.test/b'],
])('the test side opens a remembered %s at %s', (written, expected) => {
  expect(addresses().resolve(written, 'https://example.com.test/notes/1')).toBe(expected);
});

const SPAN = { from: Date.UTC(2030, 0, 31, 6, 4, 58), to: Date.UTC(2030, 0, 31, 6, 5, 3), timeZone: 'Asia/Tokyo' };

test.each([
  ['読了 15:04', '読了 15:05', true],
  ['3:04:59 PM', '3:05:01 PM', true],
  ['15時4分59秒', '15時5分1秒', true],
  ['2030-01-31T06:04:59.120Z', '2030-01-31T06:05:00.007Z', true],
  [`${SPAN.from + 5}`, `${SPAN.from + 2500}`, true],
  ['Opens at 10:00', 'Opens at 11:00', false],
  ['15:04', '15:04:59', false],
  ['15:04', '16:04', false],
])('"%s" and "%s" are both the time of the journey: %s', (production, own, expected) => {
  const copy = { children: [{ tag: 'p', children: [own] }] };
  expect(alignTimes(copy, { children: [production] }, SPAN)).toBe(expected);
  expect(copy.children[0].children).toEqual([expected ? production : own]);
});
