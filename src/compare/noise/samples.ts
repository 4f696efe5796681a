// Lists whose items are drawn anew on each load, such as "you may also like". Their words cannot line them up, so their
// items are held against each other by place. The test side's get production's words, and are compared in all else.
import type { Edit } from '../../model/edit.ts';
import { type Both, both, SIDES, type Side } from '../../model/sides.ts';
import type { NodeKey } from '../../model/snapshot.ts';
import type { Match } from '../diff.ts';
import type { NodePair } from '../layout/matching.ts';
import { pairUp } from '../pair-up.ts';
import type { Tree } from '../tree.ts';
import { differByChance, type Evidence, type Noise, overwriting, type Reload, SetMap } from './evidence.ts';

/** Whether the run holds a word or a unit that the other side always has fewer of. */
type IsExclusive = (side: Side, text: string) => boolean;

const runsIn = (tree: Tree, item: number) => tree.subtree(item).filter((node) => tree.isText(node));
const wordsOf = (tree: Tree, item: number) =>
  runsIn(tree, item)
    .map((run) => tree.at(run).text)
    .join(' ');
const tagAround = (tree: Tree, run: number) => tree.at(tree.at(run).parent).tag;

/** The children of an element that holds like elements and nothing else. */
function itemsOf(trees: Both<Tree>, list: NodePair): Both<number[]> | undefined {
  const items = both((side) => trees[side].children(list[side]).filter((node) => !trees[side].at(node).hidden));
  const tags = new Set(SIDES.flatMap((side) => items[side].map((node) => trees[side].at(node).tag)));
  const isList =
    tags.size === 1 && SIDES.every((side) => items[side].length > 1 && !trees[side].isText(items[side][0] ?? 0));
  return isList ? items : undefined;
}

/** The runs that stand in the same place of the same item, and those that only one of the items has. */
function linedUp(trees: Both<Tree>, items: Both<number[]>): { pairs: NodePair[]; lone: Both<number[]> } {
  const count = Math.min(items.production.length, items.test.length);
  const runs = both((side) => items[side].slice(0, count).map((item) => runsIn(trees[side], item)));
  const likeness = (production: number, test: number) =>
    1 +
    Number(trees.production.at(production).text === trees.test.at(test).text) +
    Number(tagAround(trees.production, production) === tagAround(trees.test, test));
  const pairs = runs.production.flatMap((own, i) =>
    pairUp(own, runs.test[i] ?? [], likeness).map(([production, test]) => ({ production, test })),
  );
  const paired = both((side) => new Set(pairs.map((pair) => pair[side])));
  return { pairs, lone: both((side) => runs[side].flat().filter((run) => !paired[side].has(run))) };
}

export class SampleEvidence implements Evidence {
  /** For each sample, the tags around the runs that only some of its items have. */
  private readonly lists = both(() => new SetMap<NodeKey>());
  /** The other numbers of items. */
  private readonly lengths = both(() => new SetMap<NodeKey>());
  private readonly rewritten = both(() => new Set<NodeKey>());

  constructor(private readonly isExclusive: IsExclusive) {}

  learn({ side, trees, layout, content }: Reload) {
    if (!content.diff.changed.length) return;
    for (const list of layout.matching.pairs) {
      const items = itemsOf(trees, list);
      if (!items) continue;
      const words = both((load) => items[load].map((item) => wordsOf(trees[load], item)));
      const again = new Set(words.test);
      const { key } = trees.production.at(list.production);
      const isSample = 2 * words.production.filter((each) => !again.has(each)).length > words.production.length;
      if (!isSample && !this.lists[side].has(key)) continue;
      const { pairs, lone } = linedUp(trees, items);
      this.lists[side].set(key, this.lists[side].get(key) ?? new Set());
      for (const load of SIDES) for (const run of lone[load]) this.lists[side].add(key, tagAround(trees[load], run));
      if (items.production.length !== items.test.length) this.lengths[side].add(key, `${items.test.length}`);
      for (const pair of pairs) {
        const first = trees.production.at(pair.production);
        if (first.text !== trees.test.at(pair.test).text) this.rewritten[side].add(first.key);
      }
    }
  }

  keys(side: Side) {
    return this.rewritten[side];
  }

  /** Whether the node lies in a sample whose words still differ between the sides. */
  isUnsettled(match: Match, side: Side, key: NodeKey): boolean {
    const { trees, layout } = match;
    return trees[side].lineage(trees[side].indexOf(key) ?? 0).some((node) => {
      const list = layout.matching.pairOf(side, node);
      const isSample = list && SIDES.some((each) => this.lists[each].has(trees[each].at(list[each]).key));
      return isSample && wordsOf(trees.production, list.production) !== wordsOf(trees.test, list.test);
    });
  }

  plan(match: Match): Noise[] {
    const taken: NodePair[] = [];
    // The innermost first, as an outer list may differ only by what an inner one holds.
    return match.layout.matching.pairs.toReversed().flatMap((list) => {
      const items = this.sampleAt(match, list);
      if (!items || taken.some((inner) => match.trees.test.contains(list.test, inner.test))) return [];
      const noise = this.noiseIn(match, list, items);
      if (noise.length) taken.push(list);
      return noise;
    });
  }

  private sampleAt({ trees }: Match, list: NodePair): Both<number[]> | undefined {
    const keys = both((side) => trees[side].at(list[side]).key);
    const items = this.lists.test.has(keys.test) ? itemsOf(trees, list) : undefined;
    if (!items || items.production.length === items.test.length) return items;
    const lengths = both((side) => `${items[side].length}`);
    return differByChance(
      lengths,
      both((side) => this.lengths[side].get(keys[side])),
    )
      ? items
      : undefined;
  }

  private noiseIn({ trees }: Match, list: NodePair, items: Both<number[]>): Noise[] {
    const keys = both((side) => trees[side].at(list[side]).key);
    const { pairs, lone } = linedUp(trees, items);
    const isFree = (side: Side, node: number) => !this.isExclusive(side, wordsOf(trees[side], node));
    // Production may come from a cache, and so stand still.
    const varies = (side: Side, run: number) =>
      !this.lists[side].has(keys[side]) || this.rewritten[side].has(trees[side].at(run).key);
    const rewritten = pairs
      .filter((pair) => trees.production.at(pair.production).text !== trees.test.at(pair.test).text)
      .filter((pair) => SIDES.every((side) => varies(side, pair[side]) && isFree(side, pair[side])));
    const count = Math.min(items.production.length, items.test.length);
    const dropped = both((side) => {
      const tree = trees[side];
      const comesAndGoes = (run: number) => this.lists.test.get(keys.test)?.has(tagAround(tree, run));
      const aroundOnly = (run: number) =>
        tree.lineage(run).findLast((node) => tree.end(node) - node === tree.lineage(run).indexOf(node) + 1) ?? run;
      const parts = lone[side]
        .filter(comesAndGoes)
        .map(aroundOnly)
        .filter((node) => !tree.isText(node));
      return [...parts, ...items[side].slice(count)].filter((node) => isFree(side, node));
    });
    const drops = (side: Side) => trees[side].keysOf(dropped[side]).map((node): Edit => ({ kind: 'drop', node }));
    const edits = {
      production: drops('production'),
      test: [...drops('test'), ...rewritten.map((pair) => overwriting(trees, pair))],
    };
    const text = [...rewritten.map((pair) => pair.production), ...dropped.production]
      .map((node) => wordsOf(trees.production, node))
      .join('').length;
    return edits.production.length + edits.test.length
      ? [{ aspect: 'picture', side: 'test', key: keys.test, edits, hides: { text } }]
      : [];
  }
}
