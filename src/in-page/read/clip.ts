// Works out which part of the page an element's content can be seen in.
import { type Box, between, bottom, intersection, right } from '../../model/geometry.ts';
import { lendsOverflowToViewport } from '../scrollers.ts';

/** Positioned descendants escape the overflow of the ancestors that do not contain them. */
export interface Clips {
  flow: Box;
  absolute: Box;
  fixed: Box;
  /** What the scrollers around it show without being scrolled. */
  pane: Box;
}

const FAR = 1e7;
const NOWHERE: Box = { x: 0, y: 0, width: 0, height: 0 };
const EVERYWHERE = between(-FAR, -FAR, FAR, FAR);

/** Elements that we have put into the top layer, where no ancestor clips them. */
export const unclipped = new WeakSet<Element>();

export const clipsAround = (element: Element, clips: Clips): Clips =>
  unclipped.has(element) ? { ...clips, absolute: EVERYWHERE, pane: EVERYWHERE } : clips;

export function clipFor(style: CSSStyleDeclaration, clips: Clips): Box {
  if (style.position !== 'absolute' && style.position !== 'fixed') return clips.flow;
  // The usual ways to leave text to screen readers alone.
  if (/^rect\((\d)px,? \1px,? \1px,? \1px\)$/.test(style.clip) || /^inset\((50|100)%/.test(style.clipPath))
    return NOWHERE;
  return clips[style.position];
}

export const paneFor = (style: CSSStyleDeclaration, clips: Clips) =>
  style.position === 'fixed' ? clips.fixed : clips.pane;

export function clipsInside(element: Element, style: CSSStyleDeclaration, box: Box, own: Box, outer: Clips): Clips {
  let flow = own;
  let shown = paneFor(style, outer);
  const { overflowX, overflowY, display } = style;
  const cuts = overflowX !== 'visible' || overflowY !== 'visible';
  if (cuts && display !== 'inline' && display !== 'contents' && !lendsOverflowToViewport(element)) {
    const pane = intersection(own, box);
    if (/auto|scroll/.test(overflowX + overflowY)) shown = intersection(shown, box);
    // What a visitor can scroll to counts as visible.
    const span = (overflow: string, inPane: [number, number], outside: [number, number]): [number, number] =>
      overflow === 'visible' ? outside : /auto|scroll/.test(overflow) ? [-FAR, FAR] : inPane;
    const [left, rightEdge] = span(overflowX, [pane.x, right(pane)], [own.x, right(own)]);
    const [top, bottomEdge] = span(overflowY, [pane.y, bottom(pane)], [own.y, bottom(own)]);
    flow = pane.width > 1 && pane.height > 1 ? between(left, top, rightEdge, bottomEdge) : NOWHERE;
  }
  const containsFixed = own === NOWHERE || style.transform !== 'none';
  return {
    flow,
    pane: shown,
    absolute: containsFixed || style.position !== 'static' ? flow : outer.absolute,
    fixed: containsFixed ? flow : outer.fixed,
  };
}
