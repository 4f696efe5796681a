// What the Tab key reaches, and in which order.
import { say } from '../../messages/message.ts';
import { type Both, both, SIDES } from '../../model/sides.ts';
import { about, called, onAccessiblePairs } from './accessible.ts';
import type { Placed } from './accessible-pairs.ts';
import type { MarkupChange, MarkupSides } from './check.ts';
import { onlyOn } from './pair-by.ts';

const isStop = (node?: Placed) => node?.tabIndex !== undefined;

/** A positive `tabindex` comes before all else. */
const byTabOrder = (a: Placed, b: Placed) => (a.tabIndex || 2 ** 31) - (b.tabIndex || 2 ** 31) || a.index - b.index;

function reach(nodes: Both<Placed | undefined>, sides: MarkupSides): MarkupChange[] {
  if (isStop(nodes.production) === isStop(nodes.test)) return [];
  const element = called((nodes.production ?? nodes.test) as Placed, sides);
  const values = both((side) => (isStop(nodes[side]) ? 'tab stop' : 'no tab stop'));
  const summary = say(isStop(nodes.test) ? 'markup.tab-gained' : 'markup.tab-lost', { element });
  return [{ ...about(nodes, 'tab'), subject: element, values, summary }];
}

/** Only the first place where the orders part is told, as all after it may follow from that. */
function order(pairs: Both<Placed>[], sides: MarkupSides): MarkupChange[] {
  const { visual, content, differences = [] } = sides.shown;
  const stops = pairs.filter(({ production, test }) => isStop(production) && isStop(test));
  const hasMoved =
    visual || content.changes.length || differences.some((each) => each.kind === 'varied' && each.aspect === 'order');
  if (hasMoved && stops.every(({ production, test }) => production.tabIndex === test.tabIndex)) return [];
  const orders = both((side) => stops.toSorted((a, b) => byTabOrder(a[side], b[side])));
  const parted = (nodes: Both<Placed>, place: number) => nodes !== orders.production[place];
  const from = orders.test.findIndex(parted);
  const [earlier, later] = [orders.test[from], orders.production[from]];
  if (!earlier || !later) return [];
  const to = orders.test.findLastIndex(parted) + 1;
  const values = both((side) =>
    orders[side]
      .slice(from, to)
      .map(({ test }) => sides.spelling.plain(test.name) || test.role)
      .join(' > '),
  );
  const summary = say('markup.tab-order', { element: called(earlier.test, sides), other: called(later.test, sides) });
  return [
    { kind: 'accessibility', subject: say('markup.tab-stops'), values, summary, node: ['test', earlier.test.index] },
  ];
}

export const tabOrder = onAccessiblePairs(({ pairs, left }, sides) => {
  const isNative = ({ side, index }: Placed) => sides.shown.trees[side].at(index).tag === 'input';
  // A group of radio buttons is one stop, which native ones are without a `tabindex`.
  const comparable = pairs.filter(
    ({ production, test }) =>
      production.role === test.role && (test.role !== 'radio' || isNative(production) === isNative(test)),
  );
  const lone = SIDES.flatMap((side) => left[side].filter(({ role, held }) => role === 'generic' && held?.isKept));
  return [
    ...[...comparable, ...lone.map((node) => onlyOn(node.side, node))].flatMap((nodes) => reach(nodes, sides)),
    ...order(comparable, sides),
  ];
});
