const MAX_CELLS = 40_000;

/** Pairs items in order so that their scores add up to the most. A score of 0 or less means "never". */
export function pairUp<A, B>(a: A[], b: B[], score: (a: A, b: B) => number): [A, B][] {
  if (a.length * b.length > MAX_CELLS) {
    // Too many to weigh against each other: pair halves with halves.
    const [cutA, cutB] = [a.length >> 1, b.length >> 1];
    return [...pairUp(a.slice(0, cutA), b.slice(0, cutB), score), ...pairUp(a.slice(cutA), b.slice(cutB), score)];
  }
  const width = b.length + 1;
  const best = new Float64Array((a.length + 1) * width);
  const paired = new Uint8Array(best.length);
  const bestFrom = (i: number, j: number) => best[i * width + j] ?? 0;
  for (let i = a.length - 1; i >= 0; i--) {
    for (let j = b.length - 1; j >= 0; j--) {
      const own = score(a[i] as A, b[j] as B);
      const without = Math.max(bestFrom(i + 1, j), bestFrom(i, j + 1));
      const pairs = own > 0 && own + bestFrom(i + 1, j + 1) >= without;
      paired[i * width + j] = Number(pairs);
      best[i * width + j] = pairs ? own + bestFrom(i + 1, j + 1) : without;
    }
  }
  const pairs: [A, B][] = [];
  for (let i = 0, j = 0; i < a.length && j < b.length; ) {
    if (paired[i * width + j]) pairs.push([a[i++] as A, b[j++] as B]);
    else if (bestFrom(i + 1, j) >= bestFrom(i, j + 1)) i++;
    else j++;
  }
  return pairs;
}
