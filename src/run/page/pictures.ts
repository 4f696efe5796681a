// Writes a changed page's pictures and the crops of its findings and of what was set aside.

import { encode, encodeDiff, encodeWhole } from '../../compare/pixels/encode.ts';
import { countMarked } from '../../compare/pixels/marks.ts';
import type { VisualComparison } from '../../compare/visual.ts';
import { area, type Box, type Size } from '../../model/geometry.ts';
import type { VisualResult } from '../../model/report.ts';
import { type Both, both, bothAsync } from '../../model/sides.ts';
import type { Picture } from '../../model/snapshot.ts';
import type { PageContext } from './context.ts';

const CROP = { margin: 40, min: { width: 440, height: 130 }, max: { width: 900, height: 420 } };

export async function savePictures(
  { index, writeImage }: PageContext,
  visual: VisualComparison,
): Promise<VisualResult['images']> {
  const { shots, pictures, marks } = visual;
  const [own, diff] = await Promise.all([
    bothAsync(async (side) => {
      const [whole, more] = shots[side].strips;
      return whole && !more ? whole.png : encodeWhole(pictures[side], shots[side]);
    }),
    encodeDiff(pictures.test, marks),
  ]);
  return {
    ...both((side) => writeImage(`${index + 1}-${side}`, own[side])),
    diff: writeImage(`${index + 1}-diff`, diff),
  };
}

const clamp = (value: number, low: number, high: number) => Math.round(Math.max(low, Math.min(high, value)));

/** Windows of one size with the same surroundings, so that the eye finds the difference at once. */
function cropWindows(boxes: Both<Box>, page: Size): Both<Box> {
  const extent = (axis: keyof Size) => Math.max(boxes.production[axis], boxes.test[axis]);
  const length = (axis: keyof Size) =>
    Math.min(page[axis], clamp(extent(axis) + 2 * CROP.margin, CROP.min[axis], CROP.max[axis]));
  const [width, height] = [length('width'), length('height')];
  const start = (from: number, axis: keyof Size) =>
    clamp(from - Math.max(CROP.margin, (length(axis) - extent(axis)) / 2), 0, page[axis] - length(axis));
  const x =
    Math.abs(boxes.production.x - boxes.test.x) < CROP.margin ? Math.min(boxes.production.x, boxes.test.x) : undefined;
  return both((side) => ({ x: start(x ?? boxes[side].x, 'width'), y: start(boxes[side].y, 'height'), width, height }));
}

export function saveCrops({ index, writeImage }: PageContext, name: string, pictures: Both<Picture>, boxes: Both<Box>) {
  const windows = cropWindows(boxes, pictures.test);
  return bothAsync(async (side) =>
    writeImage(`${index + 1}-${name}-${side}`, await encode(pictures[side], windows[side])),
  );
}

/** How much of the crop around the boxes is marked. */
export function markedShare({ pictures, marks }: VisualComparison, boxes: Both<Box>): number {
  const { test } = cropWindows(boxes, pictures.test);
  return Math.round((countMarked(marks, test) / area(test)) * 100) / 100;
}

/** Moving up or down does not count, as whatever changed above does that. */
export const displacement = ({ production, test }: Both<Box>) =>
  Math.round(Math.max(...(['x', 'width', 'height'] as const).map((key) => Math.abs(test[key] - production[key]))));
