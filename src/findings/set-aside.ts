// Puts the differences that do not count into words.
import type { Comparison } from '../compare/diff.ts';
import type { Aspect, Difference } from '../compare/difference.ts';
import type { Verdict } from '../compare/judge.ts';
import { selectorOf } from '../compare/selector.ts';
import type { Tree } from '../compare/tree.ts';
import { area, type Box, type Size, union } from '../model/geometry.ts';
import type { SetAside } from '../model/report.ts';
import { type Both, otherSide, type Side } from '../model/sides.ts';
import { elementName } from './element-name.ts';
import { factFinding } from './kinds/fact.ts';
import { textCause, textFinding } from './kinds/text.ts';

/** Each selector takes a walk over the whole page. */
const MAX_SELECTORS = 200;

export interface PlacedSetAside extends Omit<SetAside, 'crops'> {
  /** Where to look, and in which comparison's pictures. */
  place?: { comparison: Comparison; boxes: Both<Box> };
}

interface Words {
  summary: string;
  comparison?: Comparison;
  node?: [Side, number];
  boxes?: Both<Box>;
  selector?: string;
}

const VARYING: Record<Aspect, (element: string) => string> = {
  text: (element) => `the text of ${element}`,
  target: (element) => `where ${element} leads`,
  style: (element) => `the style of ${element}`,
  picture: (element) => `what ${element} shows`,
  presence: (element) => `whether ${element} is there`,
  order: (element) => `the order within ${element}`,
  address: () => 'the address at which the page ends up',
};

const sizeOf = ({ width, height }: Size) => `${width}×${height} px`;

/** A paragraph is as wide as its page, and its words may lie anywhere in it. */
function inkOf(tree: Tree, node: number): Box {
  const drawn = tree
    .subtree(node)
    .map((each) => tree.at(each))
    .filter(({ text, painted, resource, box }) => (text || painted || resource) && area(box));
  return drawn.length ? drawn.map(({ box }) => box).reduce(union) : tree.at(node).box;
}

function at(comparison: Comparison, side: Side, node: number, summaryOf: (element: string) => string): Words {
  const { trees, layout } = comparison;
  const pair = layout.matching.pairOf(side, node);
  const own = inkOf(trees[side], node);
  const other = otherSide(side);
  const place = {
    [side]: own,
    [other]: pair ? inkOf(trees[other], pair[other]) : layout.matching.project(side, node, own),
  };
  const boxes = node === 0 ? undefined : (place as Both<Box>);
  return { summary: summaryOf(elementName(trees[side], node)), comparison, node: [side, node], boxes };
}

function wordsFor(difference: Difference, first: Comparison, last: Comparison): Words {
  switch (difference.kind) {
    case 'varied': {
      const { side, key, aspect } = difference;
      // Only the first comparison still shows it.
      return at(first, side, first.trees[side].indexOf(key) ?? 0, VARYING[aspect]);
    }
    case 'sliver':
      return at(last, 'test', last.trees.test.block(difference.run), VARYING.text);
    case 'region': {
      const { region } = difference;
      const node = last.layout.elementUnder(region);
      const boxes = { production: last.layout.matching.project('test', node, region), test: region };
      return { ...at(last, 'test', node, (element) => `${sizeOf(region)} in ${element}`), boxes };
    }
    case 'text':
      return {
        ...textFinding(difference.placed.change),
        comparison: last,
        boxes: textCause(last, difference.placed).boxes,
      };
    case 'fact':
      return factFinding(last.trees, difference.fact);
    case 'shift':
      return {
        summary: `the rest of the page, ${Math.abs(difference.by)} px ${difference.by > 0 ? 'lower' : 'higher'}`,
      };
    case 'size':
      return {
        summary: `the size of the page, ${sizeOf(difference.sizes.production)} → ${sizeOf(difference.sizes.test)}`,
      };
    case 'ignored':
      return { summary: `whatever differs in ${difference.selector}`, selector: difference.selector };
    default:
      return { summary: 'whatever differs in the pixels' };
  }
}

/** `first` is the comparison before any noise was taken out, and `last` the one that was judged. */
export function describeSetAside({ setAside }: Verdict, first: Comparison, last: Comparison): PlacedSetAside[] {
  return setAside.map(({ difference, reason }, i) => {
    const { summary, comparison, node, boxes, selector } = wordsFor(difference, first, last);
    const own = comparison && node && i < MAX_SELECTORS ? selectorOf(comparison.trees[node[0]], node[1]) : selector;
    return { reason, summary, selector: own, place: comparison && boxes && { comparison, boxes } };
  });
}
