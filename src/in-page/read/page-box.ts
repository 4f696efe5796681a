import type { Box, Size } from '../../model/geometry.ts';

let inView = false;

/** In a view the picture is the window, and boxes are measured from its corner. */
export const isInView = () => inView;

export function leaveRest() {
  inView = true;
}

export function returnToRest() {
  inView = false;
}

/** Text that a view has scrolled away is still read, so that none is taken for added or removed at its edges. */
export function reachOf(picture: Box): Box {
  const height = Math.max(document.scrollingElement?.scrollHeight ?? 0, picture.height);
  return inView ? { ...picture, y: -scrollY, height } : picture;
}

/** All that a visitor can scroll to. */
export function pageSize(): Size {
  if (inView) return { width: innerWidth, height: innerHeight };
  const root = document.scrollingElement ?? document.documentElement;
  const overflows = [document.documentElement, document.body].map((each) => each && getComputedStyle(each).overflowX);
  const locked = /hidden|clip/.test(overflows.find((overflow) => overflow !== 'visible') ?? '');
  return {
    width: locked ? root.clientWidth : Math.max(root.scrollWidth, root.clientWidth),
    height: Math.max(root.scrollHeight, innerHeight),
  };
}

/** Where the viewport is in the picture. A right-to-left page overflows to the left of its origin. */
export function viewportBox(): Box {
  if (inView) return { x: 0, y: 0, ...pageSize() };
  const { clientWidth } = document.scrollingElement ?? document.documentElement;
  const rightToLeft = getComputedStyle(document.body ?? document.documentElement).direction === 'rtl';
  const x = scrollX + (rightToLeft ? pageSize().width - clientWidth : 0);
  return { x, y: scrollY, width: innerWidth, height: innerHeight };
}

export const placed = (rect: DOMRect, viewport: Box): Box => ({
  x: rect.x + viewport.x,
  y: rect.y + viewport.y,
  width: rect.width,
  height: rect.height,
});
