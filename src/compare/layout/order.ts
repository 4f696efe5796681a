import type { Side } from '../../model/sides.ts';
import type { Matching } from './matching.ts';

/** The nearest element, from `node` upwards, whose children are in another order on the other side. */
export function reorderedBy(matching: Matching, side: Side, node: number): number {
  const tree = matching.trees[side];
  const isReordered = (parent: number) => {
    const partners = tree.children(parent).flatMap((child) => matching.partnerOf(side, child) ?? []);
    return partners.some((partner, i) => partner < (partners[i - 1] ?? 0));
  };
  return tree.lineage(node).find(isReordered) ?? Math.max(0, tree.at(node).parent);
}
