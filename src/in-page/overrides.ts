// Styles that we force on the page. Both ways work under any Content-Security-Policy.
import type { Root } from './tree.ts';

const forced = new WeakMap<Element, Set<string>>();

export function force(element: Element, styles: Record<string, string>) {
  const names = forced.get(element) ?? new Set();
  forced.set(element, names);
  for (const [name, value] of Object.entries(styles)) {
    (element as HTMLElement).style?.setProperty(name, value, 'important');
    names.add(name);
  }
}

export const forcedOn = (element: Element): ReadonlySet<string> | undefined => forced.get(element);

export const isForced = (element: Element, property: string) => forced.get(element)?.has(property) ?? false;

const sheets = new Map<string, CSSStyleSheet>();

export const isOurSheet = (sheet: CSSStyleSheet) => [...sheets.values()].includes(sheet);

export function adopt(roots: Root[], css: string) {
  let sheet = sheets.get(css);
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(css, sheet);
  }
  for (const root of roots) if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
}

const MARK = 'data-pageparity';
let marked = 0;

export function forceOnPseudo(element: Element, pseudo: string, styles: Record<string, string>) {
  if (!element.hasAttribute(MARK)) element.setAttribute(MARK, `${++marked}`);
  const declarations = Object.entries(styles).map(([name, value]) => `${name}: ${value} !important`);
  const rule = `[${MARK}="${element.getAttribute(MARK)}"]${pseudo} { ${declarations.join(';')} }`;
  // What is important in a layer beats what is important outside one.
  adopt([element.getRootNode() as Root], `@layer pageparity { ${rule} }`);
}
