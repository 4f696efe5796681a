// The longest common subsequence of two lists of keys, in bounded time.
import DiffMatchPatch from 'diff-match-patch';

/** Indexes of equal items, ascending on both sides. */
export type Pairs = [a: number, b: number][];

/** diff-match-patch is quadratic on unrelated input; up to this many items that stays under a second. */
const EXACT_LIMIT = 5000;
const ANCHOR_LENGTHS = [8, 3, 1];
const WINDOW = 1000;

const differ = new DiffMatchPatch();
// With a timeout the result would depend on the machine's speed.
differ.Diff_Timeout = 0;

function exact(a: string[], b: string[]): Pairs {
  // Fewer than 0xd800 distinct keys, so no character is half a surrogate pair.
  const codes = new Map<string, string>();
  const encode = (key: string) => codes.get(key) ?? codes.set(key, String.fromCharCode(codes.size + 1)).get(key);
  const pairs: Pairs = [];
  let [i, j] = [0, 0];
  for (const [operation, { length }] of differ.diff_main(a.map(encode).join(''), b.map(encode).join(''), false)) {
    if (operation === DiffMatchPatch.DIFF_EQUAL) for (let k = 0; k < length; k++) pairs.push([i + k, j + k]);
    if (operation !== DiffMatchPatch.DIFF_INSERT) i += length;
    if (operation !== DiffMatchPatch.DIFF_DELETE) j += length;
  }
  return pairs;
}

/** The longest run of `pairs`, given in order of `a`, that also ascends in `b`. */
export function longestAscending(pairs: Pairs): Pairs {
  type Chain = { pair: Pairs[number]; previous?: Chain };
  const ends: Chain[] = [];
  for (const pair of pairs) {
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((ends[middle]?.pair[1] ?? 0) < pair[1]) low = middle + 1;
      else high = middle;
    }
    ends[low] = { pair, previous: ends[low - 1] };
  }
  const run: Pairs = [];
  for (let chain = ends.at(-1); chain; chain = chain.previous) run.push(chain.pair);
  return run.reverse();
}

/** Places where `length` items in a row occur exactly once on each side. */
function uniqueAnchors(a: string[], b: string[], length: number): Pairs {
  const places = (keys: string[]) => {
    const found = new Map<string, number>();
    for (let i = 0; i + length <= keys.length; i++) {
      const run = keys.slice(i, i + length).join('\0');
      found.set(run, found.has(run) ? -1 : i);
    }
    return found;
  };
  const inB = places(b);
  const pairs = [...places(a)].map(([run, i]): Pairs[number] => [i, inB.get(run) ?? -1]);
  return longestAscending(pairs.filter(([i, j]) => i >= 0 && j >= 0));
}

/** The stretches before, between and after `pairs`, as [startA, endA, startB, endB]; empty ones are left out. */
export function* gapsBetween(
  pairs: Pairs,
  lengthA: number,
  lengthB: number,
): Generator<[number, number, number, number]> {
  let [i, j] = [0, 0];
  for (const [nextI, nextJ] of [...pairs, [lengthA, lengthB] as const]) {
    if (nextI > i || nextJ > j) yield [i, nextI, j, nextJ];
    [i, j] = [nextI + 1, nextJ + 1];
  }
}

/** Adds the common subsequence of each stretch between `anchors`. */
export function fillGaps(anchors: Pairs, a: string[], b: string[]): Pairs {
  const pairs = [...anchors];
  for (const [fromA, toA, fromB, toB] of gapsBetween(anchors, a.length, b.length)) {
    for (const [i, j] of commonSubsequence(a.slice(fromA, toA), b.slice(fromB, toB)))
      pairs.push([fromA + i, fromB + j]);
  }
  return pairs.sort(([i], [j]) => i - j);
}

function shared(keys: string[], others: string[], from: number, to: number): number[] {
  const known = new Set(others);
  return Array.from({ length: to - from }, (_, i) => from + i).filter((i) => known.has(keys[i] as string));
}

/** For long lists in which nothing is unique. Stops where the two have become unrelated. */
function windowByWindow(a: string[], b: string[]): Pairs {
  const pairs: Pairs = [];
  for (let [fromA, fromB] = [0, 0]; ; ) {
    const isLast = fromA + WINDOW >= a.length || fromB + WINDOW >= b.length;
    const length = isLast ? 2 * WINDOW : WINDOW;
    const found = exact(a.slice(fromA, fromA + length), b.slice(fromB, fromB + length));
    if (!isLast && found.length < WINDOW / 2) return pairs;
    // Pairs near the window's end were chosen without seeing what follows.
    for (const [i, j] of isLast ? found : found.slice(0, WINDOW / 2)) pairs.push([fromA + i, fromB + j]);
    if (isLast) return pairs;
    [fromA, fromB] = (pairs.at(-1) as Pairs[number]).map((last) => last + 1) as Pairs[number];
  }
}

function middle(a: string[], b: string[]): Pairs {
  if (a.length + b.length <= EXACT_LIMIT) return exact(a, b);
  for (const length of ANCHOR_LENGTHS) {
    const anchors = uniqueAnchors(a, b, length);
    if (anchors.length) return fillGaps(anchors, a, b);
  }
  return windowByWindow(a, b);
}

export function commonSubsequence(a: string[], b: string[]): Pairs {
  const shortest = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < shortest && a[head] === b[head]) head++;
  while (tail < shortest - head && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;

  const pairs = Array.from({ length: head }, (_, i): Pairs[number] => [i, i]);
  if (head + tail < shortest) {
    const [inA, inB] = [shared(a, b, head, a.length - tail), shared(b, a, head, b.length - tail)];
    const keys = (indexes: number[], all: string[]) => indexes.map((i) => all[i] as string);
    for (const [i, j] of middle(keys(inA, a), keys(inB, b))) pairs.push([inA[i] as number, inB[j] as number]);
  }
  for (let i = tail; i > 0; i--) pairs.push([a.length - i, b.length - i]);
  return pairs;
}
