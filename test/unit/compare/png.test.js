import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { PNG } from 'pngjs';
import { expect, it } from 'vitest';
import { encode, encodeDiff, encodeWhole } from '../../../src/compare/pixels/encode.ts';
import { fill, noMarks } from '../../../src/compare/pixels/marks.ts';
import { decode, pixelDigest } from '../../../src/compare/pixels/picture.ts';
import { pictureOf, pngOf, whiteBitmap } from '../../support/bitmaps.js';

/** With runs, and rows that repeat. */
const bitmap = fc
  .record({ width: fc.integer({ min: 1, max: 9 }), height: fc.integer({ min: 1, max: 9 }) })
  .chain((size) => {
    const pixel = fc.oneof(fc.constant(0), fc.nat(0xffffff)).map((colour) => colour | 0xff000000);
    const row = fc.oneof(fc.constant(undefined), fc.array(pixel, { minLength: size.width, maxLength: size.width }));
    return fc.array(row, { minLength: size.height, maxLength: size.height }).map((rows) => {
      const black = Array(size.width).fill(0xff000000);
      const pixels = rows.flatMap((_, y) => rows.slice(0, y + 1).findLast(Boolean) ?? black);
      return { ...size, data: new Uint8Array(Int32Array.from(pixels).buffer) };
    });
  });

const screenshotOf = (each, options) => ({ ...each, strips: [{ x: 0, y: 0, png: pngOf(each, options) }] });
const read = (png) => new Uint8Array(PNG.sync.read(png).data);
const check = (...args) => fc.assert(fc.asyncProperty(...args), { seed: 1, numRuns: 60 });

it.each([
  ['the Up filter, as Chromium writes', { colorType: 2, filterType: 2 }],
  ['any other form', { colorType: 6, filterType: 4 }],
])('reads what pngjs writes with %s', (_, options) =>
  check(bitmap, async (each) => {
    expect(await decode(screenshotOf(each, options))).toEqual(pictureOf(each));
  }),
);

it('writes and digests the RGBA pixels of any part', () =>
  check(bitmap, fc.nat(), fc.nat(), async (each, left, top) => {
    const [x, y] = [left % each.width, top % each.height];
    const box = { x, y, width: each.width - x, height: each.height - y };
    const part = each.data.filter((_, i) => (i >> 2) % each.width >= x && i >> 2 >= y * each.width);
    const picture = await decode(screenshotOf(each));
    expect(read(await encode(picture, box))).toEqual(part);
    // Accepted ids are made from it.
    expect(pixelDigest(picture, box)).toBe(createHash('sha256').update(part).digest('hex').slice(0, 16));
  }));

it('lays a later strip over an earlier one, cut to the picture', () =>
  check(bitmap, bitmap, fc.nat(9), fc.nat(9), async (under, over, x, y) => {
    const expected = under.data.map((byte, i) => {
      const [column, row] = [((i >> 2) % under.width) - x, Math.floor((i >> 2) / under.width) - y];
      const isOver = column >= 0 && column < over.width && row >= 0 && row < over.height;
      return isOver ? over.data[(row * over.width + column) * 4 + (i % 4)] : byte;
    });
    const screenshot = screenshotOf(under);
    screenshot.strips.push({ x, y, png: pngOf(over) });
    expect(read(await encodeWhole(await decode(screenshot), under))).toEqual(expected);
  }));

it.each([256, 257])(
  'writes a picture of several bands, long runs and %i colours without its padding',
  async (colours) => {
    const size = { width: 1000, height: 1100 };
    const colourAt = (i) => Math.floor(i / 2800) % colours;
    const data = Uint8Array.from(
      { length: size.width * size.height * 4 },
      (_, i) => [colourAt(i), colourAt(i) >> 8, 0, 255][i % 4],
    );
    const picture = pictureOf({ ...size, data });
    expect(Buffer.compare(read(await encodeWhole(picture, size)), data)).toBe(0);
    const part = { x: 0, y: 0, width: 900, height: 20 };
    expect(read(await encodeWhole(picture, part))).toEqual(read(await encode(picture, part)));
  },
);

it('draws just the marks in red, in rows that are otherwise alike', async () => {
  const size = { width: 40, height: 4 };
  const marks = noMarks(size);
  fill(marks, { x: 31, y: 1, width: 2, height: 2 }, 1);
  const pixels = new Uint32Array(read(await encodeDiff(await decode(screenshotOf(whiteBitmap(size))), marks)).buffer);
  expect([...pixels]).toEqual([...pixels].map((_, i) => ([71, 72, 111, 112].includes(i) ? 0xff0000ff : 0xffffffff)));
});
