import fc from 'fast-check';
import pixelmatch from 'pixelmatch';
import { expect, it } from 'vitest';
import { markDifferences } from '../../../src/compare/pixels/differences.ts';
import { anyMarked, countMarked, fill, noMarks } from '../../../src/compare/pixels/marks.ts';
import { decode } from '../../../src/compare/pixels/picture.ts';
import { regionsOf } from '../../../src/compare/pixels/regions.ts';
import { pictureOf, pngOf, whiteBitmap } from '../../support/bitmaps.js';

const greyBitmap = (level, size = { width: 4, height: 3 }) => {
  const bitmap = whiteBitmap(size);
  return { ...bitmap, data: bitmap.data.map((value, i) => (i % 4 === 3 ? value : level)) };
};
const grey = (level, size) => pictureOf(greyBitmap(level, size));

const pixelsOf = (marks) =>
  Array.from({ length: marks.width * marks.height }, (_, i) =>
    countMarked(marks, { x: i % marks.width, y: Math.floor(i / marks.width), width: 1, height: 1 }),
  );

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
  const padded = await decode({ width: 4, height: 3, strips: [{ x: 0, y: 0, png: pngOf(greyBitmap(0)) }] }, size);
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
    expect(pixelsOf(markDifferences(pictureOf(a), pictureOf(b)))).toEqual([...mask].map((pixel) => (pixel ? 1 : 0)));
  });
  fc.assert(property, { seed: 1 });
});

it('marks, unmarks and counts just the pixels of a box, wherever it lies in a word of bits', () => {
  const size = { width: 100, height: 3 };
  const [column, row] = [fc.integer({ min: -5, max: 105 }), fc.integer({ min: -1, max: 3 })];
  const box = fc.record({ x: column, y: row, width: fc.nat(100), height: fc.nat(3) });
  const isIn = ({ x, y, width, height }, i) =>
    i % 100 >= x && i % 100 < x + width && i >= y * 100 && i < (y + height) * 100;
  const property = fc.property(fc.array(fc.tuple(box, fc.constantFrom(0, 1))), box, (fills, asked) => {
    const marks = noMarks(size);
    for (const [each, value] of fills) fill(marks, each, value);
    const expected = Array.from({ length: 300 }, (_, i) => fills.findLast(([each]) => isIn(each, i))?.[1] ?? 0);
    const count = expected.filter((value, i) => value && isIn(asked, i)).length;
    expect([pixelsOf(marks), countMarked(marks, asked), anyMarked(marks, asked)]).toEqual([expected, count, count > 0]);
  });
  fc.assert(property, { seed: 2, numRuns: 200 });
});

it.each([
  [15, 1],
  [16, 2],
])('marks with %i pixels between them are %i regions, across and down', (gap, count) => {
  for (const axis of ['x', 'y']) {
    const marks = noMarks({ width: 64, height: 64 });
    for (const at of [20, 21 + gap]) fill(marks, { x: 20, y: 20, width: 1, height: 1, [axis]: at }, 1);
    expect(regionsOf(marks)).toHaveLength(count);
  }
});
