// Groups marked pixels into boxes.
import { type Box, between, union } from '../../model/geometry.ts';
import { findInRow, type Marks } from './marks.ts';

/** Marks this close together are one region. */
const NEAR_PX = 16;
const MAX_REGIONS = 400;

interface Edges {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Adds a stretch of a row to the regions that are still near enough to grow, and makes one of those that it joins. */
function join(open: Edges[], y: number, from: number, to: number) {
  const joined = { left: from, top: y, right: to, bottom: y + 1 };
  let kept = 0;
  for (const other of open) {
    if (from - NEAR_PX >= other.right || other.left >= to + NEAR_PX) open[kept++] = other;
    else {
      joined.left = Math.min(joined.left, other.left);
      joined.top = Math.min(joined.top, other.top);
      joined.right = Math.max(joined.right, other.right);
    }
  }
  open[kept] = joined;
  open.length = kept + 1;
}

function joinRow(open: Edges[], marks: Marks, y: number, first: number) {
  const { width } = marks;
  for (let from = first, next = first; next < width; ) {
    const to = findInRow(marks, 0, y, next, width);
    next = findInRow(marks, 1, y, to, width);
    if (next < width && next - to < NEAR_PX) continue;
    join(open, y, from, to);
    from = next;
  }
}

/** From the top. */
export function regionsOf(marks: Marks): Box[] {
  const closed: Edges[] = [];
  let open: Edges[] = [];
  for (let y = 0; y < marks.height; y++) {
    const first = findInRow(marks, 1, y, 0, marks.width);
    if (first === marks.width) continue;
    closed.push(...open.filter((region) => region.bottom + NEAR_PX <= y));
    open = open.filter((region) => region.bottom + NEAR_PX > y);
    joinRow(open, marks, y, first);
  }
  const regions = [...closed, ...open]
    .map(({ left, top, right, bottom }) => between(left, top, right, bottom))
    .sort((a, b) => a.y - b.y || a.x - b.x);
  if (regions.length <= MAX_REGIONS) return regions;
  return [...regions.slice(0, MAX_REGIONS - 1), regions.slice(MAX_REGIONS - 1).reduce(union)];
}
