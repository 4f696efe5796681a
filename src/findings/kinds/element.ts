// An element without text that came or went. One with text is told by its text.
import { isDrawn } from '../../compare/layout/unmatched.ts';
import { anyMarked } from '../../compare/pixels/marks.ts';
import { pixelDigest } from '../../compare/pixels/picture.ts';
import { selectorOf } from '../../compare/selector.ts';
import { spanOn } from '../../compare/text/diff.ts';
import { say } from '../../messages/message.ts';
import { area, type Box, HALO_PX, inflate, overlaps, union } from '../../model/geometry.ts';
import { type Both, otherSide, SIDES, type Side } from '../../model/sides.ts';
import type { Cause } from '../cause.ts';
import { elementName } from '../element-name.ts';
import { findingId } from '../occurrence.ts';
import { causesOf, claim, type Kind, type Marked, type Scene } from '../scene.ts';
import type { TextCause } from './text.ts';

export interface ElementCause extends Cause {
  kind: 'element';
  side: Side;
  /** Neighbours that came or went together. */
  roots: number[];
}

function causeOf({ layout: { matching } }: Marked, side: Side, roots: number[]): ElementCause {
  const tree = matching.trees[side];
  const [first = 0] = roots;
  const all = roots.flatMap((root) => tree.subtree(root)).map((node) => tree.at(node).box);
  const own = all.some(area) ? all.filter(area).reduce(union) : tree.at(first).box;
  const boxes = { [side]: own, [otherSide(side)]: matching.project(side, first, own) } as Both<Box>;
  const holder = tree
    .lineage(first)
    .map((node) => matching.pairOf(side, node))
    .find(Boolean);
  const node = side === 'test' ? first : holder?.test;
  return { kind: 'element', side, roots, boxes, node, pushesFrom: node };
}

function shows(
  { layout: { matching }, gaps, result, unclaimed }: Marked,
  { side, roots, boxes }: ElementCause,
): boolean {
  const tree = matching.trees[side];
  const makesRoom = gaps.some((gap) => overlaps(inflate(gap.boxes[side], 1), inflate(boxes[side], 1)));
  const isMarked = result.regions.some((region) => overlaps(region, inflate(boxes.test, 1)));
  return roots.some(
    (root) =>
      (tree.at(root).tag === 'br' && anyMarked(unclaimed, inflate(boxes.test, HALO_PX))) ||
      (isMarked && isDrawn(matching, side, root)) ||
      (makesRoom && tree.at(root).box.height > 0),
  );
}

function textIn(scene: Scene, texts: TextCause[], { side, roots }: ElementCause): TextCause | undefined {
  const { trees, content } = scene.comparison;
  const holds = ({ node }: { node: number }) => roots.some((root) => trees[side].contains(root, node));
  return texts.find(({ placed }) => content.texts[side].runsIn(spanOn(side, placed)).some(holds));
}

export const element: Kind = {
  ranks: { removed: 40, added: 60 },

  find(scene) {
    const { marked } = scene;
    if (!marked) return [];
    const texts = causesOf<TextCause>(scene, 'text');
    const all = SIDES.flatMap((side) => marked.layout.unmatched[side].map((roots) => causeOf(marked, side, roots)));
    const found = all
      .map((cause) => ({ cause, told: textIn(scene, texts, cause) }))
      .filter(({ cause, told }) => told || shows(marked, cause));
    for (const { cause, told } of found) {
      marked.shadows.push(inflate(cause.boxes.test, HALO_PX));
      if (told?.placed.change.kind === 'changed') continue;
      if (told) told.boxes = cause.boxes;
      claim(marked, [cause.boxes.test]);
    }
    return found.flatMap(({ cause, told }) => (told ? [] : cause));
  },

  /** Wrappers around unchanged content that one side alone has, and that draw something. */
  findLate(_, marked) {
    const { matching } = marked.layout;
    const causes = SIDES.flatMap((side) =>
      matching.trees[side].nodes.flatMap(({ painted, padded, box, hidden }, node) => {
        if (!(painted || padded) || hidden || matching.isMatched(side, node)) return [];
        const place = side === 'test' ? box : matching.project(side, node);
        return anyMarked(marked.unclaimed, place) ? [causeOf(marked, side, [node])] : [];
      }),
    );
    claim(
      marked,
      causes.map(({ boxes }) => inflate(boxes.test, HALO_PX)),
    );
    return causes;
  },

  tell: (scene) =>
    causesOf<ElementCause>(scene, 'element').map((cause) => {
      const { side, roots, boxes } = cause;
      const tree = scene.comparison.trees[side];
      const [root = 0] = roots;
      const node = tree.subtree(root).find((each) => tree.at(each).resource) ?? root;
      const name = elementName(tree, node);
      const digest = scene.marked && pixelDigest(scene.marked.pictures[side], boxes[side]);
      return {
        finding: {
          // The first word is part of the ids that users have stored.
          id: findingId('stranger', side, tree.at(node).tag, digest),
          kind: side === 'test' ? 'added' : 'removed',
          summary: roots.length > 1 ? say('and-more', { first: name, count: roots.length - 1 }) : name,
          element: name,
          selector: selectorOf(tree, root),
        },
        boxes,
        causes: [cause],
      };
    }),
};
