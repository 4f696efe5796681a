// Which node of one side is which node of the other.
import { type Box, shift } from '../../model/geometry.ts';
import { type Both, both, otherSide, type Side } from '../../model/sides.ts';
import type { Tree } from '../tree.ts';

export type NodePair = Both<number>;

export class Matching {
  /** Runs of text that show the same words, or that replace each other. A run may be in several. */
  readonly anchors: NodePair[] = [];
  private readonly partners: Both<Int32Array>;

  constructor(readonly trees: Both<Tree>) {
    this.partners = both((side) => new Int32Array(trees[side].nodes.length).fill(-1));
  }

  pair(production: number, test: number) {
    this.partners.production[production] = test;
    this.partners.test[test] = production;
  }

  partnerOf(side: Side, node: number): number | undefined {
    const partner = this.partners[side][node] ?? -1;
    return partner < 0 ? undefined : partner;
  }

  isMatched(side: Side, node: number): boolean {
    return this.partnerOf(side, node) !== undefined;
  }

  pairOf(side: Side, node: number): NodePair | undefined {
    const partner = this.partnerOf(side, node);
    if (partner === undefined) return undefined;
    return side === 'test' ? { production: partner, test: node } : { production: node, test: partner };
  }

  /** In the test side's order. */
  get pairs(): NodePair[] {
    return this.trees.test.nodes.flatMap((_, node) => this.pairOf('test', node) ?? []);
  }

  boxesOf(pair: NodePair): Both<Box> {
    return both((side) => this.trees[side].at(pair[side]).box);
  }

  /** Where a box of `node` would be on the other side, going by the nearest matched content above it. */
  project(side: Side, node: number, box = this.trees[side].at(node).box): Box {
    for (let each = node; each >= 0; each--) {
      const partner = this.partnerOf(side, each);
      const own = this.trees[side].at(each).box;
      if (partner === undefined || !own.height || own.x >= box.x + box.width + 1 || own.x + own.width < box.x) continue;
      const other = this.trees[otherSide(side)].at(partner).box;
      const endsAbove = own.y + own.height <= box.y + 1;
      return shift(box, 0, other.y - own.y + (endsAbove ? other.height - own.height : 0));
    }
    return box;
  }
}
