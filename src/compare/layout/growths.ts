// A painted box that grew covers new area, although each of its rows can be lined up with one that it had before.
import { type Box, bottom } from '../../model/geometry.ts';
import { bottomShift, differs, type Layout, topShift } from './layout.ts';

export interface Growth {
  /** On the test side. */
  node: number;
  box: Box;
  /** As wide as the box and as tall as it grew, where the room was made. */
  band: Box;
}

/** Innermost first. The page's own background is behind everything, and covers nothing new. */
export function growthsOf(layout: Layout): Growth[] {
  const grewBy = (node: number) => bottomShift(layout.boxes(node)) - topShift(layout.boxes(node));
  const isCanvas = (node: number) => /^(html|body)$/.test(layout.tree.at(node).tag);
  return layout.nodes.toReversed().flatMap((node) => {
    const { painted, hidden } = layout.tree.at(node);
    const by = grewBy(node);
    if (!painted || hidden || by < 1 || isCanvas(node)) return [];
    const boxes = layout.boxes(node);
    const pushed = layout.kidsOf(node).find((kid) => !differs(topShift(layout.boxes(kid)), bottomShift(boxes)));
    const end = pushed === undefined ? bottom(boxes.test) : layout.boxes(pushed).test.y;
    return [{ node, box: boxes.test, band: { ...boxes.test, y: Math.max(boxes.test.y, end - by), height: by } }];
  });
}
