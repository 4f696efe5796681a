import { ValueError } from './values.ts';

export interface Shard {
  /** From 1 to `count`. */
  index: number;
  count: number;
}

/** A job matrix on GitHub has no more jobs than this. */
const MOST_SHARDS = 256;

/** Reads `2/8`. Throws a ValueError. */
export function parseShard(written: string): Shard {
  const match = /^(\d+)\s*(?:\/|of)\s*(\d+)$/i.exec(written.normalize('NFKC'));
  if (!match) throw new ValueError('is not a shard. Write its number and how many there are, as in 2/8.');
  const [index, count] = [Number(match[1]), Number(match[2])];
  if (count < 1 || count > MOST_SHARDS) throw new ValueError(`needs from 1 to ${MOST_SHARDS} shards after the "/".`);
  if (index < 1 || index > count) {
    throw new ValueError(`is not among the shards, which are numbered from 1/${count} to ${count}/${count}.`);
  }
  return { index, count };
}
