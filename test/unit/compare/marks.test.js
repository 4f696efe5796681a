import fc from 'fast-check';
import pixelmatch from 'pixelmatch';
import { expect, it } from 'vitest';
import { countMarked, fill, markDifferences, noMarks, regionsOf } from '../../../src/compare/pixels/marks.ts';
import { decode, whitePicture } from '../../../src/compare/pixels/picture.ts';
import { encode } from '../../../src/compare/pixels/png.ts';

const grey = (level, size = { width: 4, height: 3 }) => {
  const picture = whitePicture(size);
  return { ...picture, data: picture.data.map((value, i) => (i % 4 === 3 ? value : level)) };
};

it.each([
  [0x33, 0x44, 12],
  [0xff, 0xf5, 12],
  [0xff, 0xfa, 12],
  [0xff, 0xfe, 0],
  [0x80, 0x80, 0],
])('grey %i against grey %i marks %i pixels', (before, after, count) => {
  expect(countMarked(markDifferences(grey(before), grey(after)))).toBe(count);
});

it('pads a smaller screenshot with white', async () => {
  const size = { width: 4, height: 5 };
  const padded = await decode({ width: 4, height: 3, strips: [{ x: 0, y: 0, png: await encode(grey(0)) }] }, size);
  expect(regionsOf(markDifferences(padded, grey(0, size)))).toEqual([{ x: 0, y: 3, width: 4, height: 2 }]);
});

it('joins marks that are close together into one region', () => {
  const marks = noMarks({ width: 200, height: 200 });
  for (const [x, y] of [
    [10, 10],
    [20, 14],
    [150, 12],
    [10, 150],
  ])
    fill(marks, { x, y, width: 4, height: 4 }, 1);
  expect(regionsOf(marks)).toEqual([
    { x: 10, y: 10, width: 14, height: 8 },
    { x: 150, y: 12, width: 4, height: 4 },
    { x: 10, y: 150, width: 4, height: 4 },
  ]);
});

it('marks the very pixels that pixelmatch would, although it judges spans', () => {
  const row = fc.array(fc.constantFrom(0xffffffff, 0xfffefefe, 0xff0000ff, 0xff333333), {
    minLength: 24,
    maxLength: 24,
  });
  const picture = (pixels) => ({ width: 12, height: 2, data: new Uint8Array(Uint32Array.from(pixels).buffer) });
  const property = fc.property(row.map(picture), row.map(picture), (a, b) => {
    const mask = new Uint32Array(24);
    pixelmatch(a.data, b.data, new Uint8Array(mask.buffer), 12, 2, {
      threshold: 0.01,
      includeAA: true,
      diffMask: true,
    });
    expect([...markDifferences(a, b).data]).toEqual([...mask].map((pixel) => (pixel ? 1 : 0)));
  });
  fc.assert(property, { seed: 1 });
});
