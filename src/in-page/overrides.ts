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

export const isForced = (element: Element, property: string) => forced.get(element)?.has(property) ?? false;

const sheets = new Map<string, CSSStyleSheet>();

export function adopt(roots: Root[], css: string) {
  let sheet = sheets.get(css);
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(css, sheet);
  }
  for (const root of roots) if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
}
