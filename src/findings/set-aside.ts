// Puts the differences that do not count into words.
import type { Comparison } from '../compare/diff.ts';
import type { Aspect, Difference } from '../compare/difference.ts';
import type { Verdict } from '../compare/judge.ts';
import { selectorOf } from '../compare/selector.ts';
import type { Tree } from '../compare/tree.ts';
import { type Message, say } from '../messages/message.ts';
import { area, type Box, type Size, union } from '../model/geometry.ts';
import type { SetAside } from '../model/report.ts';
import { type Both, otherSide, type Side } from '../model/sides.ts';
import { elementName } from './element-name.ts';
import { factFinding } from './kinds/fact.ts';
import { textCause, textFinding } from './kinds/text.ts';

/** Each selector takes a walk over the whole page. */
const MAX_SELECTORS = 200;

export interface PlacedSetAside extends Pick<SetAside, 'reason' | 'selector'> {
  summary: Message;
  /** Where to look, and in which comparison's pictures. */
  place?: { comparison: Comparison; boxes: Both<Box> };
}

interface Words {
  summary: Message;
  comparison?: Comparison;
  node?: [Side, number];
  boxes?: Both<Box>;
  selector?: string;
}

const varying = (aspect: Aspect) => (element: Message) =>
  aspect === 'address' ? say('aside.address') : say(`aside.${aspect}`, { element });

const sizeOf = ({ width, height }: Size) => `${width}×${height}`;

/** A paragraph is as wide as its page, and its words may lie anywhere in it. */
function inkOf(tree: Tree, node: number): Box {
  const drawn = tree
    .subtree(node)
    .map((each) => tree.at(each))
    .filter(({ text, painted, resource, box }) => (text || painted || resource) && area(box));
  return drawn.length ? drawn.map(({ box }) => box).reduce(union) : tree.at(node).box;
}

function at(comparison: Comparison, side: Side, node: number, summaryOf: (element: Message) => Message): Words {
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
      return at(first, side, first.trees[side].indexOf(key) ?? 0, varying(aspect));
    }
    case 'sliver':
      return at(last, 'test', last.trees.test.block(difference.run), varying('text'));
    case 'rendition':
    case 'rounding':
      return at(first, 'test', first.trees.test.indexOf(difference.key) ?? 0, (element) =>
        difference.kind === 'rendition'
          ? say('aside.rendition', { element })
          : say('aside.rounding', { element, count: difference.count }),
      );
    case 'region':
    case 'faint': {
      const { kind, region } = difference;
      const node = last.layout.elementUnder(region);
      const boxes = { production: last.layout.matching.project('test', node, region), test: region };
      const summaryOf = (element: Message) =>
        kind === 'faint' ? say('aside.faint', { element }) : say('aside.region', { size: sizeOf(region), element });
      return { ...at(last, 'test', node, summaryOf), boxes };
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
        summary: say(difference.by > 0 ? 'aside.lower' : 'aside.higher', { px: Math.abs(difference.by) }),
      };
    case 'size':
      return {
        summary: say('aside.size', {
          before: sizeOf(difference.sizes.production),
          after: sizeOf(difference.sizes.test),
        }),
      };
    case 'dev-tool':
      return { summary: say('aside.dev-tool', { tool: difference.name }) };
    case 'relative-time': {
      const { production: before, test: after } = difference.words;
      const node = first.trees.test.indexOf(difference.key) ?? 0;
      return at(first, 'test', node, () => say('aside.relative-time', { before, after }));
    }
    case 'ignored':
      return { summary: say('aside.ignored', { selector: difference.selector }), selector: difference.selector };
    default:
      return { summary: say('aside.pixels') };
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
