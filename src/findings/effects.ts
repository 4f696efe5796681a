// What a known cause pushed about is its effect, not a change of its own.

import type { Gap } from '../compare/layout/gaps.ts';
import { growthsOf } from '../compare/layout/growths.ts';
import { bottomShift, differs, type Layout, topShift } from '../compare/layout/layout.ts';
import { fill, type Marks } from '../compare/pixels/marks.ts';
import { type Box, bottom, contains, HALO_PX, inflate, overlaps, right, shift } from '../model/geometry.ts';
import type { Cause } from './cause.ts';

const FRINGE_PX = 6;
const TABLE_PART = /^(td|th|tr|tbody|thead|tfoot)$/;

/** The ancestor that holds all the sideways movement that a change in `node` can cause. */
function scopeOf(layout: Layout, node: number): number {
  const passesOn = (each: number) => {
    const { inline, tag } = layout.tree.at(each);
    return each === node || inline || TABLE_PART.test(tag) || !layout.has(each) || layout.isDisplacedSideways(each);
  };
  return layout.tree.lineage(node).find((each) => !passesOn(each)) ?? 0;
}

/** Curves and scaled images are smoothed a little differently at another height of the page. */
function clearSmoothing(box: Box, isImage: boolean, marks: Marks) {
  const corner = Math.min(HALO_PX, box.width / 2, box.height / 2);
  const corners = [box.x, right(box) - corner].flatMap((x) =>
    [box.y, bottom(box) - corner].map((y) => ({ x, y, width: corner, height: corner })),
  );
  for (const part of isImage ? [box] : corners) fill(marks, inflate(part, 1), 0);
}

/** In one row with it, so that it is stretched when the row grows. */
function isBeside({ tree }: Layout, node: number, other: number): boolean {
  const [own, { parent }] = [tree.at(node).box, tree.at(node)];
  const neighbour = tree.lineage(other).find((each) => tree.at(each).parent === parent);
  return neighbour !== undefined && own.y < bottom(tree.at(neighbour).box) && tree.at(neighbour).box.y < bottom(own);
}

export function clearEffects(layout: Layout, causes: Cause[], marks: Marks) {
  const pushers = causes.flatMap(({ pushesFrom }) => pushesFrom ?? []);
  if (!pushers.length) return;
  const scopes = [...new Set(pushers.map((node) => scopeOf(layout, node)))];
  const { tree } = layout;
  const clear = (node: number) => {
    const boxes = layout.boxes(node);
    // Shadows and list markers lie outside their boxes.
    const spills = tree.subtree(node).some((each) => tree.at(each).painted || tree.at(each).tag === 'li');
    const reach = spills ? HALO_PX : 4;
    // What it used to cover was compared at the shift of whatever is there now, which may be none.
    const covered = tree.at(node).floating
      ? layout.nodes.filter((each) => overlaps(layout.boxes(each).production, boxes.production))
      : [];
    for (const dy of new Set([
      0,
      topShift(boxes),
      bottomShift(boxes),
      ...covered.map((each) => topShift(layout.boxes(each))),
    ]))
      fill(marks, inflate(shift(boxes.production, 0, dy), reach), 0);
    fill(marks, inflate(boxes.test, reach), 0);
  };
  for (const { node, band } of growthsOf(layout)) {
    if (pushers.some((pusher) => tree.contains(node, pusher) || isBeside(layout, node, pusher))) fill(marks, band, 0);
  }
  // A page that has become shorter than the window leaves room below it, which has no counterpart.
  const [end, was] = [bottom(tree.at(0).box), bottom(layout.matching.trees.production.at(0).box)];
  if (end < was) fill(marks, { x: 0, y: end, width: marks.width, height: Math.min(was, marks.height) - end }, 0);
  let clearedUntil = 0;
  for (const node of layout.nodes) {
    const { backdrop, floating, resource, text, parent, painted } = tree.at(node);
    const boxes = layout.boxes(node);
    const dy = topShift(boxes);
    const resized = differs(dy, bottomShift(boxes));
    const pushedAside =
      node > 0 && layout.isDisplacedSideways(node) && scopes.some((scope) => tree.contains(scope, node));
    // A gradient is stretched, text re-wraps, a drawing falls on other pixels, an overlay covers other things.
    const redrawn =
      (resized && (backdrop || resource || text)) || (differs(dy, Math.round(dy)) && (resource || painted || text));
    const overlaid =
      (floating || painted) &&
      layout.has(parent) &&
      !layout.isRigid(parent) &&
      (floating || overlapsNeighbour(layout, node));
    const overBackdrop = node > 0 && layout.has(parent) && !layout.isRigid(parent) && tree.at(parent).backdrop;
    if (differs(dy, 0) && (painted || (resource && resource.kind !== 'canvas')))
      clearSmoothing(boxes.test, !!resource, marks);
    const escapes = floating || !contains(inflate(tree.at(Math.max(0, parent)).box, 1), boxes.test);
    if ((pushedAside || redrawn || overlaid || overBackdrop) && (node >= clearedUntil || escapes)) {
      clear(node);
      clearedUntil = Math.max(clearedUntil, tree.end(node));
    }
  }
}

