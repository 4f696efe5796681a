import fc from 'fast-check';
import { expect, it } from 'vitest';
import { commonSubsequence } from '../../../src/compare/sequence.ts';

it('pairs only equal items, in order on both sides', () => {
  const keys = fc.array(fc.constantFrom('a', 'b', 'c', 'd', 'e'), { maxLength: 40 });
  fc.assert(
    fc.property(keys, keys, (a, b) => {
      const pairs = commonSubsequence(a, b);
      for (const [n, [i, j]] of pairs.entries()) {
        expect(a[i]).toBe(b[j]);
        if (n) expect(i > pairs[n - 1][0] && j > pairs[n - 1][1]).toBe(true);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

it('keeps all of a long list that only gained items', () => {
  const short = Array.from({ length: 20_000 }, (_, i) => `k${i % 4999}`);
  const long = short.flatMap((key, i) => (i % 500 ? [key] : ['k1', key]));
  expect(commonSubsequence(short, long)).toHaveLength(short.length);
});
