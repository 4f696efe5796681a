// Wrapping a word in a <span> moves the glyphs after it by 1/64 px, which repaints them. Nobody can see that.
import { shift } from '../../model/geometry.ts';
import { type Both, both } from '../../model/sides.ts';
import type { Glyph } from '../../model/snapshot.ts';
import type { Matching, NodePair } from '../layout/matching.ts';
import { commonSubsequence } from '../sequence.ts';

/** `node` is the run of text that it is in. */
export type PlacedGlyph = Glyph & { node: number };

const SLIVER_PX = 0.1;
/** Each run of text is rounded up to this, so a line of many runs drifts further. */
const LAYOUT_UNIT = 1 / 64;
const MAX_DRIFT_PX = 0.5;

const MAX_RUNS = 1500;

/** The runs of the blocks in which text was cut into other runs, or moved by a sliver. */
export function runsThatMayBeNudged(matching: Matching): Both<number[]> {
  const { trees, anchors } = matching;
  const isSuspect = (anchor: NodePair) => {
    const { production, test } = matching.boxesOf(anchor);
    const drift = Math.abs(production.x - test.x);
    return !matching.isMatched('test', anchor.test) || (drift > 0 && drift < MAX_DRIFT_PX);
  };
  const blocks = new Set(anchors.filter(isSuspect).map(({ test }) => trees.test.block(test)));
  const inBlocks = blocks.size
    ? anchors.filter(({ test }) => blocks.has(trees.test.block(test))).slice(0, MAX_RUNS)
    : [];
  return both((side) => [...new Set(inBlocks.map((anchor) => anchor[side]))].sort((a, b) => a - b));
}

/** The test side's glyphs that were only nudged. `rise` tells how far a node moved up or down as a whole. */
export function nudgedGlyphs(
  production: PlacedGlyph[],
  test: PlacedGlyph[],
  rise: (node: number) => number,
): PlacedGlyph[] {
  const keys = (glyphs: Glyph[]) => glyphs.map(({ character }) => character);
  const nudged: PlacedGlyph[] = [];
  let line = { y: Number.NaN, runs: 0, resplit: false };
  let previous: [PlacedGlyph, PlacedGlyph] | undefined;
  for (const [i, j] of commonSubsequence(keys(production), keys(test))) {
    const [before, after] = [production[i] as PlacedGlyph, test[j] as PlacedGlyph];
    if (Math.abs(after.y - line.y) > after.height / 2 || !previous) line = { y: after.y, runs: 0, resplit: false };
    const [newBefore, newAfter] = [previous?.[0].node !== before.node, previous?.[1].node !== after.node];
    line.runs += Number(newBefore || newAfter);
    // Boxes are rounded too, so a glyph after a new boundary may have moved without its box showing it.
    line.resplit ||= newBefore !== newAfter;
    previous = [before, after];

    const dx = Math.abs(after.x - before.x);
    const stayed = Math.abs(shift(before, 0, rise(after.node)).y - after.y) < SLIVER_PX;
    const sliver = Math.min(MAX_DRIFT_PX, SLIVER_PX + line.runs * LAYOUT_UNIT);
    if (before.look === after.look && stayed && dx < sliver && (dx > 0 || line.resplit)) nudged.push(after);
  }
  return nudged;
}
