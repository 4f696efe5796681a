// Which pixels differ: one byte per pixel, non-zero where marked.
import pixelmatch from 'pixelmatch';
import {
  type Box,
  bottom,
  boxOf,
  inflate,
  intersection,
  overlaps,
  right,
  roundOut,
  type Size,
  union,
} from '../../model/geometry.ts';
import type { Both } from '../../model/sides.ts';
import type { Picture } from '../../model/snapshot.ts';

export interface Marks extends Size {
  data: Uint8Array;
}

/** Both sides come from one browser, so there is no rendering noise to allow for. The default would miss #333 → #444. */
const SENSITIVITY = { threshold: 0.01, includeAA: true, diffMask: true };
/** Marks this close together are one region. */
const CELL = 16;
const MAX_REGIONS = 400;

export const noMarks = ({ width, height }: Size): Marks => ({ width, height, data: new Uint8Array(width * height) });

let scratch = new Uint8Array(0);

/** Calls `differs` with the offset of each pixel that differs between two stretches of a row. */
export function compareRow(a: Uint8Array, b: Uint8Array, differs: (offset: number) => void) {
  if (Buffer.compare(a, b) === 0) return;
  if (scratch.length < a.length) scratch = new Uint8Array(a.length);
  const output = scratch.subarray(0, a.length).fill(0);
  if (!pixelmatch(a, b, output, a.length / 4, 1, SENSITIVITY)) return;
  for (let alpha = 3; alpha < output.length; alpha += 4) if (output[alpha]) differs(alpha >> 2);
}

export const rowOf = ({ data, width }: Picture, y: number, x = 0, length = width) =>
  data.subarray((y * width + x) * 4, (y * width + x + length) * 4);

/** For pictures of one size. */
export function markDifferences(a: Picture, b: Picture): Marks {
  const marks = noMarks(b);
  for (let y = 0; y < b.height; y++) {
    compareRow(rowOf(a, y), rowOf(b, y), (x) => {
      marks.data[y * b.width + x] = 1;
    });
  }
  return marks;
}

/** Stops at the first pixel that differs and lies in none of the boxes. */
export function differsOutside({ production, test }: Both<Picture>, forgiven: Box[]): boolean {
  let found = false;
  for (let y = 0; y < test.height && !found; y++) {
    let inRow: Box[] | undefined;
    compareRow(rowOf(production, y), rowOf(test, y), (x) => {
      inRow ??= forgiven.map(roundOut).filter((box) => box.y <= y && y < bottom(box));
      found ||= !inRow.some((box) => box.x <= x && x < right(box));
    });
  }
  return found;
}

export const copyOf = (marks: Marks): Marks => ({ ...marks, data: marks.data.slice() });

function* rowsIn(marks: Marks, box: Box): Generator<Uint8Array> {
  const part = intersection(roundOut(box), boxOf(marks));
  for (let y = part.y; y < bottom(part); y++)
    yield marks.data.subarray(y * marks.width + part.x, y * marks.width + right(part));
}

export function fill(marks: Marks, box: Box, value: number) {
  for (const row of rowsIn(marks, box)) row.fill(value);
}

export function anyMarked(marks: Marks, box: Box): boolean {
  for (const row of rowsIn(marks, box)) if (row.includes(1)) return true;
  return false;
}

export function countMarked(marks: Marks, box = boxOf(marks)): number {
  let count = 0;
  for (const row of rowsIn(marks, box)) {
    for (let x = row.indexOf(1); x >= 0 && x < row.length; x++) count += row[x] as number;
  }
  return count;
}

/** Boxes around the groups of marked pixels, from the top. */
export function regionsOf(marks: Marks): Box[] {
  const closed: Box[] = [];
  let open: Box[] = [];
  for (let y = 0; y < marks.height; y++) {
    const row = marks.data.subarray(y * marks.width, (y + 1) * marks.width);
    let x = row.indexOf(1);
    if (x < 0) continue;
    closed.push(...open.filter((box) => bottom(box) + CELL <= y));
    open = open.filter((box) => bottom(box) + CELL > y);
    while (x >= 0) {
      let end = x;
      let next = x;
      while (next >= 0 && next - end <= CELL) [end, next] = [next, row.indexOf(1, next + 1)];
      let box: Box = { x, y, width: end - x + 1, height: 1 };
      const reach = inflate(box, CELL);
      open = open.filter((other) => {
        if (overlaps(reach, other)) box = union(box, other);
        return !overlaps(reach, other);
      });
      open.push(box);
      x = next;
    }
  }
  const regions = [...closed, ...open].sort((a, b) => a.y - b.y || a.x - b.x);
  if (regions.length <= MAX_REGIONS) return regions;
  return [...regions.slice(0, MAX_REGIONS - 1), regions.slice(MAX_REGIONS - 1).reduce(union)];
}
