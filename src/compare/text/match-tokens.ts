// Pairs the equal tokens of lines that differ.
import { pairUp } from '../pair-up.ts';
import { commonSubsequence, gapsBetween, type Pairs } from '../sequence.ts';
import { shapeOf } from './match-lines.ts';
import type { Token } from './tokens.ts';

/** Lines that share less than this were replaced, not edited. */
const MIN_LIKENESS = 0.4;
const MAX_WEIGHED_LINES = 400;

interface Row {
  first: number;
  keys: string[];
  shapes: string[];
  /** Of the whole line. */
  shape: string;
}

function rowsOf(lines: Token[][]): Row[] {
  let first = 0;
  return lines.map((tokens) => {
    const keys = tokens.map(({ key }) => key);
    first += keys.length;
    const shapes = keys.map(shapeOf);
    return { first: first - keys.length, keys, shapes, shape: shapes.join(' ') };
  });
}

function overlap(a: string[], b: string[]): number {
  const left = new Map<string, number>();
  for (const key of a) left.set(key, (left.get(key) ?? 0) + 1);
  const common = b.filter((key) => (left.get(key) ?? 0) > 0 && left.set(key, (left.get(key) ?? 0) - 1)).length;
  return (2 * common) / (a.length + b.length || 1);
}

function likeness(a: Row, b: Row): number {
  const alike = overlap(a.shapes, b.shapes);
  return alike < MIN_LIKENESS ? 0 : alike + overlap(a.keys, b.keys);
}

function matchRow(a: Row, b: Row): Pairs {
  // Where only numbers differ, each is held against the one in its place, so that a swap is two changes.
  const inPlace = a.shape === b.shape;
  const pairs: Pairs = inPlace
    ? a.keys.flatMap((key, i): Pairs => (key === b.keys[i] ? [[i, i]] : []))
    : commonSubsequence(a.keys, b.keys);
  return pairs.map(([i, j]) => [a.first + i, b.first + j]);
}

export interface TokenMatch {
  /** Indexes into the flattened tokens. */
  equal: Pairs;
  /** Where a pair of corresponding lines starts or ends: no change spans such a place. */
  cuts: Pairs;
}

export function matchTokens(linesA: Token[][], linesB: Token[][]): TokenMatch {
  const [rowsA, rowsB] = [rowsOf(linesA), rowsOf(linesB)];
  const [keysA, keysB] = [rowsA.flatMap(({ keys }) => keys), rowsB.flatMap(({ keys }) => keys)];
  // A line is no edit of another while it stands elsewhere with nothing but other numbers.
  const [shapesA, shapesB] = [rowsA, rowsB].map((rows) => new Set(rows.map(({ shape }) => shape)));
  const likenessOf = (a: Row, b: Row) =>
    a.shape !== b.shape && shapesB?.has(a.shape) && shapesA?.has(b.shape) ? 0 : likeness(a, b);
  const lineByLine = rowsA.length === rowsB.length;
  const rows =
    rowsA.length + rowsB.length > MAX_WEIGHED_LINES
      ? rowsA.flatMap((row, i): [Row, Row][] =>
          lineByLine && likenessOf(row, rowsB[i] as Row) ? [[row, rowsB[i] as Row]] : [],
        )
      : pairUp(rowsA, rowsB, likenessOf);
  const equal = rows.flatMap(([a, b]) => matchRow(a, b));
  const cuts = rows.flatMap(
    ([a, b]): Pairs => [
      [a.first, b.first],
      [a.first + a.keys.length, b.first + b.keys.length],
    ],
  );

  // Markup may break the same words into other lines, which leaves them over on both sides.
  const rowStarts = (all: Row[]) => new Set(all.map(({ first }) => first));
  const [startsA, startsB] = [rowStarts(rowsA), rowStarts(rowsB)];
  const breaks = (starts: Set<number>, from: number, keys: string[]) => keys.some((_, i) => i && starts.has(from + i));
  const rewrapped: Pairs = [];
  for (const [fromA, toA, fromB, toB] of gapsBetween(equal, keysA.length, keysB.length)) {
    const [leftA, leftB] = [keysA.slice(fromA, toA), keysB.slice(fromB, toB)];
    const crossesLines = !lineByLine || breaks(startsA, fromA, leftA) || breaks(startsB, fromB, leftB);
    const isSwap = leftA.map(shapeOf).join(' ') === leftB.map(shapeOf).join(' ') && lineByLine;
    if (!crossesLines || isSwap || overlap(leftA, leftB) < 0.5) continue;
    for (const [i, j] of commonSubsequence(leftA, leftB)) rewrapped.push([fromA + i, fromB + j]);
  }
  return { equal: [...equal, ...rewrapped].sort(([i], [j]) => i - j), cuts };
}
