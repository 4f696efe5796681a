// Where two pages are laid out differently, going by their boxes alone.

import { both, SIDES } from '../../model/sides.ts';
import type { PageNode } from '../../model/snapshot.ts';
import { differs } from '../layout/layout.ts';
import type { Matching } from '../layout/matching.ts';

const SLACK_PX = 0.5;

const isInk = ({ text, painted, resource, hidden, box }: PageNode) =>
  !!(text || painted || resource) && !hidden && box.width * box.height > 1;

/** Each names a node, and is the same under any condition. What was only pushed down gives none. */
export function layoutSigns(matching: Matching): Set<string> {
  const { trees } = matching;
  const signs = new Set<string>();
  let pushed = 0;
  for (const pair of matching.pairs) {
    const { production, test } = both((side) => trees[side].at(pair[side]));
    if (!isInk(production) && !isInk(test)) continue;
    const moved = test.box.y - production.box.y;
    const isOff = (['x', 'width', 'height'] as const).some((key) =>
      differs(production.box[key], test.box[key], SLACK_PX),
    );
    if (isOff || differs(moved, pushed, SLACK_PX) || production.hidden !== test.hidden) signs.add(`test ${test.key}`);
    pushed = moved;
  }
  for (const side of SIDES)
    for (const [index, node] of trees[side].nodes.entries())
      if (isInk(node) && !matching.isMatched(side, index)) signs.add(`${side} ${node.key}`);
  const sizes = both((side) => trees[side].snapshot.size);
  if (sizes.production.width !== sizes.test.width) signs.add('width');
  if (Math.abs(sizes.test.height - sizes.production.height - pushed) > 1) signs.add('height');
  return signs;
}
