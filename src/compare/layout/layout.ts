// How matched nodes have moved. Nodes are named by their index on the test side.
import { area, type Box, bottom, contains, inflate, roundOut, union } from '../../model/geometry.ts';
import { type Both, both, SIDES } from '../../model/sides.ts';
import type { Tree } from '../tree.ts';
import type { Matching } from './matching.ts';
import { unmatchedOn } from './unmatched.ts';

/** Smaller differences are rounding. */
export const EPSILON = 0.05;

export const differs = (a: number, b: number, tolerance = EPSILON) => Math.abs(a - b) > tolerance;

export const topShift = ({ production, test }: Both<Box>) => test.y - production.y;
export const bottomShift = ({ production, test }: Both<Box>) => bottom(test) - bottom(production);

export class Layout {
  readonly tree: Tree;
  /** The topmost elements that only one side has, neighbours together. */
  readonly unmatched: Both<number[][]>;
  /** The nearest descendants that take up space on both sides. */
  private readonly kids = new Map<number, number[]>();
  private readonly inks = new Map<number, Both<Box>>();
  private readonly rigid = new Set<number>();

  constructor(readonly matching: Matching) {
    this.tree = matching.trees.test;
    this.unmatched = both((side) => unmatchedOn(matching, side));
    const holders: number[] = [];
    for (const [node, { parent }] of this.tree.nodes.entries()) {
      const holder = holders[parent] ?? 0;
      const counts =
        node === 0 || (matching.isMatched('test', node) && SIDES.every((side) => area(this.boxes(node)[side]) > 0));
      holders[node] = counts ? node : holder;
      if (counts) this.kids.set(node, []);
      if (counts && node > 0) this.kidsOf(holder).push(node);
    }
    for (const node of [...this.kids.keys()].reverse()) this.measure(node);
  }

  /** Those that take up space on both sides, parents first. */
  get nodes(): number[] {
    return [...this.kids.keys()];
  }

  has(node: number): boolean {
    return this.kids.has(node);
  }

  kidsOf(node: number): number[] {
    return this.kids.get(node) ?? [];
  }

  /** The root's are those of the whole pages. */
  boxes(node: number): Both<Box> {
    const { trees } = this.matching;
    if (node === 0) return both((side) => ({ x: 0, y: 0, ...trees[side].snapshot.size }));
    return this.matching.boxesOf(this.matching.pairOf('test', node) ?? { production: 0, test: 0 });
  }

  /** Around all that can be seen of it. Margin that becomes padding changes a box, but not this. */
  ink(node: number): Both<Box> | undefined {
    return this.inks.get(node);
  }

  /** It moved up or down as one piece, if at all. */
  isRigid(node: number): boolean {
    return this.rigid.has(node);
  }

  /** Its own box can be seen, not only what is in it. */
  showsItsBox(node: number): boolean {
    const pair = this.matching.pairOf('test', node);
    if (node === 0 || !pair) return true;
    return SIDES.some((side) => {
      const { painted, resource, text, hidden } = this.matching.trees[side].at(pair[side]);
      return !hidden && (painted || resource || text);
    });
  }

  /** The smallest element that holds the whole region. */
  elementUnder(region: Box): number {
    const { tree } = this;
    const holds = (node: number) =>
      !tree.isText(node) && !tree.at(node).hidden && contains(inflate(roundOut(tree.at(node).box), 2), region);
    const candidates = this.nodes.filter(holds);
    return candidates.reduce(
      (best, node) => (area(tree.at(node).box) <= area(tree.at(best).box) ? node : best),
      candidates[0] ?? 0,
    );
  }

  isDisplacedSideways(node: number): boolean {
    const { production, test } = this.boxes(node);
    return differs(production.x, test.x, 0.1) || differs(production.width, test.width, 0.1);
  }

  private holdsUnmatchedText(node: number): boolean {
    const pair = this.matching.pairOf('test', node);
    return SIDES.every((side) => {
      const tree = this.matching.trees[side];
      return (
        pair && tree.children(pair[side]).some((child) => tree.isText(child) && !this.matching.isMatched(side, child))
      );
    });
  }

  private measure(node: number) {
    const boxes = this.boxes(node);
    const kids = this.kidsOf(node);
    const dy = topShift(boxes);
    const carried = (kid: number) => this.isRigid(kid) && !differs(topShift(this.boxes(kid)), dy);
    if (!differs(dy, bottomShift(boxes)) && kids.every(carried)) this.rigid.add(node);

    const inks = kids.flatMap((kid) => (this.tree.at(kid).floating ? [] : (this.ink(kid) ?? [])));
    if (this.showsItsBox(node) || this.holdsUnmatchedText(node)) this.inks.set(node, boxes);
    else if (inks.length)
      this.inks.set(
        node,
        both((side) => inks.map((ink) => ink[side]).reduce(union)),
      );
  }
}
