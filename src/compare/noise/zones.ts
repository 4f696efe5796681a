// A block whose whole content is drawn by chance, such as "you may also like", cannot be lined up piece by piece.
import type { Side } from '../../model/sides.ts';
import type { Analysis } from '../analysis.ts';
import type { Cause } from '../explain/cause.ts';
import type { NodePair } from '../layout/matching.ts';
import type { Variation } from './variation.ts';

const VARYING_SHARE = 0.6;

/** The smallest matched element that holds all of the varying block around `node`, and no real change of text. */
export function zoneAround(
  { trees, content, layout }: Analysis,
  variation: Variation,
  side: Side,
  node: number,
  real: Cause[],
): NodePair | undefined {
  const tree = trees[side];
  const text = content.texts[side];
  const varying = new Set([...variation.tokens].map((offset) => text.nodeAt(offset)));
  const holdsRealText = (outer: number) =>
    real.some(
      (cause) =>
        cause.kind === 'text' && cause.placed.change.kind === 'changed' && tree.contains(outer, cause.nodes[side]),
    );
  let members: number[] = [];
  for (const ancestor of tree.lineage(node)) {
    const runs = tree.subtree(ancestor).filter((each) => tree.isText(each));
    const length = (list: number[]) => list.reduce((sum, each) => sum + (tree.at(each).text?.length ?? 0), 0);
    const lively = runs.filter((each) => varying.has(each));
    if (length(lively) < VARYING_SHARE * length(runs) || holdsRealText(ancestor)) break;
    members = lively;
  }
  const [first] = members;
  if (first === undefined) return undefined;
  const holder = tree.element(tree.commonAncestor(first, members.at(-1) ?? first));
  const zone = layout.matching.pairOf(side, holder);
  return zone && !/^(html|body)$/.test(tree.at(holder).tag) ? zone : undefined;
}
