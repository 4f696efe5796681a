// What is newly broken on the test side, whatever caused it.
import { area, type Box, bottom, contains, inflate, intersection, overlaps, right } from '../model/geometry.ts';
import type { BreakageKind } from '../model/report.ts';
import { type Both, both, type Side } from '../model/sides.ts';
import { contrastIn } from './contrast.ts';
import type { Matching, NodePair } from './layout/matching.ts';
import type { VisualComparison } from './visual.ts';

export interface Damage {
  kind: Exclude<BreakageKind, 'unclickable'>;
  /** On the test side: the victim, and what overlaps or covers it. */
  node: number;
  culprit?: number;
}

const CONTROL = /^(a|button|input|select|textarea|summary)$/;
const MAX_WEIGHED = 400;
/** WCAG's least ratio, for large text. A shade that only just crosses it has broken nothing. */
const CONTRAST = { least: 3, fall: 1.5 };

const isMarked = (visual: VisualComparison | undefined, box: Box) =>
  !!visual?.result.regions.some((region) => overlaps(inflate(region, 8), box));

/** Lines set close together overlap a little without touching. */
function collide(a: Box, b: Box): boolean {
  const shared = intersection(a, b);
  return shared.width > 4 && shared.height > 0.4 * Math.min(a.height, b.height, 24);
}

function overlappedText(matching: Matching, runs: number[]): Damage[] {
  const { production, test } = matching.trees;
  const earlier = new Map(matching.anchors.map((anchor) => [anchor.test, production.at(anchor.production).box]));
  const everyRun = [...test.nodes.keys()].filter((node) => test.isText(node) && !test.at(node).source);
  // The box of text that wraps takes in whatever floats beside it.
  const mayOnlySeemSo = (node: number, other: number) =>
    test.at(node).wraps && test.lineage(other).some((each) => test.at(each).floated);
  for (const node of runs.slice(0, MAX_WEIGHED)) {
    const culprit = everyRun.find((other) => {
      if (other === node || !collide(test.at(node).box, test.at(other).box) || test.block(other) === test.block(node))
        return false;
      const [was, otherWas] = [earlier.get(node), earlier.get(other)];
      const nested = test.contains(test.block(node), other) && test.at(node).wraps;
      return (
        !nested &&
        !mayOnlySeemSo(node, other) &&
        !mayOnlySeemSo(other, node) &&
        !(was && otherWas && overlaps(was, otherWas))
      );
    });
    if (culprit !== undefined) return [{ kind: 'overlapped', node, culprit }];
  }
  return [];
}

function unreadableText({ trees, anchors }: Matching, { pictures }: VisualComparison, runs: number[]): Damage[] {
  const { test } = trees;
  const marked = new Set(runs);
  const overlays = [...test.nodes.keys()].filter((node) => test.at(node).floating && test.at(node).painted);
  // Text that is cut off or lies under something else has another fault.
  const isInView = (node: number) =>
    !test.at(node).clipped &&
    !overlays.some((overlay) => overlay > node && overlaps(test.at(overlay).box, test.at(node).box));
  return anchors
    .filter((pair) => marked.has(pair.test) && /[\p{L}\p{N}]/u.test(test.at(pair.test).text ?? ''))
    .slice(0, MAX_WEIGHED)
    .filter((pair) => {
      const contrast = (side: Side) => contrastIn(pictures[side], trees[side].at(pair[side]).box);
      const now = contrast('test') ?? CONTRAST.least;
      if (now >= CONTRAST.least || !isInView(pair.test)) return false;
      return (contrast('production') ?? 0) >= now * CONTRAST.fall;
    })
    .map((pair) => ({ kind: 'unreadable', node: pair.test }));
}

function widest(matching: Matching): number {
  const { nodes, snapshot } = matching.trees.test;
  return Math.max(
    0,
    nodes.findIndex(({ box }) => area(box) > 0 && right(box) >= snapshot.size.width - 1),
  );
}

export function findDamage(matching: Matching, visual: VisualComparison | undefined, windowWidth: number): Damage[] {
  if (!visual) return [];
  const { production, test } = matching.trees;
  const damage: Damage[] = [];
  const clipped = matching.anchors.find(
    (anchor) => test.at(anchor.test).clipped && !production.at(anchor.production).clipped,
  );
  if (clipped) damage.push({ kind: 'clipped', node: clipped.test });
  const marked = [...test.nodes.keys()].filter(
    (node) => test.isText(node) && !test.at(node).source && isMarked(visual, test.at(node).box),
  );
  damage.push(...overlappedText(matching, marked), ...unreadableText(matching, visual, marked));
  const widths = both((side) => matching.trees[side].snapshot.size.width);
  if (widths.test > widths.production + 1 && widths.production <= windowWidth)
    damage.push({ kind: 'sideways-scroll', node: widest(matching) });
  for (const [node, { resource, hidden, box }] of test.nodes.entries()) {
    const partner = matching.partnerOf('test', node);
    const wasBroken = partner !== undefined && production.at(partner).resource?.broken;
    if (resource?.broken && !hidden && !wasBroken && (area(box) > 0 || partner !== undefined))
      damage.push({ kind: 'broken-image', node });
  }
  return damage;
}

const centreOf = (box: Box): Box => ({
  x: (box.x + right(box)) / 2,
  y: (box.y + bottom(box)) / 2,
  width: 0,
  height: 0,
});

/** Controls worth a hit test: at a marked place, or under an overlay that was not there, which may be invisible. */
export function controlsAtRisk(matching: Matching, visual: VisualComparison | undefined): NodePair[] {
  const { trees } = matching;
  const overlays = [...trees.test.nodes.keys()].filter(
    (node) => trees.test.at(node).floating && area(trees.test.at(node).box) > 0,
  );
  const isUnderNewOverlay = (boxes: Both<Box>, control: number) =>
    overlays.some((overlay) => {
      if (!contains(trees.test.at(overlay).box, centreOf(boxes.test)) || trees.test.contains(overlay, control))
        return false;
      const partner = matching.partnerOf('test', overlay);
      return partner === undefined || !contains(trees.production.at(partner).box, centreOf(boxes.production));
    });
  return matching.pairs
    .filter((pair) => {
      const { tag, hidden, box } = trees.test.at(pair.test);
      if (!CONTROL.test(tag) || hidden || !area(box) || trees.production.at(pair.production).hidden) return false;
      return isMarked(visual, box) || isUnderNewOverlay(matching.boxesOf(pair), pair.test);
    })
    .slice(0, MAX_WEIGHED);
}
