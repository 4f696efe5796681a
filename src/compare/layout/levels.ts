// The rows at which the two pictures must be set level, so that what merely moved stands beside itself.
import { area, type Box, bottom } from '../../model/geometry.ts';
import { type Both, both, SIDES } from '../../model/sides.ts';
import { differs, type Layout, topShift } from './layout.ts';

/** The search is quadratic, and the smaller blocks decide nothing. */
const MOST_BLOCKS = 500;
const MOST_LEVELS = 40;

/** The outermost parts that moved in one piece, if at all. */
function rigidBlocks(layout: Layout): Both<Box>[] {
  const blocks: Both<Box>[] = [];
  const nodes = [0];
  for (const node of nodes) {
    const ink = layout.ink(node);
    if (!layout.isRigid(node)) for (const kid of layout.kidsOf(node)) nodes.push(kid);
    else if (ink && !layout.tree.at(node).floating) blocks.push(ink);
  }
  return blocks;
}

interface Chain {
  block: Both<Box>;
  area: number;
  above?: Chain;
}

/** Neighbours in a row may follow each other if they moved alike. */
const follows = (block: Both<Box>, above: Both<Box>) =>
  !differs(topShift(block), topShift(above), 1) || SIDES.every((side) => block[side].y >= bottom(above[side]) - 1);

const largest = (chains: Chain[]) =>
  chains.reduce<Chain | undefined>((best, chain) => (best && best.area >= chain.area ? best : chain), undefined);

/** Where columns moved differently, only one can be level: that with the most area. */
function longestChain(blocks: Both<Box>[]): Both<Box>[] {
  const chains: Chain[] = [];
  for (const block of blocks.toSorted((a, b) => a.test.y - b.test.y)) {
    const above = largest(chains.filter((chain) => follows(block, chain.block)));
    chains.push({ block, above, area: area(block.test) + (above?.area ?? 0) });
  }
  const chosen: Both<Box>[] = [];
  for (let chain = largest(chains); chain; chain = chain.above) chosen.unshift(chain.block);
  return chosen;
}

/** From the top down. Nothing if the sides are level as they are. */
export function levelsOf(layout: Layout): Both<number>[] | undefined {
  const blocks = rigidBlocks(layout)
    .sort((a, b) => area(b.test) - area(a.test))
    .slice(0, MOST_BLOCKS);
  const levels: Both<number>[] = [];
  for (const block of longestChain(blocks)) {
    const last = levels.at(-1) ?? { production: 0, test: 0 };
    const level = both((side) => Math.round(block[side].y));
    const isBelow = SIDES.every((side) => level[side] >= last[side]);
    if (isBelow && differs(topShift(block), last.test - last.production, 1)) levels.push(level);
  }
  return levels.length ? levels.slice(0, MOST_LEVELS) : undefined;
}
