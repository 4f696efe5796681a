// Gives an element other style values for a moment, to learn whether they change anything.
import type { Box } from '../../model/geometry.ts';
import type { Pseudo, TrialValues } from '../../model/styles.ts';
import { domNodes } from './node-keys.ts';

const MAX_WATCHED = 400;

function rectOf(node?: Node | null): DOMRect {
  if (node instanceof Element) return node.getBoundingClientRect();
  const range = document.createRange();
  if (node?.parentNode) range.selectNode(node);
  return range.getBoundingClientRect();
}

/** Its own box is left out: it may be one that draws nothing, and the pixels tell if it does. */
function geometryAround(element: Element): string {
  const boxes: unknown[] = [document.documentElement.scrollHeight, document.documentElement.scrollWidth];
  const measure = (node: Node | null) => {
    const { x, y, width, height } = rectOf(node);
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

/** By how much each watched node would move and grow if this element had the values. */
export function movesWith(key: number, values: TrialValues, watched: number[]): Box[] | undefined {
  const measure = () => watched.map((each) => rectOf(domNodes[each]));
  const before = measure();
  if (beginTrial(key, '', values) === undefined) return undefined;
  const during = measure();
  endTrial();
  return during.map(({ x, y, width, height }, i) => {
    const was = before[i] as DOMRect;
    return { x: x - was.x, y: y - was.y, width: width - was.width, height: height - was.height };
  });
}
