// Which pixels of two pictures differ.
import pixelmatch from 'pixelmatch';
import type { Box } from '../../model/geometry.ts';
import type { Both } from '../../model/sides.ts';
import type { Picture } from '../../model/snapshot.ts';
import { fillRow, findInRow, type Marks, marksIn, noMarks } from './marks.ts';
import { colourOf, lengthOf, OPAQUE, type Row, rowAt } from './rows.ts';

/** Both sides come from one browser, so there is no rendering noise to allow for. The default would miss #333 → #444. */
const SENSITIVITY = { threshold: 0.01, includeAA: true, diffMask: true };
/** A channel that is off by this much counts in any colour. pixelmatch would let it pass in a saturated one. */
const PLAIN_STEP = 3;

/** The spans of a row in which the two colours are unequal, and each stays the same. */
const spansFor = (length: number) => ({
  starts: new Int32Array(length),
  ends: new Int32Array(length),
  counts: new Uint8Array(length),
  /** Those that pixelmatch is asked about, with their colours and its answers. */
  doubts: 0,
  asked: new Int32Array(length),
  a: new Int32Array(length),
  b: new Int32Array(length),
  verdicts: new Int32Array(length),
});
let spans = spansFor(0);

const isPlainlyOther = (a: number, b: number) =>
  Math.abs((a & 255) - (b & 255)) >= PLAIN_STEP ||
  Math.abs(((a >> 8) & 255) - ((b >> 8) & 255)) >= PLAIN_STEP ||
  Math.abs((a >> 16) - (b >> 16)) >= PLAIN_STEP;

/** Fills `spans`, and tells how many there are. */
function findSpans(rowA: Row, rowB: Row, from: number, to: number): number {
  if (spans.starts.length < to - from) spans = spansFor(to - from);
  const { starts, ends, counts, asked, a, b } = spans;
  let found = 0;
  let doubts = 0;
  for (let x = from, i = -1, j = -1, endA = 0, endB = 0; x < to; ) {
    while (endA <= x) endA += lengthOf(rowA[++i] as number);
    while (endB <= x) endB += lengthOf(rowB[++j] as number);
    const colourA = colourOf(rowA[i] as number);
    const colourB = colourOf(rowB[j] as number);
    starts[found] = x;
    x = Math.min(endA, endB, to);
    if (colourA === colourB) continue;
    counts[found] = isPlainlyOther(colourA, colourB) ? 1 : 0;
    if (!counts[found]) {
      a[doubts] = colourA | OPAQUE;
      b[doubts] = colourB | OPAQUE;
      asked[doubts++] = found;
    }
    ends[found++] = x;
  }
  spans.doubts = doubts;
  return found;
}

function settleDoubts() {
  const { doubts, asked, a, b, verdicts, counts } = spans;
  const bytes = ({ buffer }: Int32Array) => new Uint8Array(buffer, 0, doubts * 4);
  pixelmatch(bytes(a), bytes(b), bytes(verdicts).fill(0), doubts, 1, SENSITIVITY);
  for (let doubt = 0; doubt < doubts; doubt++) if (verdicts[doubt]) counts[asked[doubt] as number] = 1;
}

type Visit = (from: number, to: number) => void;

/** Visits each stretch between two columns in which the rows differ visibly. */
export function compareRows(rowA: Row, rowB: Row, from: number, to: number, differs: Visit) {
  const found = findSpans(rowA, rowB, from, to);
  if (spans.doubts) settleDoubts();
  const { starts, ends, counts } = spans;
  for (let span = 0; span < found; span++) {
    if (!counts[span]) continue;
    const start = starts[span] as number;
    while (span + 1 < found && counts[span + 1] && starts[span + 1] === ends[span]) span++;
    differs(start, ends[span] as number);
  }
}

/** The same for any difference, however faint. */
export function eachUnequal(rowA: Row, rowB: Row, from: number, to: number, differs: Visit) {
  const found = findSpans(rowA, rowB, from, to);
  for (let span = 0; span < found; span++) differs(spans.starts[span] as number, spans.ends[span] as number);
}

/** For pictures of one size. */
export function markDifferences(a: Picture, b: Picture): Marks {
  const marks = noMarks(b);
  for (let y = 0; y < b.height; y++)
    compareRows(rowAt(a, y), rowAt(b, y), 0, b.width, (from, to) => fillRow(marks, 1, y, from, to));
  return marks;
}

/** Stops at the first row with a pixel that differs and lies in none of the boxes. */
export function differsOutside({ production, test }: Both<Picture>, boxes: Box[]): boolean {
  const forgiven = marksIn(test, boxes);
  let found = false;
  for (let y = 0; y < test.height && !found; y++) {
    compareRows(rowAt(production, y), rowAt(test, y), 0, test.width, (from, to) => {
      found ||= findInRow(forgiven, 0, y, from, to) < to;
    });
  }
  return found;
}
