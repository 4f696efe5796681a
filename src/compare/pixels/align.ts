// Compares each part of the test picture with the place that its element had in production.
// Only vertical shifts are followed, and a pixel is cleared only by an equal pixel at its own element's shift.
import {
  type Box,
  between,
  bottom,
  boxOf,
  contains,
  HALO_PX,
  inflate,
  intersection,
  overlaps,
  right,
  roundOut,
} from '../../model/geometry.ts';
import type { Both } from '../../model/sides.ts';
import type { Picture } from '../../model/snapshot.ts';
import { bottomShift, EPSILON, type Layout, topShift } from '../layout/layout.ts';
import { compareRows } from './differences.ts';
import { eachStretch, fillRow, findInRow, type Marks, noMarks, subtract } from './marks.ts';
import { rowAt } from './rows.ts';

const BAND_PX = 64;

/** Content that moves by a fraction of a pixel is painted at the whole pixel above or below. */
const wholeShifts = (dy: number) => [
  ...new Set([Math.round(dy), Math.floor(dy + EPSILON / 10), Math.ceil(dy - EPSILON / 10)]),
];

const allWholeShifts = (shifts: number[]) => [...new Set(shifts.flatMap(wholeShifts))];

/** Which pixels have been compared, and which of those some shift has accounted for. */
class Judgements {
  readonly judged: Marks;
  readonly cleared: Marks;

  constructor(private readonly pictures: Both<Picture>) {
    this.judged = noMarks(pictures.test);
    this.cleared = noMarks(pictures.test);
  }

  /** Marks a stretch of a row, except where one of the shifts accounts for it. Tells whether marks remain. */
  judge(y: number, from: number, to: number, shifts: number[]): boolean {
    const { pictures, cleared } = this;
    fillRow(this.judged, 1, y, from, to);
    for (const dy of shifts) {
      if (y - dy < 0 || y - dy >= pictures.production.height) continue;
      let clearFrom = from;
      compareRows(rowAt(pictures.production, y - dy), rowAt(pictures.test, y), from, to, (start, end) => {
        fillRow(cleared, 1, y, clearFrom, start);
        clearFrom = end;
      });
      fillRow(cleared, 1, y, clearFrom, to);
      if (clearFrom === from) return false;
    }
    return findInRow(cleared, 0, y, from, to) < to;
  }

  /** Takes the marks in a box of whole pixels back. */
  reopen(box: Box) {
    for (let y = box.y; y < bottom(box); y++)
      eachStretch(this.cleared, 0, y, box.x, right(box), (from, to) => fillRow(this.judged, 0, y, from, to));
  }
}

export function alignedMarks(pictures: Both<Picture>, layout: Layout): Marks {
  const judgements = new Judgements(pictures);
  const marks = judgements.judged;
  const page = layout.boxes(0).test;
  /** The elements, rigid or resized, that can cast a shadow into each band of rows. */
  const piecesByBand = Array.from({ length: Math.ceil(marks.height / BAND_PX) }, (): number[] => []);

  const pixelsOf = (box: Box) =>
    intersection(roundOut(box), intersection(boxOf(marks), { ...page, width: marks.width }));

  function judgeRigid(node: number, within?: Box) {
    const boxes = layout.boxes(node);
    const own = node === 0 ? boxOf(marks) : boxes.test;
    const isInside = within && contains(inflate(within, 1), own);
    if (!isInside) {
      const part = pixelsOf(own);
      const shifts = wholeShifts(topShift(boxes));
      for (let y = part.y; y < bottom(part) && part.width; y++) judgements.judge(y, part.x, right(part), shifts);
    }
    for (const kid of layout.kidsOf(node)) judgeRigid(kid, isInside ? within : own);
  }

  /** A shadow moves with the piece that casts it. */
  function judgeByShadows(node: number, stretch: Box, tried: number[]) {
    const others = (piecesByBand[Math.floor(stretch.y / BAND_PX)] ?? [])
      .filter((piece) => layout.tree.contains(node, piece))
      .map((piece) => layout.boxes(piece))
      .filter(({ test }) => overlaps(inflate(test, HALO_PX), stretch))
      .flatMap((each) => [topShift(each), bottomShift(each)])
      .filter((dy) => !tried.includes(dy));
    if (others.length) judgements.judge(stretch.y, stretch.x, right(stretch), allWholeShifts(others));
  }

  /** What a resized element paints between its children moves with its edges, or with the children nearby. */
  function judgeBackground(node: number) {
    const boxes = layout.boxes(node);
    const kids = layout.kidsOf(node).map((kid) => layout.boxes(kid));
    const edges = [boxes, ...kids]
      .flatMap((each) => [
        { y: each.test.y, dy: topShift(each) },
        { y: bottom(each.test), dy: bottomShift(each) },
      ])
      .sort((a, b) => a.y - b.y);
    const part = pixelsOf(node === 0 ? boxOf(marks) : boxes.test);
    for (let next = 0, y = part.y; y < bottom(part); ) {
      while (next < edges.length - 1 && (edges[next]?.y ?? 0) <= y) next++;
      const nearest = [edges[next - 1]?.dy ?? 0, edges[next]?.dy ?? 0];
      const shifts = allWholeShifts(nearest);
      const judge = (from: number, to: number) =>
        judgements.judge(y, from, to, shifts) && judgeByShadows(node, between(from, y, to, y + 1), nearest);
      const end = next < edges.length - 1 ? Math.min(bottom(part), edges[next]?.y ?? 0) : bottom(part);
      for (; y < end; y++) eachStretch(marks, 0, y, part.x, right(part), judge);
    }
  }

  function visit(node: number) {
    const { test } = layout.boxes(node);
    const reach = pixelsOf(inflate(test, HALO_PX));
    for (let band = Math.floor(reach.y / BAND_PX); band * BAND_PX < bottom(reach); band++)
      piecesByBand[band]?.push(node);
    if (layout.isRigid(node)) return judgeRigid(node);
    // A neighbour whose box reaches under this one has compared these pixels at a shift that is not theirs.
    if (node > 0 && !layout.tree.at(node).inline) judgements.reopen(pixelsOf(test));
    layout.kidsOf(node).forEach(visit);
    judgeBackground(node);
  }

  visit(0);
  subtract(marks, judgements.cleared);
  return marks;
}
