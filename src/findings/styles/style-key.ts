// Tells which blamed declarations are one change. Users have stored these keys as ids, so they must stay as they are.
import type { Source } from '../../model/rules.ts';
import type { Side } from '../../model/sides.ts';
import { findingId } from '../occurrence.ts';
import type { Blame } from './blame.ts';
import type { Winner } from './cascade.ts';
import type { PropertyChange } from './causes.ts';

export interface Blamed {
  blame: Blame;
  change: PropertyChange;
  source?: Source;
}

/** The four sides of a padding, or the parts of a border, are one thing. */
export const familyOf = (property: string) =>
  property.startsWith('--')
    ? property
    : /radius/.test(property)
      ? 'border-radius'
      : (/^(margin|padding|border|outline|overflow|text-decoration|list-style)/.exec(property)?.[1] ??
        property.replace(/^(row|column)-gap$|-[xy]$/, (part) => (part.includes('gap') ? 'gap' : '')));

/** The side whose rule is named: the test side's, unless only production's has something to say. */
export const leadingSide = ({ told }: Blame): Side => told.at(-1) ?? 'test';

export const leader = (blame: Blame) => blame.winners[leadingSide(blame)] as Winner;

/** A build's hash in a class or file name changes with every push. */
export const unhashed = (text: string) => text.replace(/(?<=[_.-])(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{5,}(?![\w])/gi, '*');

const written = ({ declaration }: Winner) => `${declaration.property}: ${unhashed(declaration.value)}`;

/**
 * What is the same for every element and page that the change reaches. It holds only what was written, since
 * what a declaration replaces, and which of a rule's declarations show, differ from element to element.
 */
export function styleKey(blame: Blame, change: PropertyChange): string {
  const { winners, sides, wholeRule } = blame;
  const parts = sides.map((side) => {
    const winner = winners[side] as Winner;
    const { rule } = winner;
    const family = familyOf(winner.declaration.property);
    const own = rule.declarations.filter(({ property }) => wholeRule || familyOf(property) === family);
    return [
      side,
      unhashed(rule.selector),
      rule.condition,
      own.map((declaration) => written({ ...winner, declaration })),
    ];
  });
  const images = [change.production, change.test].map((value) => value.match(/url\([^)]*\)/g)?.join());
  return findingId('style', JSON.stringify(parts), ...(wholeRule ? [] : images));
}
