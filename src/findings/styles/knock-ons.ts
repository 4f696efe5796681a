// Declarations that differ between the sides only because something else has changed.
import type { Scene } from '../scene.ts';
import type { Blame } from './blame.ts';
import type { PropertyChange, StyleCause } from './causes.ts';

type Blames = { blame: Blame; change: PropertyChange }[];

const BY_PLACE = /:(nth|first|last|only)-|[+~]/;

/** A script measured the page and wrote the result into a `style` attribute. */
function isMeasuredByScript({ comparison, causes: all }: Scene, causes: StyleCause[], blames: Blames): boolean {
  const followsAnother = ({ nodes }: StyleCause) =>
    /^(t[dh]|table|col|canvas)$/.test(comparison.trees.test.at(nodes.test).tag) ||
    all.some((other) => other.kind === 'style' && other.pushesFrom === comparison.trees.test.at(nodes.test).parent);
  return blames.every(({ blame: { winners }, change }) => {
    const values = [change.production, change.test];
    const isInline = winners.production?.rule.origin === 'attribute' && winners.test?.rule.origin === 'attribute';
    const isSize =
      /^(width|height|left|top|margin-left|margin-top)$/.test(change.name) &&
      values.every((value) => /^[\d.]+px$/.test(value));
    return isInline && isSize && (causes.every(followsAnother) || values.some((value) => value.includes('.')));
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
