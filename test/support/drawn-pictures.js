// A small drawn picture, and real encodings of it.
import { createRequire } from 'node:module';
import { PNG } from 'pngjs';

const { jpegjs } = createRequire(import.meta.url)('playwright-core/lib/utilsBundle');

export const SIZE = { width: 96, height: 64 };

/** Five pixels by seven, row by row. */
const DIGITS = {
  3: '01110 10001 00001 00110 00001 10001 01110'.split(' '),
  8: '01110 10001 10001 01110 10001 10001 01110'.split(' '),
};

function colourAt(x, y, digit) {
  if (x >= 64 && x < 88 && y >= 40 && y < 56)
    return Array(3).fill(DIGITS[digit][Math.floor(y) - 44]?.[Math.floor(x) - 72] === '1' ? 30 : 235);
  const ripple = 25 * Math.sin(x / 3) * Math.cos(y / 4);
  return [60 + x + ripple, 90 + y + ripple, 150 - x / 2 + ripple];
}

/** Ripples with a price tag. `place` maps each point to the one that it shows, and `paint` each colour. */
export function drawn({ digit = 3, scale = 1, place = (x, y) => [x, y], paint = (colour) => colour } = {}) {
  const [width, height] = [SIZE.width * scale, SIZE.height * scale];
  const data = Buffer.alloc(width * height * 4, 255);
  for (let i = 0; i < width * height; i++) {
    const [x, y] = place(((i % width) + 0.5) / scale, (Math.floor(i / width) + 0.5) / scale);
    data.set(Uint8ClampedArray.from(paint(colourAt(x, y, digit), x, y)), i * 4);
  }
  return { width, height, data };
}

export const png = (picture) => ({ type: 'image/png', body: PNG.sync.write(picture) });
export const jpeg = (picture, quality = 85) => ({ type: 'image/jpeg', body: jpegjs.encode(picture, quality).data });
export const throughJpeg = (picture, quality) => jpegjs.decode(jpeg(picture, quality).body);
