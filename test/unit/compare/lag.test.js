import { describe, expect, it } from 'vitest';
import { lagBetween } from '../../../src/compare/noise/lag.ts';

const track = (valueAt, path = 'a') => ({
  name: 'left',
  path,
  changes: Array.from({ length: 200 }, (_, i) => [20 * (i + 1), `${valueAt(20 * (i + 1))}`]),
});
const saw = (late, speed = 1) => track((at) => ((at - late + 30_000) * speed) % 3000);
const lagOf = (production, test) =>
  lagBetween({ production: { length: 4000, tracks: production }, test: { length: 4000, tracks: test } });

describe('an animation', () => {
  it('is found to be late on either side', () => {
    expect(lagOf([saw(0)], [saw(100)])).toMatchObject({ late: 'test', ms: 100 });
    expect(lagOf([saw(240)], [saw(0)])).toMatchObject({ late: 'production', ms: 240 });
  });
  it('does not take along one that is in step', () => {
    const steady = track((at) => at % 100, 'steady');
    expect(lagOf([saw(0), steady], [saw(100), { ...steady }]).tracks.test.map(({ path }) => path)).toEqual(['a']);
  });
  it.each([
    ['in step', [saw(0)]],
    ['a second late', [saw(1000)]],
    ['twice as fast', [saw(100, 2)]],
    ['played backwards', [track((at) => (30_000 - at) % 3000)]],
    ['cut short of its reach', [track((at) => Math.min(2500, (at + 2900) % 3000))]],
    ['standing still', []],
  ])('is not late when it is %s', (_, test) => expect(lagOf([saw(0)], test)).toBeUndefined());
});
