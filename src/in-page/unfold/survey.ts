// One walk over what is on show, which gathers all that the ways of unfolding start from.
import type { Box } from '../../model/geometry.ts';
import { ignored } from '../stabilisers/ignored.ts';
import { ancestorsOf, renderedChildren } from '../tree.ts';

/** The nearest ancestors that cut content off for good, on each axis. One that scrolls cuts nothing off. */
export interface Clippers {
  x?: HTMLElement;
  y?: HTMLElement;
}

export interface Family {
  parent: HTMLElement;
  children: HTMLElement[];
  clippers: Clippers;
}

export interface Survey {
  /** Each with the nearest element, itself included, that stays put in the window. */
  shown: Map<Element, Element | undefined>;
  /** The elements with several children. */
  families: Family[];
  /** Those that are styled to scroll, whether or not they have anything to scroll to. */
  scrollers: HTMLElement[];
}

export const counts = (element: Element) => ![element, ...ancestorsOf(element)].some((each) => ignored.has(each));

export function rectOf(element: Element | Range): Box {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x, y, width, height };
}

export const wordsOf = (element: Element) => (element.textContent ?? '').replace(/\s+/g, '');

export const withDescendants = (element: Element) => [element, ...element.querySelectorAll('*')];

function childrenOf(element: Element): Element[] {
  return renderedChildren(element).flatMap((child) => {
    if (child instanceof HTMLSlotElement) return childrenOf(child);
    return child instanceof Element && !/^(script|style|template|link|noscript|br)$/.test(child.localName) ? child : [];
  });
}

/** A bar that sticks to the foot of the window lies over the content too. One that sticks to its top has its own room. */
const staysPut = ({ position, bottom }: CSSStyleDeclaration) =>
  position === 'fixed' || (position === 'sticky' && bottom !== 'auto');

export function survey(): Survey {
  const found: Survey = { shown: new Map(), families: [], scrollers: [] };
  function visit(element: Element, outer: Clippers, outerLayer?: Element) {
    const style = getComputedStyle(element);
    if (style.display === 'none' || ignored.has(element)) return;
    const { overflow } = style;
    if (/auto|scroll/.test(overflow)) found.scrollers.push(element as HTMLElement);
    if (style.opacity === '0') return;
    const isPage = element === document.body || element === document.documentElement;
    const layer = !isPage && staysPut(style) ? element : outerLayer;
    found.shown.set(element, layer);
    if (!(element instanceof HTMLElement) || element.localName === 'select') return;
    const clipper = (own: string, inherited?: HTMLElement) =>
      own === 'visible' ? inherited : /hidden|clip/.test(own) ? element : undefined;
    const clippers =
      overflow === 'visible' ? outer : { x: clipper(style.overflowX, outer.x), y: clipper(style.overflowY, outer.y) };
    const all = childrenOf(element);
    const children = all.filter((child) => child instanceof HTMLElement);
    if (children.length > 1 && !isPage) found.families.push({ parent: element, children, clippers });
    for (const child of all) visit(child, clippers, layer);
  }
  if (document.documentElement) visit(document.documentElement, {});
  return found;
}
