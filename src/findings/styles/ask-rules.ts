// Asks the open pair which declarations are behind an element's changed values, and where they are written.
import { bothAsync } from '../../model/sides.ts';
import type { Scene } from '../scene.ts';
import { blame } from './blame.ts';
import type { StyleCause } from './causes.ts';
import { type Blamed, leader, leadingSide } from './style-key.ts';

/** Nothing where the browser has no style inspector. */
export async function askRules(
  { pair, comparison: { trees } }: Scene,
  { nodes, pseudo, properties, styles }: Pick<StyleCause, 'nodes' | 'pseudo' | 'properties' | 'styles'>,
  most?: number,
): Promise<Blamed[] | undefined> {
  const { production, test } = await bothAsync((side) =>
    pair[side].inspector.rulesOf(trees[side].at(nodes[side]).key, pseudo),
  );
  if (!production || !test) return undefined;
  const found = properties.flatMap((change) =>
    blame({ production, test }, styles, change.name).map((each) => ({ blame: each, change })),
  );
  const blames: Blamed[] = [];
  for (const each of found.slice(0, most)) {
    const { rule, declaration } = leader(each.blame);
    const { inspector } = pair[leadingSide(each.blame)];
    blames.push({ ...each, source: rule.sheet ? await inspector.sourceOf(rule.sheet, declaration) : undefined });
  }
  return blames;
}
