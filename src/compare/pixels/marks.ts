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
/** A channel that is off by this much counts in any colour. pixelmatch would let it pass in a saturated one. */
const PLAIN_STEP = 3;
/** Marks this close together are one region. */
const CELL = 16;
const MAX_REGIONS = 400;

export const noMarks = ({ width, height }: Size): Marks => ({ width, height, data: new Uint8Array(width * height) });

const scratchFor = (length: number) => ({
  a: new Uint32Array(length),
  b: new Uint32Array(length),
  verdicts: new Uint32Array(length),
  /** The spans that pixelmatch is asked about. */
  asked: new Uint32Array(length),
  counts: new Uint8Array(length),
  starts: new Uint32Array(length),
  ends: new Uint32Array(length),
});
let scratch = scratchFor(0);

const isPlainlyOther = (a: number, b: number) =>
  Math.abs((a & 255) - (b & 255)) >= PLAIN_STEP ||
  Math.abs(((a >> 8) & 255) - ((b >> 8) & 255)) >= PLAIN_STEP ||
  Math.abs(((a >> 16) & 255) - ((b >> 16) & 255)) >= PLAIN_STEP;

/** Calls `differs` with each span of pixels that differs between two stretches of a row. */
export function compareRow(rowA: Uint8Array, rowB: Uint8Array, differs: (from: number, to: number) => void) {
  if (Buffer.compare(rowA, rowB) === 0) return;
  const length = rowA.length / 4;
  if (scratch.a.length < length) scratch = scratchFor(length);
  const { a, b, verdicts, asked, counts, starts, ends } = scratch;
  const pixelsA = new Uint32Array(rowA.buffer, rowA.byteOffset, length);
  const pixelsB = new Uint32Array(rowB.buffer, rowB.byteOffset, length);
  // Judging two colours is slow, so a span of the same two is judged once.
  let [spans, doubts] = [0, 0];
  for (let x = 0; x < length; ) {
    const colourA = pixelsA[x] as number;
    const colourB = pixelsB[x++] as number;
    if (colourA === colourB) continue;
    starts[spans] = x - 1;
    while (x < length && pixelsA[x] === colourA && pixelsB[x] === colourB) x++;
    counts[spans] = Number(isPlainlyOther(colourA, colourB));
    if (!counts[spans]) {
      a[doubts] = colourA;
      b[doubts] = colourB;
      asked[doubts++] = spans;
    }
    ends[spans++] = x;
  }
  const bytes = ({ buffer }: Uint32Array) => new Uint8Array(buffer, 0, doubts * 4);
  if (doubts) pixelmatch(bytes(a), bytes(b), bytes(verdicts).fill(0), doubts, 1, SENSITIVITY);
  for (let doubt = 0; doubt < doubts; doubt++) if (verdicts[doubt]) counts[asked[doubt] as number] = 1;
  for (let span = 0; span < spans; span++) {
    if (!counts[span]) continue;
    const from = starts[span] as number;
    while (span + 1 < spans && counts[span + 1] && starts[span + 1] === ends[span]) span++;
    differs(from, ends[span] as number);
  }
}

export const rowOf = ({ data, width }: Picture, y: number, x = 0, length = width) =>
  data.subarray((y * width + x) * 4, (y * width + x + length) * 4);

/** For pictures of one size. */
export function markDifferences(a: Picture, b: Picture): Marks {
  const marks = noMarks(b);
  for (let y = 0; y < b.height; y++) {
    compareRow(rowOf(a, y), rowOf(b, y), (from, to) => marks.data.fill(1, y * b.width + from, y * b.width + to));
  }
  return marks;
}

/** Stops at the first pixel that differs and lies in none of the boxes. */
export function differsOutside({ production, test }: Both<Picture>, forgiven: Box[]): boolean {
  let found = false;
  for (let y = 0; y < test.height && !found; y++) {
    let inRow: Box[] | undefined;
    compareRow(rowOf(production, y), rowOf(test, y), (from, to) => {
      inRow ??= forgiven.map(roundOut).filter((box) => box.y <= y && y < bottom(box));
      for (let x = from; x < to && !found; x++) found = !inRow.some((box) => box.x <= x && x < right(box));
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
      for (let next = x; next < row.length && next - end <= CELL; next++) if (row[next]) end = next;
      let box: Box = { x, y, width: end - x + 1, height: 1 };
      const reach = inflate(box, CELL);
      open = open.filter((other) => {
        if (overlaps(reach, other)) box = union(box, other);
        return !overlaps(reach, other);
      });
      open.push(box);
      x = row.indexOf(1, end + 1);
    }
  }
  const regions = [...closed, ...open].sort((a, b) => a.y - b.y || a.x - b.x);
  if (regions.length <= MAX_REGIONS) return regions;
  return [...regions.slice(0, MAX_REGIONS - 1), regions.slice(MAX_REGIONS - 1).reduce(union)];
}
