// A set of pixels, one bit each.
import { type Box, bottom, boxOf, intersection, right, roundOut, type Size } from '../../model/geometry.ts';

export interface Marks extends Size {
  /** How many words a row has. */
  stride: number;
  /** A word has 32 pixels, the leftmost in its lowest bit. */
  words: Int32Array;
}

type Bit = 0 | 1;

export function noMarks({ width, height }: Size): Marks {
  const stride = (width + 31) >> 5;
  return { width, height, stride, words: new Int32Array(stride * height) };
}

export const copyOf = ({ width, height, stride, words }: Marks): Marks => ({
  width,
  height,
  stride,
  words: words.slice(),
});

/** The bits of a row's `word` that lie between two columns. */
const maskOf = (word: number, from: number, to: number) =>
  (word === from >> 5 ? -1 << from : -1) & (word === (to - 1) >> 5 ? -1 >>> -to : -1);

export function fillRow({ stride, words }: Marks, value: Bit, y: number, from: number, to: number) {
  for (let word = from >> 5, at = y * stride + word; from < to && word << 5 < to; word++, at++) {
    const mask = maskOf(word, from, to);
    words[at] = ((words[at] as number) & ~mask) | (mask & -value);
  }
}

/** The first column from `from` on that has the value, or else `to`. */
export function findInRow({ stride, words }: Marks, value: Bit, y: number, from: number, to: number): number {
  for (let word = from >> 5, at = y * stride + word; from < to && word << 5 < to; word++, at++) {
    const found = ((words[at] as number) ^ (value - 1)) & maskOf(word, from, to);
    if (found) return (word << 5) + 31 - Math.clz32(found & -found);
  }
  return to;
}

/** Visits the stretches of a row that have the value. */
export function eachStretch(
  marks: Marks,
  value: Bit,
  y: number,
  from: number,
  to: number,
  visit: (from: number, to: number) => void,
) {
  for (let start = findInRow(marks, value, y, from, to); start < to; ) {
    const end = findInRow(marks, value ? 0 : 1, y, start, to);
    visit(start, end);
    start = findInRow(marks, value, y, end, to);
  }
}

export function isMarkedAsAbove({ stride, words }: Marks, y: number): boolean {
  for (let at = y * stride; at < (y + 1) * stride; at++) if (words[at] !== words[at - stride]) return false;
  return true;
}

/** Unmarks what is marked in `other`, which has the same size. */
export function subtract({ words }: Marks, other: Marks) {
  for (let at = 0; at < words.length; at++) words[at] = (words[at] as number) & ~(other.words[at] as number);
}

/** The whole pixels that the box touches. As integers, which the loops over them need in order to be quick. */
function edgesIn(marks: Marks, box: Box) {
  const part = intersection(roundOut(box), boxOf(marks));
  return { from: part.x | 0, to: right(part) | 0, top: part.y | 0, end: bottom(part) | 0 };
}

export function fill(marks: Marks, box: Box, value: Bit) {
  const { from, to, top, end } = edgesIn(marks, box);
  for (let y = top; y < end; y++) fillRow(marks, value, y, from, to);
}

export function marksIn(size: Size, boxes: Box[]): Marks {
  const marks = noMarks(size);
  for (const box of boxes) fill(marks, box, 1);
  return marks;
}

export function anyMarked(marks: Marks, box: Box): boolean {
  const { from, to, top, end } = edgesIn(marks, box);
  for (let y = top; y < end; y++) if (findInRow(marks, 1, y, from, to) < to) return true;
  return false;
}

function bitsIn(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

function countInRow({ stride, words }: Marks, y: number, from: number, to: number): number {
  let count = 0;
  for (let word = from >> 5, at = y * stride + word; from < to && word << 5 < to; word++, at++)
    if (words[at]) count += bitsIn((words[at] as number) & maskOf(word, from, to));
  return count;
}

export function countMarked(marks: Marks, box = boxOf(marks)): number {
  const { from, to, top, end } = edgesIn(marks, box);
  let count = 0;
  for (let y = top; y < end; y++) count += countInRow(marks, y, from, to);
  return count;
}
