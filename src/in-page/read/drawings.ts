import { digest } from '../digest.ts';
import { domNodes } from './snapshot.ts';

/** Names and references change in a refactor without changing the drawing. */
const UNSEEN_ATTRIBUTE = /^(class|id|role|xmlns|aria-|data-)/;

function markupOf(element: Element, depth = 0): string {
  const attributes = [...element.attributes]
    .filter(({ name }) => !UNSEEN_ATTRIBUTE.test(name))
    .map(({ name, value }) => `${name}=${value.replace(/#[\w-]+\)/, ')')}`);
  const target = element instanceof SVGUseElement && depth < 3 && element.href.baseVal.startsWith('#');
  const used = target && document.getElementById(element.href.baseVal.slice(1));
  const inside = used
    ? markupOf(used, depth + 1)
    : [...element.children].map((child) => markupOf(child, depth)).join('');
  return `<${element.localName} ${attributes.sort().join(' ')}>${inside}`;
}

/** A checksum of each inline SVG's markup. */
export const readDrawings = (indexes: number[]) =>
  indexes.map((index) => {
    const element = domNodes[index];
    return element instanceof SVGSVGElement ? digest(markupOf(element)) : '';
  });
