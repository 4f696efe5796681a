import { expect, it } from 'vitest';
import { cutsFor } from '../../../src/capture/ignored-text.ts';
import { InputError } from '../../../src/model/input-error.ts';

it.each([
  [
    '\\d+',
    [['a 12 b 3']],
    [
      [0, 2, 4],
      [0, 7, 8],
    ],
  ],
  ['\\d*', [['tea']], []],
  ['^BETA', [['tea'], ['beta', 'BETA']], [[1, 0, 4]]],
  ['\\#\\d', [['a #1']], [[0, 2, 4]]],
  ['\\p{Script=Han}+', [['お茶屋']], [[0, 1, 3]]],
])('%s cuts just what it matches', (pattern, lines, cuts) => {
  expect(cutsFor(pattern, lines)).toEqual(cuts);
});

it('a pattern that backtracks for ever ends the run with its name', () => {
  const match = () => cutsFor('(a+)+$', [[`${'a'.repeat(60)}!`]]);
  expect(match).toThrow(InputError);
  expect(match).toThrow('The `ignore-text` pattern "(a+)+$" took over 2 s');
});
