// How many elements each parent holds from load to load. Items that take turns do not make a list shorter.
import { groupBy } from '../../model/group-by.ts';
import { type Both, both, otherSide, type Side } from '../../model/sides.ts';
import type { NodeKey } from '../../model/snapshot.ts';
import type { Match } from '../diff.ts';
import type { NodePair } from '../layout/matching.ts';
import type { Tree } from '../tree.ts';
import { type Reload, SetMap } from './evidence.ts';

const countIn = (tree: Tree, node: number) =>
  tree.children(node).filter((child) => !tree.isText(child) && !tree.at(child).hidden).length;

export class ChildCounts {
  /** Those of later loads, where they are not that of the first. */
  private readonly others = both(() => new SetMap<NodeKey, number>());

  constructor(private readonly first: Match) {}

  learn({ side, trees, layout }: Reload) {
    for (const pair of layout.matching.pairs) {
      const { production: before, test: now } = both((load) => countIn(trees[load], pair[load]));
      if (before !== now) this.others[side].add(trees.production.at(pair.production).key, now);
    }
  }

  /** Those of the varying elements that can go without hiding that one side always has more. */
  droppable(trees: Both<Tree>, varying: Both<number[]>): Both<number[]> {
    const { first } = this;
    const spareCount = (side: Side, parent: number) => {
      // Edits may have taken away the words that parents are matched by.
      const pair = first.layout.matching.pairOf(side, first.trees[side].indexOf(trees[side].at(parent).key) ?? -1);
      const surplus = pair ? this.steadySurplus(side, pair) : 0;
      if (!pair || surplus <= 0) return Number.POSITIVE_INFINITY;
      const other = otherSide(side);
      const twin = trees[other].indexOf(first.trees[other].at(pair[other]).key);
      const going = (holder: number) => varying[other].filter((node) => trees[other].contains(holder, node)).length;
      const left = twin === undefined ? 0 : countIn(trees[other], twin) - going(twin);
      return Math.max(0, countIn(trees[side], parent) - left - surplus);
    };
    return both((side) =>
      [...groupBy(varying[side], (node) => trees[side].at(node).parent)].flatMap(([parent, own]) =>
        own.slice(0, spareCount(side, parent)),
      ),
    );
  }

  /** Production may come from a cache, so any number is chance where the test side's varies. */
  private steadySurplus(side: Side, parents: NodePair): number {
    const { trees } = this.first;
    const others = both((each) => this.others[each].get(trees[each].at(parents[each]).key));
    if (others.test) return 0;
    const counts = both((each) => [countIn(trees[each], parents[each]), ...(others[each] ?? [])]);
    return Math.min(...counts[side]) - Math.max(...counts[otherSide(side)]);
  }
}
