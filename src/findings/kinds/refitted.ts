// A chart that a script drew again for a new width is told with the rule that changed the width.
import { differs } from '../../compare/layout/layout.ts';
import { say } from '../../messages/message.ts';
import { both } from '../../model/sides.ts';
import type { Cause } from '../cause.ts';
import { elementName } from '../element-name.ts';
import type { Occurrence } from '../occurrence.ts';
import { causesOf, type Kind, type Scene } from '../scene.ts';
import { isInResizedParent } from '../styles/knock-ons.ts';
import { isRefitted, type PictureCause, pictureOccurrence } from './picture.ts';

/** Most are no cause of their own, as the rule has accounted for their pixels. One that CSS stretches keeps its bitmap. */
function redrawnCanvases(scene: Scene): number[] {
  const { trees, layout } = scene.comparison;
  return layout.nodes.filter((node) => {
    const pair = trees.test.at(node).resource?.kind === 'canvas' && layout.matching.pairOf('test', node);
    if (!pair) return false;
    const { production, test } = both((side) => trees[side].at(pair[side]));
    const isRedrawn = production.resource?.digest !== test.resource?.digest;
    return isRedrawn && differs(production.box.width, test.box.width) && isInResizedParent(scene, node);
  });
}

/** The style of what holds the canvas, or of what stands beside that and takes another width. */
function ownerOf({ comparison: { trees } }: Scene, canvas: number, told: Occurrence[]): Occurrence | undefined {
  const tree = trees.test;
  const makesRoom = ({ kind, pushesFrom, boxes }: Cause) =>
    kind === 'style' &&
    pushesFrom !== undefined &&
    pushesFrom !== canvas &&
    tree.contains(Math.max(0, tree.at(pushesFrom).parent), canvas) &&
    (tree.contains(pushesFrom, canvas) || differs(boxes.production.width, boxes.test.width));
  return told.find(({ causes }) => causes?.some(makesRoom));
}

export const refitted: Kind = {
  ranks: {},

  tell(scene, told) {
    const causes = causesOf<PictureCause>(scene, 'picture').filter((cause) => isRefitted(scene, cause));
    const named = new Set<Occurrence>();
    for (const canvas of [...causes.map(({ nodes }) => nodes.test), ...redrawnCanvases(scene)]) {
      const owner = ownerOf(scene, canvas, told);
      if (!owner || named.has(owner)) continue;
      const element = elementName(scene.comparison.trees.test, canvas);
      owner.finding.summary = say('style.resizes', { change: owner.finding.summary, element });
      named.add(owner);
    }
    return causes.flatMap((cause) => {
      const owner = ownerOf(scene, cause.nodes.test, told);
      if (!owner) return pictureOccurrence(scene, cause);
      owner.causes = [...(owner.causes ?? []), cause];
      return [];
    });
  },
};
