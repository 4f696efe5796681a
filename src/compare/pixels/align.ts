// Compares each part of the test picture with the place that its element had in production.
// Only vertical shifts are followed, and a pixel is cleared only by an equal pixel at its own element's shift.
import {
  type Box,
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
import { compareRow, type Marks, noMarks, rowOf } from './marks.ts';

const UNCLAIMED = 0;
const MARKED = 1;
const CLEARED = 2;
const BAND_PX = 64;

/** Content that moves by a fraction of a pixel is painted at the whole pixel above or below. */
const wholeShifts = (dy: number) => [
  ...new Set([Math.round(dy), Math.floor(dy + EPSILON / 10), Math.ceil(dy - EPSILON / 10)]),
];

export function alignedMarks(pictures: Both<Picture>, layout: Layout): Marks {
  const marks = noMarks(pictures.test);
  const page = layout.boxes(0).test;
  /** The elements, rigid or resized, that can cast a shadow into each band of rows. */
  const piecesByBand = Array.from({ length: Math.ceil(marks.height / BAND_PX) }, (): number[] => []);
  const stateRow = (y: number) => marks.data.subarray(y * marks.width, (y + 1) * marks.width);

  /** Marks a stretch of a row, except where one of the shifts accounts for it. Tells whether marks remain. */
  function judge(y: number, from: number, to: number, shifts: number[]): boolean {
    const state = stateRow(y);
    for (const dy of shifts) {
      if (y - dy < 0 || y - dy >= pictures.production.height) continue;
      let clearFrom = from;
      const [production, test] = [
        rowOf(pictures.production, y - dy, from, to - from),
        rowOf(pictures.test, y, from, to - from),
      ];
      compareRow(production, test, (start, end) => {
        state.fill(CLEARED, clearFrom, from + start);
        clearFrom = from + end;
      });
      state.fill(CLEARED, clearFrom, to);
      if (clearFrom === from) return false;
    }
    let remains = false;
    for (let x = from; x < to; x++) {
      if (state[x] === CLEARED) continue;
      state[x] = MARKED;
      remains = true;
    }
    return remains;
  }

  const pixelsOf = (box: Box) =>
    intersection(roundOut(box), intersection(boxOf(marks), { ...page, width: marks.width }));

  function judgeRigid(node: number, within?: Box) {
    const boxes = layout.boxes(node);
    const own = node === 0 ? boxOf(marks) : boxes.test;
    const isInside = within && contains(inflate(within, 1), own);
    if (!isInside) {
      const part = pixelsOf(own);
      const shifts = wholeShifts(topShift(boxes));
      for (let y = part.y; y < bottom(part) && part.width; y++) judge(y, part.x, right(part), shifts);
    }
    for (const kid of layout.kidsOf(node)) judgeRigid(kid, isInside ? within : own);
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
    let next = 0;
    for (let y = part.y; y < bottom(part); y++) {
      while (next < edges.length - 1 && (edges[next]?.y ?? 0) <= y) next++;
      const state = stateRow(y).subarray(0, right(part));
      for (let from = state.indexOf(UNCLAIMED, part.x); from >= 0; from = state.indexOf(UNCLAIMED, from)) {
        const ends = [MARKED, CLEARED].map((value) => state.indexOf(value, from)).filter((x) => x >= 0);
        const to = Math.min(state.length, ...ends);
        const nearest = [edges[next - 1]?.dy ?? 0, edges[next]?.dy ?? 0];
        if (!judge(y, from, to, [...new Set(nearest.flatMap(wholeShifts))])) continue;
        const stretch = { x: from, y, width: to - from, height: 1 };
        const near = (piecesByBand[Math.floor(y / BAND_PX)] ?? [])
          .filter((piece) => layout.tree.contains(node, piece))
          .map((piece) => layout.boxes(piece))
          .filter(({ test }) => overlaps(inflate(test, HALO_PX), stretch));
        const others = near
          .flatMap((each) => [topShift(each), bottomShift(each)])
          .filter((dy) => !nearest.includes(dy));
        if (others.length) judge(y, from, to, [...new Set(others.flatMap(wholeShifts))]);
      }
    }
  }

  /** A neighbour whose box reaches under this one has compared these pixels at a shift that is not theirs. */
  function reopen(box: Box) {
    const part = pixelsOf(box);
    for (let y = part.y; y < bottom(part); y++) {
      const state = stateRow(y).subarray(part.x, right(part));
      for (let x = state.indexOf(MARKED); x >= 0; x = state.indexOf(MARKED, x)) state[x] = UNCLAIMED;
    }
  }

  function visit(node: number) {
    const { test } = layout.boxes(node);
    const reach = pixelsOf(inflate(test, HALO_PX));
    for (let band = Math.floor(reach.y / BAND_PX); band * BAND_PX < bottom(reach); band++)
      piecesByBand[band]?.push(node);
    if (layout.isRigid(node)) return judgeRigid(node);
    if (node > 0 && !layout.tree.at(node).inline) reopen(test);
    layout.kidsOf(node).forEach(visit);
    judgeBackground(node);
  }

  visit(0);
  const { data } = marks;
  const words = new Uint32Array(data.buffer, 0, data.length >> 2);
  for (let i = 0; i < words.length; i++) words[i] = (words[i] as number) & 0x01010101;
  for (let i = words.length << 2; i < data.length; i++) data[i] = (data[i] as number) & MARKED;
  return marks;
}
