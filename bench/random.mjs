import { createHash } from 'node:crypto';

/** Random choices that depend on `seed` alone. */
export function randomFrom(seed) {
  let draws = 0;
  const below = (limit) => createHash('sha256').update(`${seed}/${draws++}`).digest().readUInt32BE() % limit;
  return { below, pick: (items) => (items.length ? items[below(items.length)] : undefined) };
}
