// Pixels that differ by less than the threshold. They never count, and are found only to be listed.
import { area, type Box, bottom, HALO_PX, inflate, right, union } from '../../model/geometry.ts';
import type { Both } from '../../model/sides.ts';
import type { Picture } from '../../model/snapshot.ts';
import { bottomShift, differs, type Layout, topShift } from '../layout/layout.ts';
import { compareRow, fill, type Marks, noMarks, regionsOf, rowOf } from './marks.ts';
import { pixelsOf } from './png.ts';

const MAX_REGIONS = 4;

/** Where the two pictures do not show the same thing, because it moved or its box grew. */
function displaced(layout: Layout, node = 0): Box[] {
  const boxes = layout.boxes(node);
  const whole = union(boxes.production, boxes.test);
  const hasMoved = differs(topShift(boxes), 0);
  if (layout.isRigid(node)) return hasMoved ? [whole] : [];
  const inside = layout.kidsOf(node).flatMap((kid) => displaced(layout, kid));
  const growth = Math.abs(bottomShift(boxes));
  if (!layout.showsItsBox(node) || !(hasMoved || differs(growth, 0))) return inside;
  const isRepainted = hasMoved || layout.tree.at(node).backdrop;
  return [isRepainted ? whole : { ...whole, y: bottom(whole) - growth, height: growth }, ...inside];
}

function unequalOutside({ production, test }: Both<Picture>, boxes: Box[]): Marks {
  const marks = noMarks(test);
  marks.data.fill(1);
  for (const box of boxes) fill(marks, box, 0);
  const [a, b] = [pixelsOf(production), pixelsOf(test)];
  for (let y = 0; y < marks.height; y++) {
    const start = y * marks.width;
    const row = marks.data.subarray(start, start + marks.width);
    if (!row.includes(1) || Buffer.compare(rowOf(production, y), rowOf(test, y)) === 0) row.fill(0);
    else for (let x = 0; x < row.length; x++) if (a[start + x] === b[start + x]) row[x] = 0;
  }
  return marks;
}

/** Otherwise something has moved there, outside its box. */
function isAllFaint({ production, test }: Both<Picture>, marks: Marks, box: Box): boolean {
  let isFaint = true;
  for (let y = box.y; y < bottom(box) && isFaint; y++) {
    const row = marks.data.subarray(y * marks.width + box.x, y * marks.width + right(box));
    compareRow(rowOf(production, y, box.x, box.width), rowOf(test, y, box.x, box.width), (from, to) => {
      isFaint &&= !row.subarray(from, to).includes(1);
    });
  }
  return isFaint;
}

/** The largest first, and the last stands for all the rest. Left out is what is marked, nudged or moved. */
export function faintRegions(pictures: Both<Picture>, layout: Layout, marked: Box[], nudged: Box[]): Box[] {
  // A shadow fades out into differences that are faint. Where nothing is marked, no move is listed either.
  const around = marked.length ? [...marked, ...displaced(layout)].map((box) => inflate(box, HALO_PX)) : [];
  const marks = unequalOutside(pictures, [...around, ...nudged]);
  const regions = regionsOf(marks)
    .filter((box) => isAllFaint(pictures, marks, box))
    .sort((a, b) => area(b) - area(a));
  if (regions.length <= MAX_REGIONS) return regions;
  return [...regions.slice(0, MAX_REGIONS - 1), regions.slice(MAX_REGIONS - 1).reduce(union)];
}
