// Works out which declaration is behind a property that differs. A property whose declaration is as before is an effect.
import type { Cascade, Declaration, Rule } from '../../model/rules.ts';
import { type Both, both, otherSide, SIDES, type Side } from '../../model/sides.ts';
import type { Style } from '../../model/styles.ts';
import { MAX_VARIABLE_DEPTH, variablesIn } from '../../model/variables.ts';
import { matchingOf, substituted, type Winner, winnersOf } from './cascade.ts';

export interface Blame {
  /** What wins on each side; a side may have nothing to say. */
  winners: Partial<Both<Winner>>;
  /** The sides whose declaration the other side lacks: both for an edit, one for an addition or a removal. */
  sides: Side[];
  /** Those that are told: production's alone where the test side's winner merely took over when that one went. */
  told: Side[];
  /** The whole rule applies on one side only, as when a class is dropped. */
  wholeRule: boolean;
  /** The longhand or custom property that the winners are for. */
  property: string;
  /** The winners' values, with their variables replaced. */
  values: Partial<Both<string>>;
}

export const RELATIVE = /\d(r?em|ex|ch|r?lh|%)|^(inherit|unset|larger|smaller|bolder|lighter)$|currentcolor/i;

/** Lengths follow the font size, and most colours follow the text's. */
export const leaderOf = (property: string) => (/color|shadow|fill|stroke/.test(property) ? 'color' : 'font-size');

/** Spelling apart: minifiers change case, spaces and leading zeros, and builds rename files. */
const spelling = ({ property, value }: Declaration) =>
  `${property}:${value
    .toLowerCase()
    .replace(/url\([^)]*\)/g, 'url()')
    .replace(/\s*([,/()])\s*/g, '$1')
    .replace(/\b0\./g, '.')
    .replace(/["']/g, '')}`;

const areAlike = (a: Declaration, b: Declaration) => spelling(a) === spelling(b) && a.important === b.important;

/** Whether the other side has this declaration too, in whatever rule: classes may have been renamed. */
function isKnownTo(other: Cascade, { declaration, level, rule: own }: Winner): boolean {
  const rules = level === 0 ? (other[0] ?? []) : other.flat();
  const inSameRule = rules.filter((rule) => rule.selector === own.selector && rule.origin === own.origin);
  const candidates = inSameRule.length
    ? inSameRule
    : rules.filter((rule) => rule.origin === own.origin && rule.declarations.length === own.declarations.length);
  return candidates.some((rule) => rule.declarations.some((each) => areAlike(each, declaration)));
}

function isWholeRuleNew(other: Cascade, { rule, level }: Winner): boolean {
  const rules = level === 0 ? (other[0] ?? []) : other.flat();
  const shared = (each: Rule) =>
    rule.declarations.filter((own) => each.declarations.some((theirs) => areAlike(own, theirs))).length;
  const isTwin = (each: Rule) =>
    each.selector === rule.selector && each.condition === rule.condition
      ? shared(each) > 0
      : shared(each) > 1 && 2 * shared(each) >= rule.declarations.length;
  return rule.origin !== 'attribute' && !rules.some(isTwin);
}

/** Whether the test side's winner is inherited from further up, or is a rule that production has too, and overrides. */
function tookOver(
  { production: cascade }: Both<Cascade>,
  { production, test }: Partial<Both<Winner>>,
  property: string,
): boolean {
  if (!production || !test || matchingOf(production.rule) === matchingOf(test.rule)) return false;
  const isTwin = (rule: Rule) =>
    rule.origin === test.rule.origin &&
    matchingOf(rule) === matchingOf(test.rule) &&
    rule.declarations.some(({ sets }) => sets.includes(property));
  return test.level > production.level || !!cascade[test.level]?.some(isTwin);
}

const valuesOf = (cascades: Both<Cascade>, winners: Partial<Both<Winner>>) =>
  both((side) => winners[side] && substituted(cascades[side], winners[side]));

function judge(cascades: Both<Cascade>, winners: Partial<Both<Winner>>, property: string): Blame {
  const own = SIDES.filter((side) => winners[side] && !isKnownTo(cascades[otherSide(side)], winners[side]));
  // With nothing new on either side, the order or the weight of the rules changed.
  const sides = own.length ? own : SIDES.filter((side) => winners[side]);
  const isNew = (side: Side) => isWholeRuleNew(cascades[otherSide(side)], winners[side] as Winner);
  const keptSelector = winners.production?.rule.selector === winners.test?.rule.selector;
  return {
    winners,
    sides,
    told: sides.length > 1 && tookOver(cascades, winners, property) ? ['production'] : sides,
    property,
    values: valuesOf(cascades, winners),
    wholeRule: own.length > 0 && !keptSelector && own.every(isNew),
  };
}

/** A value that moved into a variable, or out of one, is no change. */
function comeToTheSame(cascades: Both<Cascade>, winners: Both<Winner>): boolean {
  const { production, test } = both((side) => ({
    ...winners[side].declaration,
    value: substituted(cascades[side], winners[side]),
  }));
  return areAlike(production, test);
}

/** None if no declaration accounts for the difference, and several if each of several variables has changed. */
export function blame(cascades: Both<Cascade>, styles: Both<Style>, property: string, depth = 0): Blame[] {
  const isVariable = property.startsWith('--');
  // What is computed alike has changed nothing, however it is written.
  if (depth > 0 && !isVariable && styles.production[property] === styles.test[property]) return [];
  const chains = both((side) => winnersOf(cascades[side], property));
  for (let i = 0; i < Math.max(chains.production.length, chains.test.length); i++) {
    const winners = both((side) => chains[side][i]);
    const { production, test } = winners;
    if (!production || !test) return [judge(cascades, winners, property)];
    const isSame = comeToTheSame(cascades, { production, test });
    if (!isSame && !areAlike(production.declaration, test.declaration)) return [judge(cascades, winners, property)];

    const variables = isSame || depth >= MAX_VARIABLE_DEPTH ? [] : new Set(variablesIn(test.declaration.value));
    const found = [...variables].flatMap((variable) => blame(cascades, styles, variable, depth + 1));
    if (found.length) return found;
    const values = valuesOf(cascades, winners);
    // The same words can name another file.
    if (/url\(/.test(values.test ?? '') && /image|content|source/.test(property))
      return [{ winners, sides: [...SIDES], told: [...SIDES], property, values, wholeRule: false }];
    if (isVariable || !RELATIVE.test(values.test ?? '')) break;
  }
  if (depth > 0 || isVariable) return [];
  const leader = leaderOf(property);
  const [own] = chains.test;
  const follows = own
    ? RELATIVE.test(own.declaration.value) ||
      leader === 'color' ||
      /line-height|var\(/.test(property + own.declaration.value)
    : leader === 'color';
  if (property === 'font-size') return blame(cascades, styles, 'font-family', 1);
  return follows && property !== leader ? blame(cascades, styles, leader, 1) : [];
}
