// How many elements each container holds from load to load. Items that take turns do not make a list shorter.
import { groupBy } from '../../model/group-by.ts';
import { type Both, both, otherSide, type Side } from '../../model/sides.ts';
import type { NodeKey } from '../../model/snapshot.ts';
import type { Match } from '../diff.ts';
import type { NodePair } from '../layout/matching.ts';
import type { Tree } from '../tree.ts';
import { type Reload, SetMap } from './evidence.ts';

interface Contained {
  node: number;
  container: NodePair;
}

const countIn = (tree: Tree, node: number) =>
  tree.children(node).filter((child) => !tree.isText(child) && !tree.at(child).hidden).length;

export class ChildCounts {
  /** Those of later loads, where they are not that of the first. */
  private readonly others = both(() => new SetMap<NodeKey, number>());

  constructor(private readonly first: Both<Tree>) {}

  learn({ side, trees, layout }: Reload) {
    for (const pair of layout.matching.pairs) {
      const { production: before, test: now } = both((load) => countIn(trees[load], pair[load]));
      if (before !== now) this.others[side].add(trees.production.at(pair.production).key, now);
    }
  }

  /** Those of the varying elements that can go without hiding that one side always has more. */
  droppable<Own extends Contained>({ trees }: Match, varying: Both<Own[]>): Both<Own[]> {
    const byContainer = both((side) => groupBy(varying[side], ({ container }) => container.test));
    const toKeep = (side: Side, own: Own[]) => {
      const { container } = own[0] as Own;
      const keys = both((each) => trees[each].at(container[each]).key);
      const left = both(
        (each) => countIn(trees[each], container[each]) - (byContainer[each].get(container.test)?.length ?? 0),
      );
      const surplus = this.steadySurplus(side, keys);
      const lacking = surplus > 0 ? surplus - (left[side] - left[otherSide(side)]) : 0;
      return lacking > 0
        ? own.filter(({ node }) => trees[side].at(node).parent === container[side]).slice(-lacking)
        : [];
    };
    return both((side) => {
      const kept = new Set([...byContainer[side].values()].flatMap((own) => toKeep(side, own)));
      return varying[side].filter((each) => !kept.has(each));
    });
  }

  /** Production may come from a cache, so any number is chance where the test side's varies. */
  private steadySurplus(side: Side, keys: Both<NodeKey>): number {
    if (this.others.test.has(keys.test)) return 0;
    const counts = both((each) => {
      const node = this.first[each].indexOf(keys[each]);
      return [node === undefined ? 0 : countIn(this.first[each], node), ...(this.others[each].get(keys[each]) ?? [])];
    });
    return Math.min(...counts[side]) - Math.max(...counts[otherSide(side)]);
  }
}
