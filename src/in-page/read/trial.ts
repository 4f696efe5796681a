// Gives an element other style values for a moment, to learn whether they change anything.
import type { Box } from '../../model/geometry.ts';
import type { Pseudo, TrialValues } from '../../model/styles.ts';
import { domNodes } from './node-keys.ts';

const MAX_WATCHED = 400;

/** Its own box is left out: it may be one that draws nothing, and the pixels tell if it does. */
function geometryAround(element: Element): string {
  const range = document.createRange();
  const boxes: unknown[] = [document.documentElement.scrollHeight, document.documentElement.scrollWidth];
  const measure = (node: Node | null) => {
    if (node && !(node instanceof Element)) range.selectNode(node);
    const { x, y, width, height } = (node instanceof Element ? node : range).getBoundingClientRect();
    boxes.push(x, y, width, height);
  };
  [element.previousSibling, element.nextSibling, element.nextElementSibling, ...element.children].forEach(measure);
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
  for (let n = 0; n < MAX_WATCHED && walker.nextNode(); n++) measure(walker.currentNode);
  return boxes.join();
}

/** One trial may be made within another. */
const undoings: (() => void)[] = [];

/** A transition would stay at its start, as the page's clock has stopped. */
function finishTransitions(element: Element) {
  for (const animation of element.getAnimations({ subtree: true }))
    if (animation instanceof CSSTransition) animation.finish();
}

/** The others stay untouched: a value that is read and written again is rounded, and that alone would move things. */
function setInline(element: HTMLElement | SVGElement, values: TrialValues) {
  const { style } = element;
  const hadAttribute = element.hasAttribute('style');
  const own = values.map(([name]) => [name, style.getPropertyValue(name)] as const);
  for (const [name, value] of values) style.setProperty(name, value, 'important');
  return () => {
    for (const [name, value] of own) style.setProperty(name, value, 'important');
    if (!hadAttribute) element.removeAttribute('style');
  };
}

/** Slower, as all styles are worked out again. */
function setByRule(element: Element, pseudo: Pseudo, values: TrialValues) {
  const declarations = values.map(([property, value]) => `${property}: ${value} !important`).join('; ');
  const root = element.getRootNode() as Document | ShadowRoot;
  const mark = `data-pageparity-trial-${undoings.length}`;
  const sheet = new CSSStyleSheet();
  // In a layer, `!important` beats that of any selector outside one.
  sheet.replaceSync(`@layer { [${mark}]${pseudo} { ${declarations} } }`);
  root.adoptedStyleSheets.push(sheet);
  element.setAttribute(mark, '');
  return () => {
    element.removeAttribute(mark);
    root.adoptedStyleSheets = root.adoptedStyleSheets.filter((each) => each !== sheet);
  };
}

/** The values stay until `endTrial`. Tells whether anything in or beside it moved, or nothing if they cannot be given. */
export function beginTrial(key: number, pseudo: Pseudo, values: TrialValues): boolean | undefined {
  const element = domNodes[key];
  if (!(element instanceof HTMLElement || element instanceof SVGElement)) return undefined;
  if (!values.every(([property, value]) => CSS.supports(property, value))) return undefined;
  const before = geometryAround(element);
  const { style } = element;
  const wouldOverwrite = values.some(([name]) => [...style].includes(name) && !style.getPropertyPriority(name));
  const restore = pseudo || wouldOverwrite ? setByRule(element, pseudo, values) : setInline(element, values);
  undoings.push(() => {
    restore();
    finishTransitions(element);
  });
  finishTransitions(element);
  return geometryAround(element) !== before;
}

export function endTrial() {
  undoings.pop()?.();
}

/** Where the watched elements would be if this one had the values. */
export function boxesWith(key: number, values: TrialValues, watched: number[]): Box[] | undefined {
  if (beginTrial(key, '', values) === undefined) return undefined;
  const boxes = watched.map((each) => {
    const node = domNodes[each];
    const { x = 0, y = 0, width = 0, height = 0 } = node instanceof Element ? node.getBoundingClientRect() : {};
    return { x, y, width, height };
  });
  endTrial();
  return boxes;
}
