import fc from 'fast-check';
import { expect, test } from 'vitest';
import { judge, statusOf } from '../../../src/compare/judge.ts';

const text = (kind, before, after) => ({ kind: 'text', placed: { change: { kind, before, after } } });
const region = (share) => ({ kind: 'region', share });
const [WORD, PRICE, MOVED] = [
  text('changed', 'Tea', 'Tin'),
  text('changed', '300', '350'),
  text('moved', '300', '300'),
];

test.each([
  ['a word', WORD, {}, 'counts'],
  ['a word, whatever the tolerance', WORD, { maxDiffRatio: 1 }, 'counts'],
  ['a word, with only numbers', WORD, { only: 'numbers' }, 'unchecked'],
  ['a word that marks no pixel, with only looks', WORD, { only: 'visual' }, 'unchecked'],
  ['a price, with only numbers', PRICE, { only: 'numbers' }, 'counts'],
  ['a line that moved, with only numbers', MOVED, { only: 'numbers' }, 'unchecked'],
  ['a link, with only content', { kind: 'fact' }, { only: 'content' }, 'counts'],
  ['a link, with only looks', { kind: 'fact' }, { only: 'visual' }, 'unchecked'],
  ['a redirect, with only numbers', { kind: 'redirect' }, { only: 'numbers' }, 'counts'],
  ['a covered control, whatever the tolerance', { kind: 'covered' }, { maxDiffRatio: 1 }, 'counts'],
  ['a region too small to have a share', region(0), {}, 'counts'],
  ['a region at the tolerance', region(0.01), { maxDiffRatio: 0.01 }, 'tolerated'],
  ['a region above it', region(0.011), { maxDiffRatio: 0.01 }, 'counts'],
  ['a shift', { kind: 'shift' }, {}, 'moved'],
  ['what was seen to vary', { kind: 'varied' }, {}, 'varies'],
  ['a kind that no reason knows', { kind: 'new' }, { only: 'numbers', maxDiffRatio: 1 }, 'counts'],
])('%s', (_, difference, options, fate) => {
  expect(judge([difference], { maxDiffRatio: 0, ...options }).setAside[0]?.reason ?? 'counts').toBe(fate);
});

const KINDS = [
  'fact',
  'redirect',
  'step',
  'listing',
  'covered',
  'size',
  'shift',
  'sliver',
  'rounding',
  'rendition',
  'varied',
  'ignored',
  'unpictured',
];
const differences = fc.array(
  fc.oneof(
    fc.constantFrom(...KINDS).map((kind) => ({ kind })),
    fc.constantFrom(WORD, PRICE, MOVED).map((each) => ({ ...each })),
    fc.constantFrom(0, 0.001, 0.5).map(region),
  ),
);
const options = fc.record({
  only: fc.constantFrom(undefined, 'content', 'numbers', 'visual'),
  maxDiffRatio: fc.constantFrom(0, 0.01, 1),
});

test('each difference either counts or is set aside, and a page is the same only if none counts', () => {
  fc.assert(
    fc.property(differences, options, (all, chosen) => {
      const verdict = judge(all, chosen);
      const fates = [...verdict.counting, ...verdict.setAside.map(({ difference }) => difference)];
      expect(fates.map((each) => all.indexOf(each)).sort((a, b) => a - b)).toEqual([...all.keys()]);
      expect(statusOf([verdict]) === 'same').toBe(verdict.setAside.length === all.length);
    }),
    { seed: 11, numRuns: 500 },
  );
});

test('no further difference makes one stop counting', () => {
  fc.assert(
    fc.property(differences, differences, options, (some, more, chosen) => {
      const { counting } = judge([...some, ...more], chosen);
      for (const each of judge(some, chosen).counting) expect(counting).toContain(each);
    }),
    { seed: 12, numRuns: 500 },
  );
});
