// A chart that a script drew again for a new width is told with the rule that changed the width.
import { differs } from '../../compare/layout/layout.ts';
import { say } from '../../messages/message.ts';
import type { Cause } from '../cause.ts';
import { elementName } from '../element-name.ts';
import { causesOf, type Kind } from '../scene.ts';
import { isRefitted, type PictureCause, pictureOccurrence } from './picture.ts';

export const refitted: Kind = {
  ranks: {},

  tell(scene, told) {
    const tree = scene.comparison.trees.test;
    const named = new Set<unknown>();
    return causesOf<PictureCause>(scene, 'picture')
      .filter((canvas) => isRefitted(scene, canvas))
      .flatMap((canvas) => {
        // It holds the canvas or stands beside what does, and takes another width.
        const makesRoom = ({ kind, pushesFrom, boxes }: Cause) =>
          kind === 'style' &&
          pushesFrom !== undefined &&
          pushesFrom !== canvas.nodes.test &&
          tree.contains(Math.max(0, tree.at(pushesFrom).parent), canvas.nodes.test) &&
          (tree.contains(pushesFrom, canvas.nodes.test) || differs(boxes.production.width, boxes.test.width));
        const owner = told.find(({ causes }) => causes?.some(makesRoom));
        if (!owner) return pictureOccurrence(scene, canvas);
        owner.causes = [...(owner.causes ?? []), canvas];
        const element = elementName(tree, canvas.nodes.test);
        if (!named.has(owner)) owner.finding.summary = say('style.resizes', { change: owner.finding.summary, element });
        named.add(owner);
        return [];
      });
  },
};
