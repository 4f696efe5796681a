// An image, a drawing, a canvas or a video that shows something else.
import { differs } from '../../compare/layout/layout.ts';
import type { NodePair } from '../../compare/layout/matching.ts';
import { anyMarked } from '../../compare/pixels/marks.ts';
import { pixelDigest } from '../../compare/pixels/picture.ts';
import { isSameMessage, type Message, say } from '../../messages/message.ts';
import { english } from '../../messages/render.ts';
import { inflate } from '../../model/geometry.ts';
import { type Both, both } from '../../model/sides.ts';
import type { Resource } from '../../model/snapshot.ts';
import type { Cause } from '../cause.ts';
import { placeOf } from '../element-name.ts';
import { fileName } from '../file-name.ts';
import { findingId, type Occurrence } from '../occurrence.ts';
import { causesOf, claim, type Kind, type Marked, type Scene } from '../scene.ts';
import { isInResizedParent } from '../styles/knock-ons.ts';
import { extentOf } from '../styles/relevance.ts';

export interface PictureCause extends Cause {
  kind: 'picture';
  nodes: NodePair;
  digests: Both<string>;
}

/** A canvas is redrawn when it is merely resized, so only the pixels that nothing else accounts for can tell. */
const digestOf = (resource?: Resource) => (resource?.kind === 'canvas' ? '' : (resource?.digest ?? ''));

function causesIn(marked: Marked, byPixels: boolean): PictureCause[] {
  const { layout, suspects, pictures } = marked;
  const causes = suspects.elements.flatMap((nodes): PictureCause[] => {
    const own = both((side) => layout.matching.trees[side].at(nodes[side]));
    const known = both((side) => digestOf(own[side].resource));
    if (
      !own.test.resource ||
      own.test.hidden ||
      own.production.hidden ||
      byPixels === !!(known.production && known.test)
    )
      return [];
    const boxes = layout.matching.boxesOf(nodes);
    const resized =
      differs(boxes.production.width, boxes.test.width) || differs(boxes.production.height, boxes.test.height);
    const isMarked = anyMarked(byPixels ? marked.unclaimed : marked.differing, extentOf(layout, nodes));
    const digests = byPixels && isMarked ? both((side) => pixelDigest(pictures[side], boxes[side])) : known;
    if (digests.production === digests.test || !(isMarked || resized)) return [];
    return [{ kind: 'picture', nodes, digests, boxes, node: nodes.test, pushesFrom: resized ? nodes.test : undefined }];
  });
  claim(
    marked,
    causes.map(({ nodes }) => inflate(extentOf(layout, nodes), 2)),
  );
  return causes;
}

function wordsFor(own: Both<Resource | undefined>, element: Message): Omit<Occurrence['finding'], 'id'> {
  if (own.test?.kind !== 'image') {
    const kinds = { drawing: 'image', video: 'image', canvas: 'canvas', embed: 'visual' } as const;
    return { kind: kinds[own.test?.kind ?? 'embed'], summary: say('finding.redrawn', { element }) };
  }
  const [before, after] = [fileName(own.production?.url), fileName(own.test.url)];
  const file = isSameMessage(before, after) ? after : say('change', { before, after });
  const what = own.test.broken ? 'image-lost' : own.production?.broken ? 'image-back' : 'other-image';
  return {
    kind: 'image',
    summary: say(`finding.${what}`, { element, file }),
    before: english(before),
    after: english(after),
  };
}

export function pictureOccurrence({ comparison: { trees } }: Scene, cause: PictureCause): Occurrence {
  const { nodes, digests, boxes } = cause;
  const place = placeOf(trees.test, nodes.test);
  const words = wordsFor(
    both((side) => trees[side].at(nodes[side]).resource),
    place.element,
  );
  return {
    finding: { id: findingId('resource', digests.production, digests.test), ...words, ...place },
    boxes,
    causes: [cause],
  };
}

/** A canvas that has another size, as has what holds it. */
export const isRefitted = (scene: Scene, { nodes, pushesFrom }: PictureCause) =>
  scene.comparison.trees.test.at(nodes.test).resource?.kind === 'canvas' &&
  pushesFrom !== undefined &&
  isInResizedParent(scene, nodes.test);

export const picture: Kind = {
  ranks: { image: 100, canvas: 130 },
  find: ({ marked }) => (marked ? causesIn(marked, false) : []),
  findLate: (_, marked) => causesIn(marked, true),

  tell: (scene) =>
    causesOf<PictureCause>(scene, 'picture')
      .filter((cause) => !isRefitted(scene, cause))
      .map((cause) => pictureOccurrence(scene, cause)),
};
