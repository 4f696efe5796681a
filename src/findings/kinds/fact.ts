// A title, a link's target, a form's action, or whether a <details> starts open.
import { ofKind } from '../../compare/difference.ts';
import { type FactChange, NO_FACT, THIS_PAGE } from '../../compare/facts.ts';
import type { Tree } from '../../compare/tree.ts';
import { type Message, say } from '../../messages/message.ts';
import { english } from '../../messages/render.ts';
import type { Both } from '../../model/sides.ts';
import { placeOf } from '../element-name.ts';
import { lastingAddresses } from '../lasting-address.ts';
import { findingId, type Occurrence } from '../occurrence.ts';
import type { Kind } from '../scene.ts';
import { shorten } from '../shorten.ts';

/** Links that all change in one way, as after a renamed route, are one finding. */
function idOf({ name, values: exact }: FactChange, element: string): string {
  const values = name === 'title' ? exact : lastingAddresses(exact);
  const [before = [], after = []] = [values.production, values.test].map((value) => value.split(/([\s/?&=#|]+)/));
  while (before.length && before[0] === after[0]) for (const parts of [before, after]) parts.shift();
  while (before.length && before.at(-1) === after.at(-1)) for (const parts of [before, after]) parts.pop();
  const isGeneral = /\p{L}|\//u.test(before.join('') + after.join('')) && name !== 'details';
  return isGeneral
    ? findingId(name, before.join(''), after.join(''))
    : findingId(name, values.production, values.test, element);
}

const shown = (value: string) =>
  value === NO_FACT ? say('address.none') : value === THIS_PAGE ? say('address.this-page') : shorten(value);

function summaryOf({ name, values }: FactChange, element: Message): Message {
  const [before, after] = [shown(values.production), shown(values.test)];
  if (name === 'title') return say('change', { before, after });
  if (name !== 'details') return say(`finding.${name}`, { element, before, after });
  if (values.test === NO_FACT) return say('finding.no-longer-folds', { element });
  return say(values.test === 'open' ? 'finding.starts-open' : 'finding.starts-closed', { element });
}

export function factFinding(trees: Both<Tree>, change: FactChange): Occurrence['finding'] {
  const { name, nodes, values } = change;
  // Where the test side has lost it, only production has something to call a link or a form.
  const side =
    trees.test.at(nodes.test).facts?.[name] === undefined &&
    trees.production.at(nodes.production).tag !== trees.test.at(nodes.test).tag
      ? 'production'
      : 'test';
  const place = placeOf(trees[side], nodes[side]);
  return {
    id: idOf(change, english(place.element)),
    kind: name === 'details' ? 'style' : name,
    summary: summaryOf(change, place.element),
    before: values.production,
    after: values.test,
    ...place,
  };
}

export const fact: Kind = {
  ranks: { form: 32, link: 34, title: 90 },

  tell: ({ comparison: { trees, layout }, counting }) =>
    ofKind(counting, 'fact').map((difference) => ({
      finding: factFinding(trees, difference.fact),
      boxes: difference.fact.name === 'title' ? undefined : layout.matching.boxesOf(difference.fact.nodes),
      differences: [difference],
    })),
};
