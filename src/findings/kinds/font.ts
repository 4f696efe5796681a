// A font file with other content, or one that no longer loads.

import { differs } from '../../compare/layout/layout.ts';
import type { NodePair } from '../../compare/layout/matching.ts';
import { anyMarked } from '../../compare/pixels/marks.ts';
import { isSameMessage, say } from '../../messages/message.ts';
import { english } from '../../messages/render.ts';
import { inflate } from '../../model/geometry.ts';
import type { LoadedFile } from '../../model/recording.ts';
import { type Both, both, otherSide } from '../../model/sides.ts';
import type { Cause } from '../cause.ts';
import { placeOf } from '../element-name.ts';
import { fileName } from '../file-name.ts';
import { findingId } from '../occurrence.ts';
import { causesOf, claim, type Kind, type Scene } from '../scene.ts';
import type { StyleCause } from '../styles/causes.ts';
import { extentOf } from '../styles/relevance.ts';

interface FontCause extends Cause {
  kind: 'font';
  node: number;
  /** Those that the other side lacks. */
  files: Both<LoadedFile[]>;
}

const nameOf = ({ url, digest }: LoadedFile) =>
  digest === 'missing' ? say('file.missing', { file: fileName(url) }) : fileName(url);
const namesOf = (files: LoadedFile[]) => (files.length ? say('list', { items: files.map(nameOf) }) : say('file.none'));

/** Too short to have wrapped another way. */
const SHORT_TEXT = 30;
const SETS_WIDTH = /^(font|letter-spacing|word-spacing|text-transform)/;

/** The same few words take another width, and no style says why. A style that claimed their pixels did not do that. */
function hasOtherGlyphs(scene: Scene, pair: NodePair): boolean {
  const { trees } = scene.comparison;
  const { production, test } = both((side) => trees[side].at(pair[side]));
  if (!test.text || test.text !== production.text || test.text.length > SHORT_TEXT) return false;
  const setsWidth = ({ nodes, properties }: StyleCause) =>
    trees.test.contains(nodes.test, pair.test) && properties.some(({ name }) => SETS_WIDTH.test(name));
  return differs(production.box.width, test.box.width) && !causesOf<StyleCause>(scene, 'style').some(setsWidth);
}

export const font: Kind = {
  ranks: { font: 110 },

  find(scene): FontCause[] {
    const {
      comparison: { recordings },
      marked,
    } = scene;
    const fonts = both((side) => recordings[side].fonts ?? []);
    const files = both((side) =>
      fonts[side].filter(({ digest }) => !fonts[otherSide(side)].some((other) => other.digest === digest)),
    );
    const all = [...files.production, ...files.test];
    if (!marked || !all.length || all.some(({ digest }) => !digest)) return [];
    const { layout, suspects } = marked;
    // An icon font draws in elements that have no text of their own.
    const icons = suspects.elements.filter(({ test }) => !layout.kidsOf(test).length && !layout.tree.at(test).resource);
    const drawn = [...suspects.runs, ...icons].filter(
      (pair) => anyMarked(marked.unclaimed, layout.matching.boxesOf(pair).test) || hasOtherGlyphs(scene, pair),
    );
    const [first] = drawn;
    if (!first) return [];
    claim(
      marked,
      drawn.map((pair) => inflate(extentOf(layout, pair), 4)),
    );
    return [
      {
        kind: 'font',
        node: layout.tree.element(first.test),
        files,
        boxes: layout.matching.boxesOf(first),
        pushesFrom: 0,
      },
    ];
  },

  tell: (scene) =>
    causesOf<FontCause>(scene, 'font').map((cause) => {
      const { files, node, boxes } = cause;
      const place = placeOf(scene.comparison.trees.test, node);
      const { production: before, test: after } = both((side) => namesOf(files[side]));
      const digests = both((side) =>
        files[side]
          .map(({ digest }) => digest)
          .sort()
          .join(),
      );
      const { element } = place;
      return {
        finding: {
          id: findingId('font', digests.production, digests.test),
          kind: 'font',
          summary: isSameMessage(before, after)
            ? say('finding.font-content', { file: after, element })
            : say('finding.other-font', { before, after, element }),
          before: english(before),
          after: english(after),
          ...place,
        },
        boxes,
        causes: [cause],
      };
    }),
};
