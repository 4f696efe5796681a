// Keeps on show what a scroll or a click revealed and a later one hid again.
import { force } from './overrides.ts';
import { renderedChildren } from './tree.ts';

const REVEALING = [
  'display',
  'visibility',
  'opacity',
  'transform',
  'translate',
  'scale',
  'rotate',
  'filter',
  'clip-path',
  'content-visibility',
];
const NEVER_SHOWN = new Set(['head', 'script', 'style', 'template', 'noscript', 'link', 'meta', 'option']);

export function isHidden(element: Element): boolean {
  const style = getComputedStyle(element);
  if (style.display === 'none' || style.visibility !== 'visible' || Number(style.opacity) < 0.01) return true;
  if (style.contentVisibility === 'hidden') return true;
  if (style.scale === '0' || style.transform.startsWith('matrix(0, 0, 0, 0')) return true;
  return style.overflowY !== 'visible' && style.display !== 'inline' && element.clientHeight === 0;
}

/** The topmost hidden elements, and all that are on show. */
export function survey(within: Element | null = document.body): { hidden: Element[]; shown: Set<Element> } {
  const hidden: Element[] = [];
  const shown = new Set<Element>();
  const visit = (element: Element) => {
    if (NEVER_SHOWN.has(element.localName)) return;
    if (element !== document.body && isHidden(element)) return void hidden.push(element);
    shown.add(element);
    for (const child of renderedChildren(element)) if (child instanceof Element) visit(child);
  };
  if (within) visit(within);
  return { hidden, shown };
}

/** Notes how `model` looks while on show, and returns a way to give `element` that look if it is hidden by then. */
export function rememberShown(element: Element, model = element): () => void {
  const style = getComputedStyle(model);
  const look = Object.fromEntries(REVEALING.map((name) => [name, style.getPropertyValue(name)]));
  const room = { height: 'auto', 'max-height': 'none', padding: style.padding };
  return () => {
    if (!isHidden(element)) return;
    force(element, { transition: 'none', animation: 'none', ...look });
    if (isHidden(element))
      force(element, { ...room, ...(look.display === 'grid' && { 'grid-template-rows': 'none' }) });
    if (isHidden(element) && element.parentElement) {
      force(element.parentElement, { transition: 'none', 'grid-template-rows': 'none' });
    }
  };
}