/** A few pixels beside content that moved: the tip of a glyph or a marker that overhangs its box. */
export function isFringe(layout: Layout, region: Box, causes: Cause[]): boolean {
  const isSpeck =
    Math.min(region.width, region.height) <= FRINGE_PX && Math.max(region.width, region.height) <= HALO_PX;
  const hasMovedBeside = (node: number) => {
    const boxes = layout.boxes(node);
    return (
      layout.tree.isText(node) && differs(topShift(boxes), 0) && overlaps(inflate(boxes.test, HALO_PX / 2), region)
    );
  };
  return isSpeck && causes.some(({ pushesFrom }) => pushesFrom !== undefined) && layout.nodes.some(hasMovedBeside);
}

function overlapsNeighbour(layout: Layout, node: number): boolean {
  const own = layout.boxes(node);
  const siblings = layout.kidsOf(layout.tree.at(node).parent);
  return (
    siblings.length < 200 &&
    siblings.some((sibling) => {
      const other = layout.boxes(sibling);
      return differs(topShift(own), topShift(other)) && overlaps(inflate(own.test, -1), other.test);
    })
  );
}

/** A gap follows from a cause in or around its container, or beside it. */
export function isEffect(layout: Layout, gap: Gap, causes: Cause[]): boolean {
  const { tree } = layout;
  return causes.some(({ pushesFrom, boxes }) => {
    if (pushesFrom === undefined) return false;
    if (gap.passive || overlaps(inflate(boxes.test, HALO_PX), inflate(gap.boxes.test, 1))) return true;
    if (tree.contains(pushesFrom, gap.container) || layout.isDisplacedSideways(gap.container)) return true;
    // In a container that kept its height or centres its content, what one part takes another gives.
    const frame = layout.boxes(gap.container);
    const meeting = tree.commonAncestor(pushesFrom, gap.container);
    if (meeting === gap.container && layout.kidsOf(meeting).length > 0) {
      const isAtEdge =
        !differs(gap.boxes.test.y, frame.test.y, 1) || !differs(bottom(gap.boxes.test), bottom(frame.test), 1);
      return isAtEdge || keptItsHeight(layout, gap.container, pushesFrom);
    }
    const branch = (node: number) =>
      tree.at(tree.lineage(node).find((each) => tree.at(each).parent === meeting) ?? meeting).box;
    const [own, other] = [branch(gap.container), branch(pushesFrom)];
    return own.y < bottom(other) - 1 && other.y < bottom(own) - 1;
  });
}

/** Whether something between the cause and the container absorbed the change, so that its ink moved but its box did not. */
function keptItsHeight(layout: Layout, container: number, from: number): boolean {
  const path = layout.tree.lineage(from).filter((node) => layout.has(node) && layout.tree.contains(container, node));
  return path.some((node) => {
    const [boxes, ink] = [layout.boxes(node), layout.ink(node)];
    const grew = (each: typeof boxes) => bottomShift(each) - topShift(each);
    return !layout.isRigid(node) && (!differs(grew(boxes), 0) || (!!ink && differs(grew(ink), grew(boxes))));
  });
}
