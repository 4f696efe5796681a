import fc from 'fast-check';
import { expect, test } from 'vitest';
import { premultiply, resample } from '../../../src/compare/pixels/resample.ts';
import { areAlike } from '../../../src/compare/renditions/likeness.ts';
import { haveOneShape } from '../../../src/compare/renditions/renditions.ts';
import { drawn, SIZE, throughJpeg } from '../../support/drawn-pictures.js';

const isRendition = (test, production = drawn()) => areAlike({ production, test: resample(test, SIZE) });
const encoded = (options) => throughJpeg(drawn(options), 85);
const within = (side, change) => (colour, x, y) =>
  x >= 10 && x < 10 + side && y >= 10 && y < 10 + side ? change(colour) : colour;
const withAlpha = (picture, alphaAt) =>
  premultiply({ ...picture, data: picture.data.map((value, i) => (i % 4 === 3 ? alphaAt(i >> 2) : value)) });

test.each([
  ['the same pixels', drawn()],
  ['a JPEG of quality 90', throughJpeg(drawn(), 90)],
  ['a JPEG of quality 75', throughJpeg(drawn(), 75)],
  ['twice the size', encoded({ scale: 2 })],
  ['three times the size', encoded({ scale: 3 })],
])('%s is the same picture', (_, picture) => {
  expect(isRendition(picture)).toBe(true);
});

test.each([
  ['a digit of 7 px', encoded({ digit: 8 })],
  ['a digit in a larger file', encoded({ digit: 8, scale: 2 })],
  ['a shift by one pixel', encoded({ place: (x, y) => [x + 1, y] })],
  ['another crop', encoded({ place: (x, y) => [x * 0.97, y * 0.97] })],
  ['a mirror image', encoded({ place: (x, y) => [SIZE.width - x, y] })],
  ['a slight cast', encoded({ paint: ([r, g, b]) => [r + 5, g, b] })],
  ['a lighter patch', encoded({ paint: within(14, (colour) => colour.map((value) => value + 11)) })],
  ['a bluer patch', encoded({ paint: within(26, ([r, g, b]) => [r, g - 3, b + 14]) })],
  ['a small spot of another hue', encoded({ paint: within(6, ([r, g, b]) => [r + 50, g - 25, b]) })],
  ['one retouched pixel in an exact copy', drawn({ paint: within(1, (colour) => colour.map((value) => value + 20)) })],
  ['heavy compression', throughJpeg(drawn(), 10)],
  ['an upscale', resample(drawn(), { width: 48, height: 32 })],
])('%s makes it another picture', (_, picture) => {
  expect(isRendition(picture)).toBe(false);
});

test('what lies under transparent pixels makes no difference', () => {
  const topHidden = (picture) => withAlpha(picture, (pixel) => (pixel < 30 * SIZE.width ? 0 : 255));
  expect(isRendition(topHidden(drawn({ paint: within(15, () => [0, 0, 0]) })), topHidden(drawn()))).toBe(true);
});

test.each([0, 255])('a transparent picture is not one that is filled with grey %i', (grey) => {
  const filled = drawn({ paint: () => [grey, grey, grey] });
  const clear = withAlpha(filled, () => 0);
  expect(isRendition(filled, clear)).toBe(false);
});

test.each([
  ['650x350', '650x350', true],
  ['650x350', '640x345', true],
  ['640x344', '650x350', true],
  ['650x350', '1300x700', true],
  ['650x350', '650x351', false],
  ['650x350', '640x350', false],
  ['650x350', '640x340', false],
])('whether %s and %s are one picture at two sizes: %s', (a, b, expected) => {
  const sizeOf = (text) => ({ width: Number(text.split('x')[0]), height: Number(text.split('x')[1]) });
  expect(haveOneShape(sizeOf(a), sizeOf(b))).toBe(expected);
});

test('a picture of one colour keeps it at any size', () => {
  const side = fc.integer({ min: 1, max: 150 });
  const plain = drawn({ paint: () => [10, 120, 250] });
  fc.assert(
    fc.property(side, side, (width, height) => {
      expect(Buffer.from(resample(plain, { width, height }).data).toString('hex')).toBe(
        '0a78faff'.repeat(width * height),
      );
    }),
    { seed: 21, numRuns: 30 },
  );
});
