/** Makes `Math.random` a 32-bit xorshift sequence, so that both sides draw the same numbers. `crypto` is left alone. */
export function seedRandom(seed: number) {
  let state = seed | 1;
  const next = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return state >>> 0;
  };
  Math.random = () => (next() * 2 ** 21 + (next() >>> 11)) / 2 ** 53;
}
