// Which node of one accessibility tree is which of the other. They are known by what they hold, so wrappers do not count.
import { area } from '../../model/geometry.ts';
import { groupBy } from '../../model/group-by.ts';
import type { Accessibility, AccessibleNode } from '../../model/markup.ts';
import { type Both, both, otherSide, SIDES, type Side } from '../../model/sides.ts';
import type { Matching, NodePair } from '../layout/matching.ts';
import type { Tree } from '../tree.ts';
import { pairBy } from './pair-by.ts';

export interface Placed extends AccessibleNode {
  side: Side;
  /** In that side's tree. */
  index: number;
  /** What it holds of the content that both sides show. */
  held?: Held;
}

/** The first and the last, by their place in `shared`. */
interface Held {
  from: number;
  to: number;
  /** Some of it is unchanged. */
  isKept: boolean;
}

export interface AccessiblePairs {
  pairs: Both<Placed>[];
  left: Both<Placed[]>;
  /** The runs of text and the pictures and controls that both sides show. */
  shared: NodePair[];
  /** For each node of a tree, the outermost element that keeps it from screen readers, or -1. */
  concealers: Both<Int32Array>;
}

/** Spaces come and go with wrappers, the case with `text-transform`, and icon fonts say nothing. */
export const plainName = (name: string) =>
  name
    .replace(/[\s\p{Co}\p{Cf}]/gu, '')
    .normalize('NFKC')
    .toLowerCase();

function sharedContent({ trees, anchors, pairs }: Matching): NodePair[] {
  const isLeaf = (tree: Tree, index: number) => {
    const { resource, tag } = tree.at(index);
    const isWhole = resource || /^(input|select|textarea|iframe)$/.test(tag) || tree.end(index) === index + 1;
    return isWhole && !tree.isText(index) && tree.isInSight(index);
  };
  const leaves = pairs.filter((pair) => SIDES.every((side) => isLeaf(trees[side], pair[side])));
  return [...anchors, ...leaves].sort((a, b) => a.production - b.production || a.test - b.test);
}

function heldBy(trees: Both<Tree>, side: Side, shared: NodePair[]): (Held | undefined)[] {
  const tree = trees[side];
  const held = new Array<Held | undefined>(tree.nodes.length);
  const add = (index: number, more: Held) => {
    const { from, to, isKept } = held[index] ?? more;
    held[index] = { from: Math.min(from, more.from), to: Math.max(to, more.to), isKept: isKept || more.isKept };
  };
  for (const [place, pair] of shared.entries()) {
    const { production = '', test = '' } = both((each) => trees[each].at(pair[each]).text);
    add(pair[side], { from: place, to: place, isKept: production.includes(test) || test.includes(production) });
  }
  for (let index = tree.nodes.length - 1; index > 0; index--) {
    const own = held[index];
    if (own) add(tree.at(index).parent, own);
  }
  return held;
}

function outermost(tree: Tree, isMarked: (index: number) => boolean): Int32Array {
  const found = new Int32Array(tree.nodes.length);
  for (const [index, { parent }] of tree.nodes.entries()) {
    const above = found[parent] ?? -1;
    found[index] = above < 0 && isMarked(index) ? index : above;
  }
  return found;
}

const overlap = (a?: Held, b?: Held) => !!a && !!b && a.from <= b.to && b.from <= a.to;

/** `noisy` has the keys of the elements that vary, which are left out with all that they hold. */
export function pairAccessible(
  matching: Matching,
  accessibility: Both<Accessibility>,
  noisy: Both<Set<number>>,
): AccessiblePairs {
  const { trees } = matching;
  const leftOut = both((side) =>
    outermost(trees[side], (index) => {
      const { ignored, key } = trees[side].at(index);
      const partner = matching.partnerOf(side, index);
      const other = otherSide(side);
      return (
        !!ignored || noisy[side].has(key) || (partner !== undefined && noisy[other].has(trees[other].at(partner).key))
      );
    }),
  );
  const shared = sharedContent(matching).filter((pair) => SIDES.every((side) => leftOut[side][pair[side]] === -1));
  const placed = both((side) => {
    const held = heldBy(trees, side, shared);
    return accessibility[side].nodes
      .flatMap((node): Placed[] => {
        const index = trees[side].indexOf(node.key);
        return index === undefined || leftOut[side][index] !== -1 ? [] : [{ ...node, side, index, held: held[index] }];
      })
      .sort((a, b) => a.index - b.index);
  });

  const content = ({ held }: Placed) => held && `${held.from} ${held.to}`;
  const element = ({ side, index }: Placed) => matching.pairOf(side, index)?.test;
  const spoken = ({ role, name, level }: Placed) => `${role} ${level} ${plainName(name)}`;
  const counts = both((side) => groupBy(placed[side], spoken));
  const box = ({ side, index }: Placed) => trees[side].at(index).box;
  const unseen = (node: Placed) => !node.held && !trees[node.side].isInSight(node.index);
  const { pairs, left } = pairBy(placed, [
    (node) => node.held && `${content(node)} ${spoken(node)}`,
    (node) => node.held && area(box(node)) > 0 && `${content(node)} ${node.role} ${JSON.stringify(box(node))}`,
    (node) => !!node.name && SIDES.every((side) => counts[side].get(spoken(node))?.length === 1) && spoken(node),
    (node) => node.held && `${content(node)} ${node.role}`,
    (node) => !node.held && spoken(node),
    (node) => element(node) !== undefined && `${element(node)} ${node.role}`,
    (node) => node.held && `${node.held.from} ${node.role}`,
    (node) => node.held && `${node.held.to} ${node.role}`,
    (node) => !!node.held?.isKept && content(node),
    (node) => unseen(node) && !!node.name && plainName(node.name),
    (node) => unseen(node) && node.role,
  ]);
  // One link may have become two.
  const links = both((side) => placed[side].filter(({ role }) => role === 'link'));
  const isSplit = ({ side, role, held }: Placed) =>
    role === 'link' && links[otherSide(side)].some((each) => overlap(each.held, held));
  return {
    pairs: pairs.sort((a, b) => a.production.index - b.production.index),
    left: both((side) => left[side].filter((node) => !isSplit(node))),
    shared,
    concealers: both((side) => {
      const keys = new Set(accessibility[side].concealed);
      return outermost(trees[side], (index) => keys.has(trees[side].at(index).key));
    }),
  };
}
