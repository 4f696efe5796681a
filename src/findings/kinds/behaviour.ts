// What an element does differently, with no pixel to show for it: its cursor, its clicks, its motion, its sticking.
import { type DifferenceOf, ofKind } from '../../compare/difference.ts';
import { NONE } from '../../compare/explore/behaviours.ts';
import type { NodePair } from '../../compare/layout/matching.ts';
import { type Message, say } from '../../messages/message.ts';
import { english } from '../../messages/render.ts';
import { BEHAVIOUR_PROPERTIES } from '../../model/exploring.ts';
import { both, bothAsync } from '../../model/sides.ts';
import type { Pseudo } from '../../model/styles.ts';
import { placeOf } from '../element-name.ts';
import { type Draft, findingId, type Occurrence } from '../occurrence.ts';
import type { Kind, Scene } from '../scene.ts';
import { type Origin, ruleFinding } from '../styles/rule-finding.ts';

type Changed = DifferenceOf<'behaviour'>;

const PLACES = ['position', 'top', 'bottom', 'align-self'];
/** On an ancestor, these give a sticky or fixed element something else to hold on to, or no room. */
const HOLDS = [
  'position',
  'top',
  'overflow-x',
  'overflow-y',
  'transform',
  'filter',
  'height',
  'display',
  'align-items',
];

/** The first value that, put back, moves the element. */
async function originOfSticking(
  { pair, comparison: { trees, layout } }: Scene,
  own: NodePair,
): Promise<Origin | undefined> {
  const lineage = trees.test.lineage(own.test).flatMap((node) => layout.matching.pairOf('test', node) ?? []);
  const found = await bothAsync((side) =>
    pair[side].inspector.stylesOf(trees[side].keysOf(lineage.map((nodes) => nodes[side]))),
  );
  for (const [i, nodes] of lineage.entries()) {
    const styles = both((side) => found[side][i]?.[''] ?? {});
    const differing = (i ? HOLDS : PLACES).filter((name) => styles.production[name] !== styles.test[name]);
    const overflows = differing.filter((name) => name.startsWith('overflow'));
    for (const properties of [...differing.map((name) => (overflows.includes(name) ? overflows : [name])), differing]) {
      if (!properties.length) continue;
      const values = properties.map((name): [string, string] => [name, styles.production[name] ?? '']);
      const [moved] =
        (await pair.test.inspector.movesWith(trees.test.at(nodes.test).key, values, [trees.test.at(own.test).key])) ??
        [];
      if (moved?.y) return { nodes, styles, properties };
    }
  }
  return undefined;
}

async function originOf(scene: Scene, { nodes, change: { behaviour, styles } }: Changed): Promise<Origin | undefined> {
  if (behaviour === 'sticks') return originOfSticking(scene, nodes);
  return {
    nodes,
    styles,
    properties: BEHAVIOUR_PROPERTIES[behaviour].filter((name) => styles.production[name] !== styles.test[name]),
  };
}

function effectOf(
  { behaviour, values: { production: before, test: after } }: Changed['change'],
  element: Message,
): Message {
  if (behaviour === 'cursor') return say('behaviour.cursor', { element, before, after });
  if (behaviour === 'clickable')
    return say(after === 'true' ? 'behaviour.clickable' : 'behaviour.unclickable', { element });
  if (behaviour !== 'sticks')
    return say(after === NONE ? 'behaviour.still' : before === NONE ? 'behaviour.moves' : 'behaviour.moves-otherwise', {
      element,
    });
  if (before !== NONE && after !== NONE) return say('behaviour.sticks-elsewhere', { element, before, after });
  return say(after === NONE ? 'behaviour.unstuck' : 'behaviour.stuck', { element });
}

async function findingFor(scene: Scene, difference: Changed): Promise<Draft> {
  const { behaviour, pseudo, values } = difference.change;
  const place = placeOf(scene.comparison.trees.test, difference.nodes.test);
  const effect = effectOf(difference.change, place.element);
  const origin = await originOf(scene, difference);
  const rule = origin && (await ruleFinding(scene, origin, pseudo as Pseudo));
  const isBroken = behaviour === 'clickable' && values.test === 'false';
  const breakage = isBroken ? [{ kind: 'unclickable' as const, message: effect }] : undefined;
  if (!rule)
    return {
      id: findingId('behaviour', english(effect)),
      kind: isBroken ? 'breakage' : 'style',
      summary: effect,
      breakage,
      ...place,
    };
  const summary =
    behaviour === 'cursor' || isBroken ? rule.summary : say('behaviour.because', { effect, change: rule.summary });
  return { ...rule, summary, breakage, selector: place.selector };
}

export const behaviour: Kind = {
  ranks: {},

  async tell(scene) {
    const occurrences: Occurrence[] = [];
    for (const difference of ofKind(scene.counting, 'behaviour')) {
      const boxes = scene.comparison.layout.matching.boxesOf(difference.nodes);
      occurrences.push({ finding: await findingFor(scene, difference), boxes, differences: [difference] });
    }
    return occurrences;
  },
};
