// Pixels that differ by less than the threshold. They never count, and are found only to be listed.
import { area, type Box, bottom, HALO_PX, inflate, right, union } from '../../model/geometry.ts';
import type { Both } from '../../model/sides.ts';
import type { Picture } from '../../model/snapshot.ts';
import { bottomShift, differs, type Layout, topShift } from '../layout/layout.ts';
import { compareRows, eachUnequal } from './differences.ts';
import { eachStretch, fillRow, findInRow, type Marks, marksIn, noMarks } from './marks.ts';
import { regionsOf } from './regions.ts';
import { rowAt } from './rows.ts';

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
  const [marks, leftOut] = [noMarks(test), marksIn(test, boxes)];
  for (let y = 0; y < marks.height; y++) {
    const mark = (from: number, to: number) => fillRow(marks, 1, y, from, to);
    eachStretch(leftOut, 0, y, 0, marks.width, (from, to) =>
      eachUnequal(rowAt(production, y), rowAt(test, y), from, to, mark),
    );
  }
  return marks;
}

/** Otherwise something has moved there, outside its box. */
function isAllFaint({ production, test }: Both<Picture>, marks: Marks, box: Box): boolean {
  let isFaint = true;
  for (let y = box.y; y < bottom(box) && isFaint; y++) {
    compareRows(rowAt(production, y), rowAt(test, y), box.x, right(box), (from, to) => {
      isFaint &&= findInRow(marks, 1, y, from, to) === to;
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
