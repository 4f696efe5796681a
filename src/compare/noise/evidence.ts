// What the ways of varying have in common. Each learns from reloads, and plans edits for just what it saw vary.
import type { Edit } from '../../model/edit.ts';
import type { Inspector } from '../../model/open-page.ts';
import type { Both, Side } from '../../model/sides.ts';
import type { NodeKey } from '../../model/snapshot.ts';
import type { Match } from '../diff.ts';
import type { Aspect } from '../difference.ts';
import type { VisualComparison } from '../visual.ts';

export const MAX_RELOADS = 7;

/** What other loads merely did without may be a steady thing that comes and goes, unless it hardly ever comes back. */
export const isOneOfMany = (absences = 0) => absences >= MAX_RELOADS - 1;

export class Progress {
  /** How many times both sides have been loaded again. */
  reloads = 0;

  get isLast() {
    return this.reloads >= MAX_RELOADS;
  }

  /** Whether production did without a thing so often that the test side may never have shown it by chance. */
  isRare(absences: number) {
    return this.isLast && 2 * absences > this.reloads + 1;
  }
}

export interface OpenMatch extends Match {
  inspectors: Both<Inspector>;
}

/** One side against itself: its first load stands in production's place, and a later one in the test side's. */
export interface Reload extends OpenMatch {
  side: Side;
  visual?: VisualComparison;
}

export interface Noise {
  aspect: Aspect;
  /** The element that it is listed under. */
  side: Side;
  key: NodeKey;
  edits: Partial<Both<Edit[]>>;
  /** How many of production's characters and pixels it takes out of the comparison. */
  hides?: { text?: number; picture?: number };
}

export interface Evidence {
  learn(reload: Reload): void | Promise<void>;
  /** The nodes that were seen to vary. */
  keys(side: Side): Iterable<NodeKey>;
  /** `match` is the two sides as they are now, with the edits so far. */
  plan(match: OpenMatch): Noise[] | Promise<Noise[]>;
}

/**
 * Whether two values differ by chance, given the other values that each side was seen to have. Production may stand
 * still because it is cached. The test side may only stand still at a value that production shows too.
 */
export const differByChance = (values: Both<string>, others: Both<ReadonlySet<string> | undefined>) =>
  values.production !== values.test && (!!others.test?.size || !!others.production?.has(values.test));

/** A set for each key. */
export class SetMap<Key, Value = string> extends Map<Key, Set<Value>> {
  add(key: Key, value: Value) {
    this.set(key, (this.get(key) ?? new Set<Value>()).add(value));
  }
}

export class Counter<Key> extends Map<Key, number> {
  add(key: Key, amount = 1) {
    this.set(key, (this.get(key) ?? 0) + amount);
  }
}

/** Gives the test side's run all the words of production's. */
export function overwriting(trees: Match['trees'], runs: Both<number>): Edit {
  const { key, text = '' } = trees.test.at(runs.test);
  return {
    kind: 'text',
    node: key,
    from: 0,
    to: text.replace(/\s/g, '').length,
    text: trees.production.at(runs.production).text ?? '',
  };
}
