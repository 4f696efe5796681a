// The same old and new colour through many rules.
import { say } from '../../messages/message.ts';
import { COLOUR } from '../colours.ts';
import type { Edit } from './edit.ts';

const spelledOut = (value: string) =>
  value.toLowerCase().replace(/#([\da-f]{3,4})\b/g, (_, digits: string) => `#${digits.replace(/./g, '$&$&')}`);

/** Each colour that became another. Unset if anything else differs, such as a border's width. */
function swapsIn(values: { before: string; after: string }): [string, string][] | undefined {
  const [before, after] = [spelledOut(values.before), spelledOut(values.after)];
  if (before === after || before.replace(COLOUR, '#') !== after.replace(COLOUR, '#')) return undefined;
  const now = after.match(COLOUR) ?? [];
  return (before.match(COLOUR) ?? []).flatMap((was, i) => (was === now[i] ? [] : [[was, now[i] ?? '']]));
}

export const colour: Edit = ({ kind, style }) => {
  if (kind !== 'style' || !style) return [];
  const swaps = style.properties.flatMap((property) => swapsIn(property.resolved ?? property) ?? [undefined]);
  const [first] = swaps;
  if (!first || swaps.some((swap) => swap?.join() !== first.join())) return [];
  const [before, after] = first;
  return [
    {
      key: JSON.stringify(['colour', before, after]),
      tell: (count) => ({ summary: say('edit.colour', { before, after, count }), before, after }),
    },
  ];
};
