// Keeps on show what a scroll or a click revealed and a later one hid again.
import { force } from './overrides.ts';
import { renderedChildren } from './tree.ts';

const REVEALING = ['display', 'visibility', 'opacity', 'transform', 'translate', 'scale', 'content-visibility'];
const NEVER_SHOWN = new Set(['head', 'script', 'style', 'template', 'noscript', 'link', 'meta', 'option']);

export function isHidden(element: Element): boolean {
  const style = getComputedStyle(element);
  if (style.display === 'none' || style.visibility !== 'visible' || style.opacity === '0') return true;
  if (style.contentVisibility === 'hidden') return true;
  return style.overflowY !== 'visible' && style.display !== 'inline' && element.clientHeight === 0;
}

/** The topmost hidden elements, and all that are on show. */
export function survey(): { hidden: Element[]; shown: Set<Element> } {
  const hidden: Element[] = [];
  const shown = new Set<Element>();
  const visit = (element: Element) => {
    if (NEVER_SHOWN.has(element.localName)) return;
    if (element !== document.body && isHidden(element)) return void hidden.push(element);
    shown.add(element);
    for (const child of renderedChildren(element)) if (child instanceof Element) visit(child);
  };
  if (document.body) visit(document.body);
  return { hidden, shown };
}

/** Notes how an element looks while on show, and returns a way to bring that back. */
export function rememberShown(element: Element): () => void {
  const style = getComputedStyle(element);
  const look = Object.fromEntries(REVEALING.map((name) => [name, style.getPropertyValue(name)]));
  const room = { height: 'auto', 'max-height': 'none', padding: style.padding };
  const rows = style.gridTemplateRows;
  const parentRows = element.parentElement && getComputedStyle(element.parentElement).gridTemplateRows;
  return () => {
    if (!isHidden(element)) return;
    force(element, { transition: 'none', animation: 'none', ...look });
    if (isHidden(element)) force(element, { ...room, 'grid-template-rows': rows });
    if (isHidden(element) && element.parentElement && parentRows) {
      force(element.parentElement, { transition: 'none', 'grid-template-rows': parentRows });
    }
  };
}
