// The PNG files of a report.
import { type Box, boxOf, right, type Size } from '../../model/geometry.ts';
import type { Picture } from '../../model/snapshot.ts';
import { eachStretch, isMarkedAsAbove, type Marks } from './marks.ts';
import { encodeRows, FILTER } from './png.ts';
import { colourOf, lengthOf, type Row, rowAt } from './rows.ts';

/** As its difference from the pixel to its left, a run is all zeros but for its start. */
function writeSteps(row: Row, from: number, to: number, bytes: Uint8Array, start: number) {
  for (let i = 0, x = 0, left = 0; x < to; i++) {
    const colour = colourOf(row[i] as number);
    const at = start + Math.max(0, x - from) * 3;
    x += lengthOf(row[i] as number);
    if (x <= from) continue;
    bytes[at] = colour - left;
    bytes[at + 1] = (colour >> 8) - (left >> 8);
    bytes[at + 2] = (colour >> 16) - (left >> 16);
    left = colour;
  }
}

/** A part of the picture, in whole pixels and within it. */
export function encode(picture: Picture, box: Box): Promise<Buffer> {
  const [from, to] = [box.x | 0, right(box) | 0];
  return encodeRows(box, (y, bytes, start) => {
    const row = rowAt(picture, box.y + y);
    if (y && row === picture.rows[box.y + y - 1]) return FILTER.up;
    writeSteps(row, from, to, bytes, start);
    return FILTER.sub;
  });
}

const PALETTE_SIZE = 256;

/** The picture's colours, and by colour its place among them, from 1. Nothing if they are too many. */
function paletteOf({ rows }: Picture) {
  const [colours, places] = [[] as number[], new Uint16Array(1 << 24)];
  for (const row of rows) {
    for (let i = 0; i < row.length; i++) {
      const colour = colourOf(row[i] as number);
      if (!places[colour]) places[colour] = colours.push(colour);
    }
    if (colours.length > PALETTE_SIZE) return undefined;
  }
  return { colours, places };
}

/** A page of text has few colours, and then a third of the bytes to compress. */
export function encodeWhole(picture: Picture, size: Size): Promise<Buffer> {
  const palette = paletteOf(picture);
  if (!palette) return encode(picture, boxOf(size));
  const { colours, places } = palette;
  const writeRow = (y: number, bytes: Uint8Array, start: number) => {
    const row = rowAt(picture, y);
    if (row === picture.rows[y - 1]) return FILTER.up;
    for (let i = 0, at = start, last = start + size.width; at < last; i++) {
      const index = (places[colourOf(row[i] as number)] as number) - 1;
      for (const end = Math.min(last, at + lengthOf(row[i] as number)); at < end; at++) bytes[at] = index;
    }
    return FILTER.none;
  };
  return encodeRows(size, writeRow, Uint8Array.from(colours.flatMap((colour) => [colour, colour >> 8, colour >> 16])));
}

const GREYS = 16;
const RED = GREYS;
const DIFF_PALETTE = Uint8Array.from([
  ...Array.from({ length: GREYS }, (_, i) => Array(3).fill(180 + 5 * i)).flat(),
  255,
  0,
  0,
]);

function writeGreys(row: Row, bytes: Uint8Array, start: number) {
  for (let i = 0, at = start; i < row.length; i++) {
    const colour = colourOf(row[i] as number);
    const grey = ((colour & 0xff) + ((colour >> 7) & 0x1fe) + (colour >> 16)) >> 6;
    for (const end = at + lengthOf(row[i] as number); at < end; at++) bytes[at] = grey;
  }
}

/** The picture, faded, with the marks in red. */
export function encodeDiff(picture: Picture, marks: Marks): Promise<Buffer> {
  const writeRow = (y: number, bytes: Uint8Array, start: number) => {
    if (picture.rows[y] === picture.rows[y - 1] && isMarkedAsAbove(marks, y)) return FILTER.up;
    writeGreys(rowAt(picture, y), bytes, start);
    eachStretch(marks, 1, y, 0, marks.width, (from, to) => {
      for (let x = from; x < to; x++) bytes[start + x] = RED;
    });
    return FILTER.none;
  };
  return encodeRows(marks, writeRow, DIFF_PALETTE);
}
