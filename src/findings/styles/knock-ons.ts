// Declarations that differ between the sides only because something else has changed.
import { differs } from '../../compare/layout/layout.ts';
import type { Scene } from '../scene.ts';
import type { Blame } from './blame.ts';
import type { PropertyChange, StyleCause } from './causes.ts';

type Blames = { blame: Blame; change: PropertyChange }[];

const BY_PLACE = /:(nth|first|last|only)-|[+~]/;

/** Whether what holds the element has another width, so that a script that measures it gets another answer. */
export function isInResizedParent({ comparison: { trees, layout } }: Scene, node: number): boolean {
  const parent = trees.test
    .lineage(node)
    .slice(1)
    .map((each) => layout.matching.pairOf('test', each))
    .find(Boolean);
  const boxes = parent && layout.matching.boxesOf(parent);
  return !!boxes && differs(boxes.production.width, boxes.test.width);
}

/** A script measured the page and wrote the result into a `style` attribute, or a canvas's size. */
function isMeasuredByScript(scene: Scene, causes: StyleCause[], blames: Blames): boolean {
  const tree = scene.comparison.trees.test;
  const followsAnother = ({ nodes }: StyleCause) =>
    /^(t[dh]|table|col|canvas)$/.test(tree.at(nodes.test).tag) ||
    isInResizedParent(scene, nodes.test) ||
    scene.causes.some((other) => other.kind === 'style' && other.pushesFrom === tree.at(nodes.test).parent);
  return blames.every(({ blame: { winners }, change }) => {
    const values = [change.production, change.test];
    const isInline = winners.production?.rule.origin === 'attribute' && winners.test?.rule.origin === 'attribute';
    if (!isInline) return false;
    if (change.name === 'aspect-ratio') return causes.every(({ nodes }) => isInResizedParent(scene, nodes.test));
    if (!/^(width|height|left|top|margin-left|margin-top)$/.test(change.name)) return false;
    // Nobody types a share with so many digits.
    if (values.every((value) => value.endsWith('%')))
      return values.some((value) => /\.\d{3}/.test(value)) && causes.every(followsAnother);
    return (
      values.every((value) => /^[\d.]+px$/.test(value)) &&
      (causes.every(followsAnother) || values.some((value) => value.includes('.')))
    );
  });
}

/** A rule that goes by an element's place, such as a table's stripes, where a sibling came, went or moved. */
function followsItsPlace({ comparison: { trees } }: Scene, causes: StyleCause[], blames: Blames): boolean {
  const selectors = blames.flatMap(({ blame }) => blame.sides.map((side) => blame.winners[side]?.rule.selector ?? ''));
  const hasOtherPlace = ({ nodes }: StyleCause) => {
    const places = (side: 'production' | 'test') =>
      trees[side]
        .lineage(nodes[side])
        .slice(0, 3)
        .map((node) => {
          const { parent } = trees[side].at(node);
          const siblings = parent < 0 ? [] : trees[side].children(parent);
          return [siblings.indexOf(node), siblings.length];
        });
    return places('production').join() !== places('test').join();
  };
  return (
    blames.every(({ blame }) => blame.wholeRule) &&
    selectors.every((selector) => BY_PLACE.test(selector)) &&
    causes.slice(0, 20).every(hasOtherPlace)
  );
}

export const isKnockOn = (scene: Scene, causes: StyleCause[], blames: Blames) =>
  isMeasuredByScript(scene, causes, blames) || followsItsPlace(scene, causes, blames);
