// Elements that come and go, or take turns in one place. They are taken out of the layout.
import { area } from '../../model/geometry.ts';
import { groupBy } from '../../model/group-by.ts';
import { type Both, both, otherSide, SIDES, type Side } from '../../model/sides.ts';
import type { NodeKey } from '../../model/snapshot.ts';
import type { Match } from '../diff.ts';
import type { NodePair } from '../layout/matching.ts';
import type { Tree } from '../tree.ts';
import { ChildCounts } from './child-counts.ts';
import { Counter, type Evidence, type Noise, type Progress, type Reload, SetMap } from './evidence.ts';

/** An element that the other page has nothing like, nor anything in it. */
interface Lone {
  node: number;
  container: NodePair;
  /** Names the container, and the last thing before it there that both pages have. */
  place: string;
}

export interface OtherEvidence {
  /** Whether the node shows other words or another picture from load to load. */
  rotates(side: Side, key: NodeKey): boolean;
  holdLastExclusiveText(match: Match, side: Side, roots: number[]): boolean[];
  progress: Progress;
}

const kindOf = (tree: Tree, node: number) => [tree.at(node).tag, ...(tree.at(node).classes ?? [])].join('.');

const textIn = (tree: Tree, node: number) =>
  tree
    .subtree(node)
    .flatMap((each) => tree.at(each).text ?? [])
    .join(' ');

const likenessOf = (tree: Tree, node: number) =>
  JSON.stringify([
    kindOf(tree, node),
    Math.round(tree.at(node).box.width),
    textIn(tree, node),
    tree.subtree(node).flatMap((each) => tree.at(each).resource?.digest ?? []),
  ]);

function lonesOn({ trees, layout: { matching } }: Match, side: Side): Lone[] {
  const tree = trees[side];
  const twinOf = (node: number) => {
    const pair = matching.pairOf(side, node);
    return pair && trees.production.at(pair.production).tag === trees.test.at(pair.test).tag ? pair : undefined;
  };
  const holdsTwin = new Uint8Array(tree.nodes.length);
  for (let node = tree.nodes.length - 1; node > 0; node--) {
    if (holdsTwin[node] || (!tree.isText(node) && twinOf(node))) holdsTwin[node] = holdsTwin[tree.at(node).parent] = 1;
  }
  const lones: Lone[] = [];
  const lastTwins = new Map<number, number>();
  for (let node = 1; node < tree.nodes.length; node = holdsTwin[node] ? node + 1 : tree.end(node)) {
    const { parent, hidden } = tree.at(node);
    if (holdsTwin[node]) lastTwins.set(parent, twinOf(node)?.test ?? -1);
    if (holdsTwin[node] || hidden || tree.isText(node)) continue;
    const container = tree.lineage(parent).map(twinOf).find(Boolean) ?? both(() => 0);
    // What a style hides on one page is that style's doing.
    const isShown = SIDES.every((each) => !trees[each].at(container[each]).hidden);
    if (isShown && tree.subtree(node).some((each) => area(tree.at(each).box) > 0))
      lones.push({ node, container, place: `${container.test} ${lastTwins.get(parent)}` });
  }
  return lones;
}

export class PresenceEvidence implements Evidence {
  private readonly absences = both(() => new Counter<NodeKey>());
  /** For each container, the kinds of element that came or went in it, and just what came. */
  private readonly kinds = both(() => new SetMap<NodeKey>());
  private readonly arrivals = both(() => new SetMap<NodeKey>());
  private readonly childCounts: ChildCounts;

  constructor(
    first: Match,
    private readonly others: OtherEvidence,
  ) {
    this.childCounts = new ChildCounts(first);
  }

  learn(reload: Reload) {
    const { side, trees } = reload;
    this.childCounts.learn(reload);
    for (const load of SIDES) {
      for (const { node, container } of lonesOn(reload, load)) {
        const { key } = trees.production.at(container.production);
        this.kinds[side].add(key, kindOf(trees[load], node));
        if (load === 'test') this.arrivals[side].add(key, likenessOf(trees.test, node));
        else this.absences[side].add(trees.production.at(node).key);
      }
    }
  }

  keys(side: Side) {
    return this.absences[side].keys();
  }

  plan(match: Match): Noise[] {
    const lones = both((side) => lonesOn(match, side));
    const held = both((side) =>
      this.others.holdLastExclusiveText(
        match,
        side,
        lones[side].map(({ node }) => node),
      ),
    );
    const isFree = (side: Side, lone: Lone) => !held[side][lones[side].indexOf(lone)];
    const counts = both((side) =>
      groupBy(lones[side], ({ node, container }) => `${container.test} ${kindOf(match.trees[side], node)}`),
    );
    const test = lones.test.filter((lone) => {
      const { varies, otherShowsIt } = this.recordOf(match, 'test', lone, counts);
      return (varies || otherShowsIt) && isFree('test', lone);
    });
    const production = lones.production.filter((lone) => {
      const { varies, absences, otherShowsIt, otherHasItsKind } = this.recordOf(match, 'production', lone, counts);
      const takesTurns = test.some(({ place }) => place === lone.place);
      // Production may come from a cache. Otherwise, what it mostly shows and the test side never does is missing there.
      if (!varies) return otherShowsIt || takesTurns;
      return (
        (otherShowsIt || otherHasItsKind || takesTurns || this.others.progress.isRare(absences)) &&
        isFree('production', lone)
      );
    });
    const dropped = this.childCounts.droppable(
      match.trees,
      both((side) => ({ production, test })[side].map(({ node }) => node)),
    );
    return SIDES.flatMap((side) =>
      dropped[side].map((node): Noise => {
        const { key, box } = match.trees[side].at(node);
        const hides = side === 'test' ? {} : { text: textIn(match.trees[side], node).length, picture: area(box) };
        return { aspect: 'presence', side, key, edits: { [side]: [{ kind: 'drop', node: key }] }, hides };
      }),
    );
  }

  private recordOf({ trees }: Match, side: Side, { node, container }: Lone, counts: Both<Map<string, Lone[]>>) {
    const [tree, other] = [trees[side], otherSide(side)];
    const kind = kindOf(tree, node);
    const holders = both((each) => trees[each].at(container[each]).key);
    const comesAndGoes = both((each) => !!this.kinds[each].get(holders[each])?.has(kind));
    // Two samples from one list share some items, which leaves as many over on each side.
    const left = both((each) => counts[each].get(`${container.test} ${kind}`)?.length);
    const otherHasItsKind = comesAndGoes[other] || left.production === left.test;
    const absences = this.absences[side].get(tree.at(node).key) ?? 0;
    const rotates = tree.keysOf(tree.subtree(node)).some((key) => this.others.rotates(side, key));
    return {
      absences,
      otherHasItsKind,
      varies: absences > 0 || (rotates && (comesAndGoes[side] || otherHasItsKind)),
      otherShowsIt: !!this.arrivals[other].get(holders[other])?.has(likenessOf(tree, node)),
    };
  }
}
