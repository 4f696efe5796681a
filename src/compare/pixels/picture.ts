import { createHash } from 'node:crypto';
import { area, type Box, boxOf, intersection, roundOut, type Size } from '../../model/geometry.ts';
import type { Picture, Screenshot } from '../../model/snapshot.ts';
import type { Marks } from './marks.ts';
import { decodeInto, encodeRows, paste, pixelsOf } from './png.ts';

export function whitePicture({ width, height }: Size): Picture {
  return { width, height, data: new Uint8Array(width * height * 4).fill(255) };
}

export function crop(picture: Picture, box: Box): Picture {
  const part = whitePicture(box);
  paste(part, picture, -box.x, -box.y);
  return part;
}

export const pixelDigest = (picture: Picture, box: Box) =>
  createHash('sha256')
    .update(crop(picture, intersection(roundOut(box), boxOf(picture))).data)
    .digest('hex')
    .slice(0, 16);

/** Padded with white to `size`. */
export async function decode(screenshot: Screenshot, size: Size = screenshot): Promise<Picture> {
  const isCovered = size.width === screenshot.width && size.height === screenshot.height;
  const picture = isCovered
    ? { width: size.width, height: size.height, data: new Uint8Array(area(size) * 4) }
    : whitePicture(size);
  for (const { x, y, png } of screenshot.strips) await decodeInto(picture, png, x, y);
  return picture;
}

export const sameScreenshot = (a: Screenshot, b: Screenshot) =>
  a.strips.length === b.strips.length &&
  a.strips.every(({ y, png }, i) => y === b.strips[i]?.y && Buffer.compare(png, b.strips[i].png) === 0);

/** All in one colour. */
export const isPlain = (picture: Picture) => pixelsOf(picture).every((pixel, _, all) => pixel === all[0]);

const GREYS = 16;
const RED = GREYS;
const DIFF_PALETTE = Uint8Array.from([
  ...Array.from({ length: GREYS }, (_, i) => Array(3).fill(180 + 5 * i)).flat(),
  255,
  0,
  0,
]);

const isAsAbove = (data: Uint8Array, y: number, stride: number) =>
  Buffer.compare(data.subarray((y - 1) * stride, y * stride), data.subarray(y * stride, (y + 1) * stride)) === 0;

/** A PNG of the picture, faded, with the marks in red. */
export function encodeDiff(picture: Picture, marks: Marks): Promise<Buffer> {
  const pixels = pixelsOf(picture);
  const writeRow = (y: number, bytes: Uint8Array, start: number) => {
    // Most rows are as the one above, which lies just before unless this one starts a band.
    if (start > marks.width && isAsAbove(picture.data, y, marks.width * 4) && isAsAbove(marks.data, y, marks.width))
      return void bytes.copyWithin(start, start - marks.width - 1, start - 1);
    for (let from = y * marks.width, end = from + marks.width, at = start; from < end; from++) {
      const pixel = pixels[from] as number;
      bytes[at++] = marks.data[from] ? RED : ((pixel & 0xff) + ((pixel >> 7) & 0x1fe) + ((pixel >> 16) & 0xff)) >> 6;
    }
  };
  return encodeRows(marks, writeRow, DIFF_PALETTE);
}
