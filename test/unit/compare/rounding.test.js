import { expect, test } from 'vitest';
import { areRoundedAlike, onlyDrifted, sharedLengths } from '../../../src/compare/layout/rounding.ts';

test.each([
  ['1.42857', '1.4286', true],
  ['1.42857', '1.43', true],
  ['33.3333%', '33.33%', true],
  ['4.998px', '5px', true],
  ['-4.998px', '-5px', true],
  ['calc(33.3333% - 4.998px)', 'calc(33.333% - 5px)', true],
  ['1.43', '1.45', false],
  ['20px', '20.5px', false],
  ['1000px', '1001px', false],
  ['0.16px', '0.19px', false],
  ['33.3333%', '33.3%', false],
  ['5px', '-5px', false],
  ['20px', '20%', false],
  ['1fr 1fr', '1fr 1fr 1fr', false],
  ['5px', '', false],
])('whether %s and %s are one value, rounded: %s', (one, other, expected) => {
  expect(areRoundedAlike(one, other)).toBe(expected);
});

test('a length that really changed is left to be compared', () => {
  const production = {
    '': { 'line-height': '1.42857', 'font-size': '14px', top: '4px', width: '33.33%' },
    '::after': { width: '9px' },
  };
  const test = {
    '': { 'line-height': '1.42857', 'font-size': '14px', top: '5px', width: '33.3333%' },
    '::after': { width: '9px' },
  };
  expect(sharedLengths({ production, test })).toEqual({ '': { 'line-height': '1.42857', width: '33.33%' } });
});

test.each([
  ['a line that is a sliver shorter', { height: 19.984375 }, true],
  ['a box that the lines above have moved by 3 px', { y: 3997 }, true],
  ['a box that is 1 px taller', { height: 21 }, false],
  ['a word on another line', { width: 260 }, false],
  ['a column that has wrapped', { x: 0, y: 4020 }, false],
])('whether %s has only drifted', (_, change, expected) => {
  const pageWith = (own) => ({ nodes: [{ key: 1, box: { x: 600, y: 4000, width: 300, height: 20, ...own } }] });
  expect(onlyDrifted(pageWith({}), pageWith(change))).toBe(expected);
});
