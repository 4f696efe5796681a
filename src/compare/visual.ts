// The visual check: which pixels are marked once what merely moved has been followed.
import { area, type Box, bottom, boxOf, roundOut, union } from '../model/geometry.ts';
import type { Region, VisualResult } from '../model/report.ts';
import { type Both, both } from '../model/sides.ts';
import type { Picture, Screenshot } from '../model/snapshot.ts';
import type { ContentComparison } from './content.ts';
import { findGaps, type Gap } from './layout/gaps.ts';
import { growthsOf } from './layout/growths.ts';
import { type Layout, topShift } from './layout/layout.ts';
import { levelsOf } from './layout/levels.ts';
import { isDrawn } from './layout/unmatched.ts';
import { alignedMarks } from './pixels/align.ts';
import { differsOutside, markDifferences } from './pixels/differences.ts';
import { anyMarked, copyOf, countMarked, fill, type Marks } from './pixels/marks.ts';
import { regionsOf } from './pixels/regions.ts';

export interface VisualComparison {
  result: VisualResult;
  shots: Both<Screenshot>;
  pictures: Both<Picture>;
  /** All that the diff image shows in red. */
  marks: Marks;
  /** The pixels that differ after alignment, without the blocks and gaps that are marked as a whole. */
  differing: Marks;
  gaps: Gap[];
}

export interface VisualInput {
  shots: Both<Screenshot>;
  /** Padded to one size. */
  pictures: Both<Picture>;
  layout: Layout;
  content: ContentComparison;
  /** Glyphs that moved by a sliver. */
  nudged: Box[];
  align: boolean;
}

/** Removed content has no place in the test picture, so a line stands for it. */
const REMOVED_LINE_PX = 4;

export const unchanged = (sizes: VisualResult['sizes']): VisualResult => ({
  diffPixels: 0,
  diffRatio: 0,
  sizes,
  regions: [],
});

function wholeBlocks(
  { layout, content }: VisualInput,
  differing: Marks,
  gaps: Gap[],
): { region: Region; hidden: number }[] {
  const { matching } = layout;
  const boxAround = (side: 'production' | 'test', nodes: number[]) => {
    const boxes = nodes
      .filter((node) => isDrawn(matching, side, node))
      .map((node) => matching.trees[side].at(node).box);
    return boxes.some(area) ? [boxes.filter(area).reduce(union)] : [];
  };
  const isBlock = (side: 'production' | 'test') => (nodes: number[]) =>
    nodes.some((node) => !matching.trees[side].at(node).inline);
  const whole = (kind: Region['kind'], box: Box, hidden = 0) => ({ region: { kind, ...roundOut(box) }, hidden });

  const added = layout.unmatched.test
    .filter(isBlock('test'))
    .flatMap((nodes) => nodes.flatMap((node) => boxAround('test', [node])));
  const removed = layout.unmatched.production.flatMap((nodes) =>
    boxAround('production', nodes).flatMap((box) => {
      const place = matching.project('production', nodes[0] ?? 0, box);
      // Where nothing closed the space, the pixels already show what is missing.
      if (countMarked(differing, place) > 0 && !isBlock('production')(nodes)) return [];
      const line = {
        ...place,
        y: Math.max(0, Math.min(place.y, layout.boxes(0).test.height - REMOVED_LINE_PX)),
        height: REMOVED_LINE_PX,
      };
      return [whole('removed', line, Math.max(0, Math.round(area(box) - area(line))))];
    }),
  );
  const moved = content.diff.moved.map(({ b }) =>
    content.texts.test
      .runsIn(b)
      .map(({ node }) => layout.tree.at(node).box)
      .reduce(union),
  );
  return [
    ...added.filter((box) => anyMarked(differing, box)).map((box) => whole('added', box)),
    ...removed,
    ...moved.map((box) => whole('moved', box)),
    ...gaps.filter(({ passive }) => !passive).map(({ mark }) => whole('gap', mark)),
  ];
}

/** How far the last unchanged content has moved down. */
function restMovedBy(layout: Layout): number | undefined {
  const inFlow = (node: number) => layout.tree.lineage(node).every((each) => !layout.tree.at(each).floating);
  const lowest = layout.nodes
    .filter((node) => layout.tree.isText(node) && layout.isRigid(node))
    .sort((a, b) => bottom(layout.boxes(b).test) - bottom(layout.boxes(a).test))
    .find(inFlow);
  return (lowest !== undefined && Math.round(topShift(layout.boxes(lowest)) * 10) / 10) || undefined;
}

/** Nothing if the pages look the same. */
export function compareVisual(input: VisualInput): VisualComparison | undefined {
  const { pictures, layout, nudged, align } = input;
  const sizes = both((side) => layout.matching.trees[side].snapshot.size);
  const resized = sizes.production.width !== sizes.test.width || sizes.production.height !== sizes.test.height;
  if (!(align && resized) && !differsOutside(pictures, nudged)) return undefined;

  const withoutSlivers = (marks: Marks) => {
    for (const box of nudged) fill(marks, box, 0);
    return marks;
  };
  const plain = () => withoutSlivers(markDifferences(pictures.production, pictures.test));
  const gaps = findGaps(layout);
  let differing = withoutSlivers(alignedMarks(pictures, layout));
  let blocks = wholeBlocks(input, differing, gaps);
  if (!blocks.length && !anyMarked(differing, boxOf(differing))) {
    // Alignment decides what is marked, never whether the page has changed.
    blocks = gaps.map(({ mark }) => ({ region: { kind: 'gap', ...roundOut(mark) }, hidden: 0 }));
    if (!blocks.length) differing = plain();
    const [narrow, wide] = [sizes.production.width, sizes.test.width].sort((a, b) => a - b) as [number, number];
    if (narrow < wide)
      blocks.push({
        region: { kind: 'gap', x: narrow, y: 0, width: wide - narrow, height: sizes.test.height },
        hidden: 0,
      });
  }
  if (!align) blocks = [];

  const marks = align ? copyOf(differing) : plain();
  for (const { region } of blocks) fill(marks, region, 1);
  for (const { box, band } of align ? growthsOf(layout) : []) {
    if (countMarked(marks, box) >= area(band)) continue;
    blocks.push({ region: { kind: 'added', ...roundOut(band) }, hidden: 0 });
    fill(marks, band, 1);
  }
  for (const { region } of blocks) fill(marks, region, 0);
  const regions: Region[] = [
    ...regionsOf(marks).map((box): Region => ({ kind: 'changed', ...box })),
    ...blocks.map(({ region }) => region),
  ];
  for (const { region } of blocks) fill(marks, region, 1);
  const diffPixels = Math.min(
    area(marks),
    blocks.reduce((sum, { hidden }) => sum + hidden, countMarked(marks)),
  );
  const result: VisualResult = {
    diffPixels,
    diffRatio: diffPixels / area(marks),
    sizes,
    regions: regions.sort((a, b) => a.y - b.y || a.x - b.x),
    movedBy: align ? restMovedBy(layout) : undefined,
    levels: align ? levelsOf(layout) : undefined,
  };
  return { result, shots: input.shots, pictures, marks, differing, gaps };
}
