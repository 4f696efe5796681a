/**
 * How many more times each side must show a difference, by reloads or fetches, before it counts as steady. Something
 * with two faces shows each side its own in the first load and all of these one time in 128.
 */
export const STEADY_REPEATS = 3;
