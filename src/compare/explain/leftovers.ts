// Names the element under whatever is still marked.
import { createHash } from 'node:crypto';
import {
  area,
  type Box,
  boxOf,
  contains,
  HALO_PX,
  inflate,
  intersection,
  overlaps,
  roundOut,
  union,
} from '../../model/geometry.ts';
import { both } from '../../model/sides.ts';
import type { Picture } from '../../model/snapshot.ts';
import type { Layout } from '../layout/layout.ts';
import { type Marks, regionsOf } from '../pixels/marks.ts';
import { crop } from '../pixels/picture.ts';
import type { VisualComparison } from '../visual.ts';
import type { Cause, UnexplainedCause } from './cause.ts';
import { isEffect, isFringe } from './effects.ts';

/** More unexplained places than this are told as one. */
const MAX_APART = 5;

export const pixelDigest = (picture: Picture, box: Box) =>
  createHash('sha256')
    .update(crop(picture, intersection(roundOut(box), boxOf(picture))).data)
    .digest('hex')
    .slice(0, 16);

function elementUnder(layout: Layout, region: Box): number {
  const { tree } = layout;
  const holds = (node: number) =>
    !tree.isText(node) && !tree.at(node).hidden && contains(inflate(roundOut(tree.at(node).box), 2), region);
  const candidates = layout.nodes.filter(holds);
  return candidates.reduce(
    (best, node) => (area(tree.at(node).box) <= area(tree.at(best).box) ? node : best),
    candidates[0] ?? 0,
  );
}

export function findLeftovers(
  layout: Layout,
  visual: VisualComparison,
  causes: Cause[],
  unclaimed: Marks,
): UnexplainedCause[] {
  const regions = regionsOf(unclaimed).filter((region) => !isFringe(layout, region, causes));
  const gaps = visual.gaps.filter(
    (gap) => !isEffect(layout, gap, causes) && !regions.some((region) => overlaps(inflate(gap.mark, HALO_PX), region)),
  );
  const places: { node: number; box: Box; gap?: number }[] = [
    ...regions.map((box) => ({ node: elementUnder(layout, box), box })),
    ...gaps
      .filter(({ passive }) => !passive)
      .map(({ container, mark, by }) => ({ node: container, box: mark, gap: by })),
  ];
  // The page differs, so something must be told.
  if (!places.length && !causes.length)
    places.push(...visual.result.regions.map((box) => ({ node: elementUnder(layout, box), box })));

  const byNode = new Map<number, (typeof places)[number]>();
  const together = new Set(places.map(({ node }) => node)).size > MAX_APART;
  const common = places.reduce(
    (ancestor, { node }) => layout.tree.commonAncestor(ancestor, node),
    places[0]?.node ?? 0,
  );
  for (const place of places) {
    const node = together ? (layout.tree.lineage(common).find((each) => layout.has(each)) ?? 0) : place.node;
    const known = byNode.get(node);
    byNode.set(node, known ? { node, box: union(known.box, place.box) } : { ...place, node });
  }
  return [...byNode.values()].map(({ node, box, gap }) => {
    const boxes = { production: layout.matching.project('test', node, box), test: box };
    const digest = gap
      ? `gap ${gap}`
      : Object.values(both((side) => pixelDigest(visual.pictures[side], boxes[side]))).join(' ');
    return {
      kind: 'unexplained',
      nodes: layout.matching.pairOf('test', node) ?? both(() => 0),
      boxes,
      claims: [box],
      digest,
      gap,
    };
  });
}
