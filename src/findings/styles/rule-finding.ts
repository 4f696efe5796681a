// Names the rule behind computed values that are known to matter, with no pixels to go by.
import type { NodePair } from '../../compare/layout/matching.ts';
import { type Both, both } from '../../model/sides.ts';
import type { Pseudo, Style } from '../../model/styles.ts';
import { placeOf } from '../element-name.ts';
import type { Scene } from '../scene.ts';
import { askRules } from './ask-rules.ts';
import { classesOf } from './class-names.ts';
import { styleKey } from './style-key.ts';
import { styleFinding } from './wording.ts';

export interface Origin {
  nodes: NodePair;
  styles: Both<Style>;
  properties: string[];
}

export async function ruleFinding(scene: Scene, { nodes, styles, properties: names }: Origin, pseudo: Pseudo) {
  if (!names.length) return undefined;
  const { trees } = scene.comparison;
  const properties = names.map((name) => ({ name, ...both((side) => styles[side][name] ?? '') }));
  const [first] = (await askRules(scene, { nodes, styles, pseudo, properties }, 1)) ?? [];
  if (!first) return undefined;
  return styleFinding(styleKey(first.blame, first.change), {
    blames: [first],
    element: placeOf(trees.test, nodes.test).element,
    source: first.source,
    classes: classesOf(trees, nodes, nodes.test),
    isTested: true,
  });
}
