// Whatever differs for no reason that was found. It is named by the element that it lies in.
import type { Comparison } from '../../compare/diff.ts';
import { type Difference, ofKind } from '../../compare/difference.ts';
import { pixelDigest } from '../../compare/pixels/picture.ts';
import { regionsOf } from '../../compare/pixels/regions.ts';
import { type Message, say } from '../../messages/message.ts';
import { english } from '../../messages/render.ts';
import { type Box, HALO_PX, inflate, overlaps, union } from '../../model/geometry.ts';
import { SIDES } from '../../model/sides.ts';
import type { Cause } from '../cause.ts';
import { isEffect, isFringe } from '../effects.ts';
import { placeOf } from '../element-name.ts';
import { findingId, type Occurrence } from '../occurrence.ts';
import { causesOf, type Kind, type Marked } from '../scene.ts';

interface UnexplainedCause extends Cause {
  kind: 'unexplained';
  node: number;
  /** By how much a space grew. */
  gap?: number;
}

/** More unexplained places than this are told as one. */
const MAX_APART = 5;

const causeAt = ({ layout }: Pick<Comparison, 'layout'>, node: number, box: Box, gap?: number): UnexplainedCause => ({
  kind: 'unexplained',
  node,
  boxes: { production: layout.matching.project('test', node, box), test: box },
  gap,
});

/** Whatever is still marked once every other kind has had its turn. */
export function findLeftovers(visual: Marked, causes: Cause[]): UnexplainedCause[] {
  const { layout, unclaimed } = visual;
  const regions = regionsOf(unclaimed).filter((region) => !isFringe(layout, region, causes));
  const gaps = visual.gaps.filter(
    (gap) => !isEffect(layout, gap, causes) && !regions.some((region) => overlaps(inflate(gap.mark, HALO_PX), region)),
  );
  const places: { node: number; box: Box; gap?: number }[] = [
    ...regions.map((box) => ({ node: layout.elementUnder(box), box })),
    ...gaps
      .filter(({ passive }) => !passive)
      .map(({ container, mark, by }) => ({ node: container, box: mark, gap: by })),
  ];
  // The page differs, so something must be told.
  if (!places.length && !causes.length)
    places.push(...visual.result.regions.map((box) => ({ node: layout.elementUnder(box), box })));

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
  return [...byNode.values()].map(({ node, box, gap }) => causeAt(visual, node, box, gap));
}

function summaryOf(element: Message, gap = 0): Message {
  if (!gap) return say('finding.unexplained', { element });
  return say(gap > 0 ? 'finding.more-space' : 'finding.less-space', {
    element,
    px: Math.round(Math.abs(gap) * 10) / 10,
  });
}

function occurrenceOf({ trees, pictures }: Comparison, cause: UnexplainedCause): Occurrence {
  const { node, boxes, gap } = cause;
  const place = placeOf(trees.test, node);
  const digest = gap
    ? `gap ${gap}`
    : SIDES.map((side) => pictures && pixelDigest(pictures[side], boxes[side])).join(' ');
  const id = findingId('pixels', digest, gap ? english(place.element) : '');
  return { finding: { id, kind: 'visual', summary: summaryOf(place.element, gap), ...place }, boxes, causes: [cause] };
}

/** The last resort, for differences that no kind has told. Its id holds them all, so that accepting it accepts no others. */
export function tellAsUnexplained(comparison: Comparison | undefined, differences: Difference[]): Occurrence {
  const id = findingId('unexplained', JSON.stringify(differences));
  const regions: Box[] = ofKind(differences, 'region').map(({ region }) => region);
  if (!comparison || !regions.length)
    return { finding: { id, kind: 'visual', summary: summaryOf(say('noun.page')) }, differences };
  const box = regions.reduce(union);
  const { finding, boxes } = occurrenceOf(comparison, causeAt(comparison, comparison.layout.elementUnder(box), box));
  return { finding: { ...finding, id: findingId(id, finding.id) }, boxes, differences };
}

export const unexplained: Kind = {
  ranks: { visual: 150 },
  tell: (scene) =>
    causesOf<UnexplainedCause>(scene, 'unexplained').map((cause) => occurrenceOf(scene.comparison, cause)),
};
