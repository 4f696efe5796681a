// Works out which declaration is behind a property that differs. A property whose declaration is as before is an effect.
import type { Cascade, Declaration, Rule } from '../../model/rules.ts';
import { type Both, both, otherSide, SIDES, type Side } from '../../model/sides.ts';
import { isInherited } from '../../model/styles.ts';

export interface Winner {
  rule: Rule;
  declaration: Declaration;
  /** 0 on the element itself, 1 on its parent, and so on. */
  level: number;
}

export interface Blame {
  /** What wins on each side; a side may have nothing to say. */
  winners: Partial<Both<Winner>>;
  /** The sides whose declaration the other side lacks: both for an edit, one for an addition or a removal. */
  sides: Side[];
  /** The whole rule applies on one side only, as when a class is dropped. */
  wholeRule: boolean;
  /** The longhand or custom property that the winners are for. */
  property: string;
}

const MAX_VARIABLE_DEPTH = 8;
const RELATIVE = /\d(r?em|ex|ch|r?lh|%)|^(inherit|unset|larger|smaller|bolder|lighter)$|currentcolor/i;

function winnerAmong(rules: Rule[], property: string, level: number): Winner | undefined {
  let winner: Winner | undefined;
  for (const rule of rules) {
    for (const declaration of rule.declarations) {
      if (declaration.sets.includes(property) && (declaration.important || !winner?.declaration.important))
        winner = { rule, declaration, level };
    }
  }
  return winner;
}

/** The winner on the element, then those that it inherits from or is relative to. */
function winnersOf(cascade: Cascade, property: string): Winner[] {
  const winners = cascade.map((rules, level) => winnerAmong(rules, property, level));
  const inherits = isInherited(property) || winners[0]?.declaration.value === 'inherit';
  return winners.slice(0, inherits ? undefined : 1).filter((winner) => !!winner);
}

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

function judge(cascades: Both<Cascade>, winners: Partial<Both<Winner>>, property: string): Blame {
  const own = SIDES.filter((side) => winners[side] && !isKnownTo(cascades[otherSide(side)], winners[side]));
  // With nothing new on either side, the order or the weight of the rules changed.
  const sides = own.length ? own : SIDES.filter((side) => winners[side]);
  const isNew = (side: Side) => isWholeRuleNew(cascades[otherSide(side)], winners[side] as Winner);
  const keptSelector = winners.production?.rule.selector === winners.test?.rule.selector;
  return { winners, sides, property, wholeRule: own.length > 0 && !keptSelector && own.every(isNew) };
}

const variablesIn = ({ value }: Declaration) =>
  [...value.matchAll(/var\(\s*(--[^\s,)]+)/g)].map(([, name = '']) => name);

/** Nothing if no declaration accounts for the difference. */
export function blame(cascades: Both<Cascade>, property: string, depth = 0): Blame | undefined {
  const chains = both((side) => winnersOf(cascades[side], property));
  for (let i = 0; i < Math.max(chains.production.length, chains.test.length); i++) {
    const winners = both((side) => chains[side][i]);
    const { production, test } = winners;
    if (!production || !test || !areAlike(production.declaration, test.declaration))
      return judge(cascades, winners, property);

    const { declaration } = test;
    for (const variable of depth < MAX_VARIABLE_DEPTH ? variablesIn(declaration) : []) {
      const found = blame(cascades, variable, depth + 1);
      if (found) return found;
    }
    // The same words can name another file.
    if (/url\(/.test(declaration.value) && /image|content|source/.test(property))
      return { winners, sides: [...SIDES], property, wholeRule: false };
    if (!RELATIVE.test(declaration.value) && !variablesIn(declaration).length) break;
  }
  if (depth > 0 || property.startsWith('--')) return undefined;
  // Lengths follow the font size, and most colours follow the text's.
  const leader = /color|shadow|fill|stroke/.test(property) ? 'color' : 'font-size';
  const [own] = chains.test;
  const follows = own
    ? RELATIVE.test(own.declaration.value) ||
      leader === 'color' ||
      /line-height|var\(/.test(property + own.declaration.value)
    : leader === 'color';
  if (property === 'font-size') return blame(cascades, 'font-family', 1);
  return follows && property !== leader ? blame(cascades, leader, 1) : undefined;
}
