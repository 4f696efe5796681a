// Elements that only one side has.
import { area } from '../../model/geometry.ts';
import type { Side } from '../../model/sides.ts';
import type { Matching } from './matching.ts';

/** The topmost elements in which nothing at all has a partner. Neighbours are listed together. */
export function unmatchedOn(matching: Matching, side: Side): number[][] {
  const tree = matching.trees[side];
  const known = new Uint8Array(tree.nodes.length);
  for (const anchor of matching.anchors) known[anchor[side]] = 1;
  for (let node = tree.nodes.length - 1; node >= 0; node--) {
    if (matching.isMatched(side, node)) known[node] = 1;
    if (known[node] && node > 0) known[tree.at(node).parent] = 1;
  }
  const groups: number[][] = [];
  for (let node = 0; node < tree.nodes.length; node = known[node] ? node + 1 : tree.end(node)) {
    if (known[node] || tree.isText(node)) continue;
    const last = groups.at(-1);
    const previous = last?.at(-1) ?? 0;
    if (last && tree.end(previous) === node && tree.at(previous).parent === tree.at(node).parent) last.push(node);
    else groups.push([node]);
  }
  return groups;
}

/** Whether anything in it is drawn. */
export function isDrawn(matching: Matching, side: Side, root: number): boolean {
  const tree = matching.trees[side];
  return tree.subtree(root).some((node) => {
    const { hidden, box, text, painted, resource } = tree.at(node);
    return !hidden && area(box) > 0 && (text || painted || resource);
  });
}
