export interface Size {
  width: number;
  height: number;
}

/** In CSS pixels, from the top left corner of the whole page. */
export interface Box extends Size {
  x: number;
  y: number;
}

export const right = (box: Box) => box.x + box.width;
export const bottom = (box: Box) => box.y + box.height;
export const area = (size: Size) => size.width * size.height;

export const overlaps = (a: Box, b: Box) => a.x < right(b) && b.x < right(a) && a.y < bottom(b) && b.y < bottom(a);

export const contains = (outer: Box, inner: Box) =>
  outer.x <= inner.x && outer.y <= inner.y && right(outer) >= right(inner) && bottom(outer) >= bottom(inner);

export const between = (left: number, top: number, rightEdge: number, bottomEdge: number): Box => ({
  x: left,
  y: top,
  width: Math.max(0, rightEdge - left),
  height: Math.max(0, bottomEdge - top),
});

export const intersection = (a: Box, b: Box) =>
  between(Math.max(a.x, b.x), Math.max(a.y, b.y), Math.min(right(a), right(b)), Math.min(bottom(a), bottom(b)));

export const union = (a: Box, b: Box) =>
  between(Math.min(a.x, b.x), Math.min(a.y, b.y), Math.max(right(a), right(b)), Math.max(bottom(a), bottom(b)));

export const inflate = (box: Box, byX: number, byY = byX) =>
  between(box.x - byX, box.y - byY, right(box) + byX, bottom(box) + byY);

export const shift = (box: Box, dx: number, dy: number): Box => ({
  x: box.x + dx,
  y: box.y + dy,
  width: box.width,
  height: box.height,
});

/** Every whole pixel that the box touches. */
export const roundOut = (box: Box) =>
  between(Math.floor(box.x), Math.floor(box.y), Math.ceil(right(box)), Math.ceil(bottom(box)));

export const boxOf = (size: Size): Box => ({ x: 0, y: 0, width: size.width, height: size.height });

/** How far a shadow or an outline reaches beyond its box. */
export const HALO_PX = 48;
