// Tries a style value on an element, to learn whether it moves anything.
import { domNodes } from './node-keys.ts';

const MAX_WATCHED = 400;

function geometryAround(element: Element): string {
  const range = document.createRange();
  const boxes: unknown[] = [document.documentElement.scrollHeight, document.documentElement.scrollWidth];
  const measure = (node: Node | null) => {
    if (node) range.selectNode(node);
    const { x, y, width, height } = (node instanceof Element ? node : range).getBoundingClientRect();
    boxes.push(x, y, width, height);
  };
  [element, element.previousSibling, element.nextSibling, element.nextElementSibling, ...element.children].forEach(
    measure,
  );
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
  for (let n = 0; n < MAX_WATCHED && walker.nextNode(); n++) measure(walker.currentNode);
  return boxes.join();
}

/** For each property, whether giving it the value moves anything in or beside the element. The page is left as it was. */
export function movesAnything(key: number, values: [property: string, value: string][]): boolean[] {
  const element = domNodes[key];
  if (!(element instanceof HTMLElement) || !element.parentElement) return values.map(() => true);
  const { style } = element;
  const own = style.cssText;
  const before = geometryAround(element);
  const moved = values.map(([property, value]) => {
    style.cssText = `${own}; transition: none !important; ${property}: ${value} !important`;
    return geometryAround(element) !== before;
  });
  style.cssText = `${own}; transition: none !important`;
  geometryAround(element);
  style.cssText = own;
  return moved;
}
