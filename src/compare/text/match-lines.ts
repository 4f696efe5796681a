// Pairs the lines that are equal on both sides, and tells which of them have moved.
import { commonSubsequence, gapsBetween, type Pairs } from '../sequence.ts';
import type { Line } from './page-text.ts';

export interface LineMatch {
  /** Equal lines that kept their order. */
  kept: Pairs;
  /** Runs of equal lines that did not. */
  moved: Pairs[];
}

export const shapeOf = (text: string) => text.replace(/\b(?=[a-f]*\d)[\da-f]{6,}\b|\p{N}[\p{N},.]*/gu, '0');

/** A number with at most a unit. */
export const isBareValue = (text: string) => /\p{N}/u.test(text) && (text.match(/\p{L}/gu)?.length ?? 0) <= 3;

const CURRENCY_CODES = new Set(Intl.supportedValuesOf('currency'));

/** A unit follows its number or is a currency. Any other word before it names it, as in "Pro 200". */
function namesItsValue(text: string): boolean {
  const [, word] = /^(\p{L}+):? /u.exec(text) ?? [];
  return !!word && !CURRENCY_CODES.has(word);
}

/**
 * A label is a line that can stand for its place on the page. A bare value cannot, nor can a line that repeats:
 * matching on those would read two swapped prices as two moved lines.
 */
function labelsOf(lines: Line[]): number[] {
  const counts = new Map<string, number>();
  const shapes = lines.map(({ key }) => shapeOf(key));
  for (const shape of shapes) counts.set(shape, (counts.get(shape) ?? 0) + 1);
  return shapes.flatMap((shape, i) =>
    counts.get(shape) === 1 && (!isBareValue(shape) || namesItsValue(shape)) ? [i] : [],
  );
}

export function matchLines(a: Line[], b: Line[]): LineMatch {
  const [takenA, takenB] = [new Set<number>(), new Set<number>()];
  const keysOf = (lines: Line[], indexes: number[]) => indexes.map((i) => lines[i]?.key ?? '');
  const take = (run: Pairs, i: number, j: number) => {
    run.push([i, j]);
    takenA.add(i);
    takenB.add(j);
    return run;
  };
  const extend = (run: Pairs, [fromI, fromJ]: Pairs[number], step: 1 | -1) => {
    let [i, j] = [fromI + step, fromJ + step];
    for (; a[i] && a[i]?.key === b[j]?.key && !takenA.has(i) && !takenB.has(j); i += step, j += step) take(run, i, j);
  };
  const keepCommon = (inA: number[], inB: number[]) => {
    for (const [i, j] of commonSubsequence(keysOf(a, inA), keysOf(b, inB))) take(kept, inA[i] ?? 0, inB[j] ?? 0);
  };
  /** Yields a new run for each of `inA` that is still free and has a free equal among `inB`. */
  function* movesAmong(inA: number[], inB: number[]): Generator<Pairs> {
    const places = new Map(inB.map((j) => [b[j]?.key, j]));
    for (const i of inA) {
      const j = places.get(a[i]?.key);
      if (j === undefined || takenA.has(i) || takenB.has(j)) continue;
      const run = take([], i, j);
      extend(run, [i, j], 1);
      yield run;
    }
  }

  const kept: Pairs = [];
  const [labelsA, labelsB] = [labelsOf(a), labelsOf(b)];
  keepCommon(labelsA, labelsB);
  // Lines go with the label before them first, and only then with the one after.
  const anchors = [...kept];
  for (const anchor of [[-1, -1] as Pairs[number], ...anchors]) extend(kept, anchor, 1);
  const moved = [...movesAmong(labelsA, labelsB)];
  for (const anchor of [...anchors, [a.length, b.length] as Pairs[number]]) extend(kept, anchor, -1);
  for (const run of moved) extend(run, run[0] as Pairs[number], -1);

  const byPlace = (pairs: Pairs) => pairs.sort(([i], [j]) => i - j);
  const free = (from: number, to: number, taken: Set<number>) =>
    Array.from({ length: to - from }, (_, i) => from + i).filter((i) => !taken.has(i));
  for (const [fromA, toA, fromB, toB] of [...gapsBetween(byPlace(kept), a.length, b.length)]) {
    const [inA, inB] = [free(fromA, toA, takenA), free(fromB, toB, takenB)];
    const [leadsA, leadsB] = [inA.filter((i) => a[i]?.leadsItem), inB.filter((j) => b[j]?.leadsItem)];
    const known = new Set(keysOf(b, leadsB));
    const isReorderedList = leadsA.filter((i) => known.has(a[i]?.key ?? '')).length > 1;
    const sameShapes = keysOf(a, inA).map(shapeOf).join('\n') === keysOf(b, inB).map(shapeOf).join('\n');
    if (isReorderedList) {
      const before = kept.length;
      keepCommon(leadsA, leadsB);
      for (const anchor of kept.slice(before)) extend(kept, anchor, 1);
      moved.push(...movesAmong(leadsA, leadsB));
    } else if (sameShapes) {
      // The same slots with other values: compare slot by slot.
      for (const [n, i] of inA.entries()) if (a[i]?.key === b[inB[n] ?? 0]?.key) take(kept, i, inB[n] ?? 0);
    } else keepCommon(inA, inB);
  }
  for (const [fromA, toA, fromB, toB] of [...gapsBetween(byPlace(kept), a.length, b.length)]) {
    const [inA, inB] = [free(fromA, toA, takenA), free(fromB, toB, takenB)];
    if (inA.length !== inB.length) keepCommon(inA, inB);
  }
  return { kept: byPlace(kept), moved: joinNeighbours(moved.map(byPlace)) };
}

/** Runs that moved together are one move. */
function joinNeighbours(runs: Pairs[]): Pairs[] {
  const joined: Pairs[] = [];
  for (const run of runs.sort((x, y) => (x[0]?.[0] ?? 0) - (y[0]?.[0] ?? 0))) {
    const last = joined.at(-1);
    const [endA = -2, endB = -2] = last?.at(-1) ?? [];
    if (last && run[0]?.[0] === endA + 1 && run[0][1] === endB + 1) last.push(...run);
    else joined.push(run);
  }
  return joined;
}
