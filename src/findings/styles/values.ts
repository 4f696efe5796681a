// The old and the new value of a blamed declaration: as written, and as the browser resolved them.
import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '../../model/group-by.ts';
import type { StyleDetail } from '../../model/report.ts';
import { both, SIDES, type Side } from '../../model/sides.ts';
import { variablesIn } from '../../model/variables.ts';
import type { Blame } from './blame.ts';
import type { PropertyChange } from './causes.ts';
import { leader } from './style-key.ts';

export type PropertyValues = StyleDetail['properties'][number];

export const rgbAsHex = (value: string) =>
  value.replace(
    /rgb\((\d+), (\d+), (\d+)\)/g,
    (_, ...channels) =>
      `#${channels
        .slice(0, 3)
        .map((channel) => Number(channel).toString(16).padStart(2, '0'))
        .join('')}`,
  );

export const hex = (value: string) =>
  rgbAsHex(value)
    .replaceAll('rgba(0, 0, 0, 0)', 'transparent')
    // Utility classes fill a shadow's unused layers with these.
    .replace(/transparent( 0px){4}, /g, '');

function writtenValues(blame: Blame, change: PropertyChange): PropertyValues {
  const { property } = leader(blame).declaration;
  const computed = both((side) => (blame.property === change.name ? hex(change[side]) : 'unset'));
  const declared = (side: Side) => {
    const declaration = blame.winners[side]?.declaration;
    return declaration?.property === property ? declaration.value : undefined;
  };
  const [before, after] = SIDES.map(declared);
  const isShorthand = leader(blame).declaration.sets.length > 1;
  // A shorthand against a longhand has no value in common but the computed one.
  if (
    isShorthand &&
    (before === undefined || after === undefined) &&
    SIDES.every((side) => blame.winners[side]) &&
    blame.told.length > 1
  ) {
    return { name: blame.property, before: computed.production, after: computed.test };
  }
  // Written in other units, the two values are hard to hold against each other.
  const units = (value: string) => [...new Set(value.match(/(?<=\d)(px|r?em|pt)\b|^rgb|^hsl|^#/g))].join();
  const respelled = before && after && units(before) && units(after) && units(before) !== units(after);
  if (respelled && blame.property === change.name)
    return { name: property, before: computed.production, after: computed.test };
  return { name: property, before: before ?? computed.production, after: after ?? computed.test };
}

/** Two selectors may reach other elements, so neither alone says where the value changed. */
function rulesOf({ winners }: Blame): Pick<PropertyValues, 'rules'> {
  const [before, after] = SIDES.map((side) => winners[side]?.rule.selector);
  return before && after && before !== after ? { rules: { before, after } } : {};
}

export function valuesOf(blame: Blame, change: PropertyChange): PropertyValues {
  const written = { ...writtenValues(blame, change), ...rulesOf(blame) };
  const [before = '', after = ''] = SIDES.map((side) => {
    const value = side === 'production' ? written.before : written.after;
    if (!variablesIn(value).length) return value;
    // Only a longhand has a computed value of its own. One colour for four sides is that of each.
    const isComputed = written.name === change.name || (written.name === 'border-color' && !/\)\s+[\w#]/.test(value));
    return isComputed && !change[side].includes('url(') ? hex(change[side]) : (blame.values[side] ?? value);
  });
  return before === written.before && after === written.after ? written : { ...written, resolved: { before, after } };
}

const SIDE = /-(top|right|bottom|left)(?=-|$)/;

/** Four sides that changed alike are told as their shorthand. */
export function withSidesJoined(properties: PropertyValues[]): PropertyValues[] {
  const alike = groupBy(properties, ({ name, rules: _, ...values }) =>
    JSON.stringify([name.startsWith('--') || /radius/.test(name) ? name : name.replace(SIDE, ''), values]),
  );
  return [...alike.values()].flatMap((all) => {
    if (!all[0] || all.length !== 4) return all;
    const { name, rules, ...values } = all[0];
    const sharesRules = rules && all.every((each) => isDeepStrictEqual(each.rules, rules));
    return { name: name.replace(SIDE, ''), ...values, ...(sharesRules && { rules }) };
  });
}
