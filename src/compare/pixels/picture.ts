// Decodes a screenshot, and tells pictures apart.
import { createHash } from 'node:crypto';
import { area, type Box, bottom, boxOf, intersection, roundOut, type Size } from '../../model/geometry.ts';
import type { Picture, Screenshot, Strip } from '../../model/snapshot.ts';
import { decodeRows } from './png.ts';
import { colourOf, OPAQUE, type Row, RowPacker, rowAt, unpack } from './rows.ts';

const WHITE = 0xffffff;
const LARGE_PIXELS = 100_000;

/** Of the RGBA pixels. It goes into ids, so it must stay as it is. */
export function pixelDigest(picture: Picture, box: Box): string {
  const part = intersection(roundOut(box), boxOf(picture));
  const [hash, pixels] = [createHash('sha256'), new Int32Array(part.width)];
  for (let y = part.y; y < bottom(part); y++) {
    if (y === part.y || picture.rows[y] !== picture.rows[y - 1]) unpack(rowAt(picture, y), part.x, pixels, OPAQUE);
    hash.update(pixels);
  }
  return hash.digest('hex').slice(0, 16);
}

/** Quicker for a large box, but good for this process only. */
export function runsDigest(picture: Picture, box: Box): string {
  const part = intersection(roundOut(box), boxOf(picture));
  if (area(part) < LARGE_PIXELS || part.width < picture.width / 2) return pixelDigest(picture, box);
  // Its rows are taken whole, so the same pixels beside others have another digest.
  const hash = createHash('sha256').update(`${part.x} ${part.width}`);
  for (let y = part.y; y < bottom(part); y++) hash.update(rowAt(picture, y));
  return hash.digest('hex');
}

/** What does not fit is left out. */
function paint({ width, rows }: Picture, { x, y: top, png }: Strip, packer: RowPacker) {
  const whole = new Int32Array(width);
  let underAbove: Row | undefined;
  function over(under: Row, pixels: Int32Array) {
    if (x === 0 && pixels.length === width) return pixels;
    unpack(under, 0, whole);
    if (x < width) whole.set(pixels.subarray(0, width - x), x);
    return whole;
  }
  return decodeRows(png, (y, pixels, isAsAbove) => {
    const under = rows[top + y];
    if (!under) return;
    rows[top + y] = isAsAbove && under === underAbove ? (rows[top + y - 1] as Row) : packer.pack(over(under, pixels));
    underAbove = under;
  });
}

/** Padded with white to `size`. */
export async function decode(screenshot: Screenshot, { width, height }: Size = screenshot): Promise<Picture> {
  const packer = new RowPacker();
  const picture = { width, height, rows: Array(height).fill(packer.pack(new Int32Array(width).fill(WHITE))) };
  for (const strip of screenshot.strips) await paint(picture, strip, packer);
  return picture;
}

export const sameScreenshot = (a: Screenshot, b: Screenshot) =>
  a.strips.length === b.strips.length &&
  a.strips.every(({ y, png }, i) => y === b.strips[i]?.y && Buffer.compare(png, b.strips[i].png) === 0);

/** All in one colour. */
export function isPlain({ rows }: Picture): boolean {
  const first = colourOf(rows[0]?.[0] ?? 0);
  return [...new Set(rows)].every((row) => row.every((run) => colourOf(run) === first));
}
