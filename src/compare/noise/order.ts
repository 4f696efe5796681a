// Siblings that are shuffled. The test side's are put in production's order, so that each is still compared.
import { both, type Side } from '../../model/sides.ts';
import type { NodeKey } from '../../model/snapshot.ts';
import type { Match } from '../diff.ts';
import type { NodePair } from '../layout/matching.ts';
import { type Evidence, type Noise, type Reload, SetMap } from './evidence.ts';

const byProduction = (a: NodePair, b: NodePair) => a.production - b.production;

/** The children of each element whose order differs, as the test side has them. */
function* reordered({ trees, layout: { matching } }: Match): Generator<{ parent: NodePair; children: NodePair[] }> {
  for (const parent of matching.pairs) {
    const children = trees.test
      .children(parent.test)
      .flatMap((child) => matching.pairOf('test', child) ?? [])
      .filter(({ production }) => trees.production.contains(parent.production, production));
    if (children.some((child, i) => i > 0 && byProduction(children[i - 1] as NodePair, child) > 0))
      yield { parent, children };
  }
}

export class OrderEvidence implements Evidence {
  private readonly displaced = both(() => new Set<NodeKey>());
  /** For each of production's elements, the other orders of its children. */
  private readonly orders = new SetMap<NodeKey>();

  /** `rotates` tells whether a node shows other content from load to load, which may then turn up in any place. */
  constructor(private readonly rotates: (side: Side, key: NodeKey) => boolean) {}

  learn(reload: Reload) {
    const first = reload.trees.production;
    for (const { parent, children } of reordered(reload)) {
      const keys = first.keysOf(children.map(({ production }) => production));
      const before = children.toSorted(byProduction);
      for (const [i, key] of keys.entries()) if (before[i] !== children[i]) this.displaced[reload.side].add(key);
      if (reload.side === 'production') this.orders.add(first.at(parent.production).key, keys.join());
    }
  }

  keys(side: Side) {
    return this.displaced[side];
  }

  plan(match: Match): Noise[] {
    const { production, test } = match.trees;
    const moves = ({ test: child }: NodePair) =>
      this.displaced.test.has(test.at(child).key) ||
      test.keysOf(test.subtree(child)).some((key) => this.rotates('test', key));
    return [...reordered(match)].flatMap(({ parent, children }): Noise[] => {
      const order = production.keysOf(children.map((child) => child.production)).join();
      const loose = this.orders.get(production.at(parent.production).key)?.has(order)
        ? children
        : children.filter(moves);
      const sorted = loose.toSorted(byProduction);
      if (sorted.every((child, i) => child === loose[i])) return [];
      const { key } = test.at(parent.test);
      const edit = { kind: 'order' as const, node: key, children: test.keysOf(sorted.map((child) => child.test)) };
      return [{ aspect: 'order', side: 'test', key, edits: { test: [edit] } }];
    });
  }
}
