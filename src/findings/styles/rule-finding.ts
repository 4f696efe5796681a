// Names the rule behind computed values that are known to matter, with no pixels to go by.
import type { NodePair } from '../../compare/layout/matching.ts';
import { type Both, both, bothAsync } from '../../model/sides.ts';
import type { Pseudo, Style } from '../../model/styles.ts';
import { placeOf } from '../element-name.ts';
import type { Scene } from '../scene.ts';
import { blame } from './blame.ts';
import { classesOf } from './class-names.ts';
import { leader, leadingSide, styleKey } from './style-key.ts';
import { styleFinding } from './wording.ts';

export interface Origin {
  nodes: NodePair;
  styles: Both<Style>;
  properties: string[];
}

export async function ruleFinding(
  { pair, comparison: { trees } }: Scene,
  { nodes, styles, properties }: Origin,
  pseudo: Pseudo,
) {
  if (!properties.length) return undefined;
  const { production, test } = await bothAsync((side) =>
    pair[side].inspector.rulesOf(trees[side].at(nodes[side]).key, pseudo),
  );
  if (!production || !test) return undefined;
  const [first] = properties.flatMap((name) =>
    blame({ production, test }, styles, name).map((found) => ({
      blame: found,
      change: { name, ...both((side) => styles[side][name] ?? '') },
    })),
  );
  if (!first) return undefined;
  const { rule, declaration } = leader(first.blame);
  const source = rule.sheet
    ? await pair[leadingSide(first.blame)].inspector.sourceOf(rule.sheet, declaration)
    : undefined;
  const { element } = placeOf(trees.test, nodes.test);
  const classes = classesOf(trees, nodes, nodes.test);
  return styleFinding(styleKey(first.blame, first.change), {
    blames: [first],
    element,
    source,
    classes,
    isTested: true,
  });
}
