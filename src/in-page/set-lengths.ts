// Gives an element the lengths that it has on the other side. Unlike forced styles, they are still read, and can be taken back.
import type { Styles } from '../model/styles.ts';
import type { Root } from './tree.ts';

const MARK = 'data-pageparity-lengths';
const sheet = new CSSStyleSheet();
/** Many elements have the same lengths, and share their rules. */
const marks = new Map<string, number>();

function markFor(lengths: Styles): number {
  const key = JSON.stringify(lengths);
  const known = marks.get(key);
  if (known !== undefined) return known;
  const mark = marks.size;
  marks.set(key, mark);
  for (const [pseudo, values] of Object.entries(lengths)) {
    const declarations = Object.entries(values).map(([name, value]) => `${name}: ${value} !important`);
    // What is important in a layer beats what is important outside one.
    sheet.insertRule(`@layer pageparity { [${MARK}="${mark}"]${pseudo} { ${declarations.join(';')} } }`);
  }
  return mark;
}

/** Without `lengths`, it has its own again. */
export function setLengths(element: Element, lengths?: Styles) {
  if (!lengths) return element.removeAttribute(MARK);
  const root = element.getRootNode() as Root;
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
  element.setAttribute(MARK, `${markFor(lengths)}`);
}
