// What a reader can see of each element, anywhere on the page. It rests on the snapshot's idea of visible.
import type { Box } from '../../model/geometry.ts';
import { type PageNode, TEXT } from '../../model/snapshot.ts';
import { domNodes } from '../read/node-keys.ts';
import { readSnapshot } from '../read/snapshot.ts';

export interface Sight {
  element: Element;
  parent?: Sight;
  node: PageNode;
  /** Its runs of text, with the gap before each. */
  runs: { text: string; isDecoration: boolean }[];
  isShown: boolean;
}

const hasArea = ({ width, height }: Box) => width > 1 && height > 1;

export function* lineOf(sight: Sight | undefined) {
  for (let each = sight; each; each = each.parent) yield each;
}

/** The snapshot gives no box to what an inner scroller has yet to be scrolled to. */
function waitsInScroller({ element, parent }: Sight): boolean {
  const own = element.getBoundingClientRect();
  if (!hasArea(own) || getComputedStyle(element).position === 'fixed') return false;
  for (const { element: outer, node } of lineOf(parent)) {
    const { overflowX, overflowY } = getComputedStyle(outer);
    if (overflowX === 'visible' && overflowY === 'visible') continue;
    const pane = outer.getBoundingClientRect();
    const isBelow = own.top >= pane.bottom - 1 && /auto|scroll/.test(overflowY);
    const isBeside = own.left >= pane.right - 1 && /auto|scroll/.test(overflowX);
    return (isBelow || isBeside) && hasArea(node.box);
  }
  return false;
}

const isClippedAway = (element: Element) =>
  /^(?:inset\((?:50|100)%|circle\(0(?:px|%))/.test(getComputedStyle(element).clipPath);

/** Of the elements that `wanted` selects, those that can be seen, in document order. */
export function sightsOf(wanted: string): { shown: Sight[]; all: Sight[] } {
  const { nodes } = readSnapshot();
  const sights = new Map<number, Sight>();
  for (const [index, node] of nodes.entries()) {
    const parent = sights.get(node.parent);
    const isText = node.tag === TEXT;
    const sight = isText ? parent : { element: domNodes[node.key] as Element, parent, node, runs: [], isShown: false };
    if (!isText && sight) sights.set(index, sight);
    if (node.hidden || !(isText || hasArea(node.box))) continue;
    // Furigana would land in the middle of its word.
    if (isText && parent?.element.closest('rt')) continue;
    let isDecoration = false;
    for (const each of lineOf(sight)) {
      each.isShown = true;
      if (isText && each.element.matches(wanted))
        each.runs.push({ text: `${node.gap ?? ''}${node.text}`, isDecoration });
      isDecoration ||= isText && each.element.ariaHidden === 'true';
    }
  }
  const all = [...sights.values()];
  const shown = all.filter(
    (sight) =>
      sight.element.matches(wanted) &&
      (sight.isShown || (!sight.node.hidden && waitsInScroller(sight))) &&
      ![...lineOf(sight)].some(({ element }) => isClippedAway(element)),
  );
  return { shown, all };
}
