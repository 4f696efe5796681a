// Matches elements by the text they hold, as classes and wrappers are what refactors change.
import { area } from '../../model/geometry.ts';
import { groupBy } from '../../model/group-by.ts';
import { type Both, both, SIDES, type Side } from '../../model/sides.ts';
import type { PageNode } from '../../model/snapshot.ts';
import type { ContentComparison } from '../content.ts';
import { pairUp } from '../pair-up.ts';
import type { Hunk } from '../text/diff.ts';
import type { PageText } from '../text/page-text.ts';
import type { Tree } from '../tree.ts';
import { Matching, type NodePair } from './matching.ts';

function anchorsOf({ production, test }: Both<PageText>, { a, b }: Hunk, equal: boolean): NodePair[] {
  const [runsA, runsB] = [production.runsIn(a), test.runsIn(b)];
  const pairAt = (i: number, j: number) => {
    const [runA, runB] = [runsA[i], runsB[j]];
    return runA && runB ? [{ production: runA.node, test: runB.node }] : [];
  };
  if (!equal || a.end - a.start !== b.end - b.start) {
    return runsA.length === runsB.length ? runsA.flatMap((_, i) => pairAt(i, i)) : pairAt(0, 0);
  }
  const anchors: NodePair[] = [];
  for (let i = 0, j = 0; i < runsA.length && j < runsB.length; ) {
    anchors.push(...pairAt(i, j));
    const [endA, endB] = [(runsA[i]?.end ?? 0) - a.start, (runsB[j]?.end ?? 0) - b.start];
    if (endA <= endB) i++;
    if (endB <= endA) j++;
  }
  return anchors;
}

/** For each node a checksum of the anchors inside it, whatever their order; 0 for none. */
function signaturesOf(tree: Tree, anchored: number[]): Float64Array {
  const signatures = new Float64Array(tree.nodes.length);
  const add = (node: number, amount: number) => {
    signatures[node] = (signatures[node] ?? 0) + amount;
  };
  for (const [i, node] of anchored.entries())
    add(node, 1 + (Math.imul(Math.imul(i + 1, 0x9e3779b1) ^ (i >> 3), 0x85ebca6b) >>> 2));
  for (let node = tree.nodes.length - 1; node > 0; node--) add(tree.at(node).parent, signatures[node] ?? 0);
  return signatures;
}

const fileOf = (node: PageNode) => node.resource?.url?.replace(/^.*\//, '');

function sharedClasses({ classes: a = [] }: PageNode, { classes: b = [] }: PageNode): number {
  return a.length + b.length ? (2 * a.filter((name) => b.includes(name)).length) / (a.length + b.length) : 1;
}

function likeness(a: PageNode, b: PageNode): number {
  const near = (key: 'x' | 'width' | 'height') => Number(Math.abs(a.box[key] - b.box[key]) < 0.5);
  const same = (value: unknown, other: unknown) => Number(value !== undefined && value === other);
  return (
    2 * same(a.tag, b.tag) +
    3 * same(a.id, b.id) +
    2 * sharedClasses(a, b) +
    2 * same(fileOf(a), fileOf(b)) +
    same(a.label, b.label) +
    1.5 * Number(a.painted === b.painted) +
    Number(a.padded === b.padded) +
    (near('x') + near('width') + near('height')) / 2
  );
}

export function matchNodes(trees: Both<Tree>, { texts, diff }: ContentComparison): Matching {
  const matching = new Matching(trees);
  const seen = new Set<string>();
  for (const [hunks, equal] of [
    [diff.equal, true],
    [diff.moved, true],
    [diff.changed, false],
  ] as const) {
    for (const anchor of hunks.flatMap((hunk) => anchorsOf(texts, hunk, equal))) {
      const key = `${anchor.production} ${anchor.test}`;
      if (!seen.has(key)) matching.anchors.push(anchor);
      seen.add(key);
    }
  }
  const signatures = both((side) =>
    signaturesOf(
      trees[side],
      matching.anchors.map((anchor) => anchor[side]),
    ),
  );
  const free = (side: Side, nodes: Iterable<number>) =>
    [...nodes].filter((node) => !matching.isMatched(side, node) && !trees[side].isText(node));
  const holdsText = (side: Side, node: number) => trees[side].subtree(node).some((each) => trees[side].isText(each));

  function pairGroups<Key>(groups: Both<Map<Key, number[]>>, allowed: (production: number, test: number) => boolean) {
    for (const [key, own] of groups.production) {
      const score = (production: number, test: number) =>
        allowed(production, test) ? 0.1 + likeness(trees.production.at(production), trees.test.at(test)) : 0;
      for (const [production, test] of pairUp(own, groups.test.get(key) ?? [], score)) matching.pair(production, test);
    }
  }

  /** Keys each free node by the matched one before it, so that only nodes in the same place are weighed. */
  function byPlace(side: Side, nodes: Iterable<number>, isLandmark: (node: number) => boolean) {
    let landmark = -1;
    const places = new Map<number, number>();
    for (const node of nodes) {
      if (matching.isMatched(side, node) && isLandmark(node)) landmark = matching.pairOf(side, node)?.test ?? -1;
      places.set(node, landmark);
    }
    return groupBy(free(side, places.keys()), (node) => places.get(node));
  }

  function areKin(production: number, test: number): boolean {
    const [a, b] = [trees.production.at(production), trees.test.at(test)];
    if (a.resource?.kind !== b.resource?.kind) return false;
    // An element that is hidden or moved off the page has lost its text, so only its names can tell.
    if (a.hidden !== b.hidden || (a.floating && b.floating && !area(a.box) !== !area(b.box)))
      return a.tag === b.tag && (sharedClasses(a, b) >= 0.5 || (!!a.id && a.id === b.id));
    const anchored = both((side) => signatures[side][side === 'test' ? test : production] !== 0);
    if (anchored.production !== anchored.test || holdsText('production', production) !== holdsText('test', test))
      return false;
    const sameSize = Math.abs(a.box.width - b.box.width) + Math.abs(a.box.height - b.box.height) < 1;
    return anchored.test
      ? a.tag === b.tag && sharedClasses(a, b) > 0
      : a.tag === b.tag || (sameSize && a.box.height > 0);
  }

  if (trees.production.nodes.length && trees.test.nodes.length) matching.pair(0, 0);
  for (const { production, test } of matching.anchors) {
    if (signatures.production[production] === signatures.test[test]) matching.pair(production, test);
  }
  // Elements that hold the same text are a chain of wrappers on each side.
  const chains = both((side) => groupBy(free(side, trees[side].nodes.keys()), (node) => signatures[side][node]));
  for (const side of SIDES) chains[side].delete(0);
  pairGroups(chains, () => true);

  const pairChildren = () => {
    for (const test of trees.test.nodes.keys()) {
      const pair = matching.pairOf('test', test);
      const children = pair && both((side) => trees[side].children(pair[side]));
      if (!children || SIDES.some((side) => !free(side, children[side]).length)) continue;
      pairGroups(
        both((side) => byPlace(side, children[side], () => true)),
        areKin,
      );
    }
  };
  pairChildren();
  // What is left has no text, and other wrappers on each side.
  pairGroups(
    both((side) => byPlace(side, trees[side].nodes.keys(), (node) => trees[side].isText(node))),
    areKin,
  );
  return matching;
}
