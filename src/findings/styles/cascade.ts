// Which declaration wins a property, and what its variables stand for.
import type { Cascade, Declaration, Rule } from '../../model/rules.ts';
import { isInherited } from '../../model/styles.ts';
import { INNERMOST_VARIABLE, LONGEST_VALUE, MAX_VARIABLE_DEPTH } from '../../model/variables.ts';

export interface Winner {
  rule: Rule;
  declaration: Declaration;
  /** 0 on the element itself, 1 on its parent, and so on. */
  level: number;
}

export const matchingOf = ({ matching, selector }: Rule) => matching ?? selector;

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
export function winnersOf(cascade: Cascade, property: string): Winner[] {
  const winners = cascade.map((rules, level) => winnerAmong(rules, property, level));
  const inherits = isInherited(property) || winners[0]?.declaration.value === 'inherit';
  return winners.slice(0, inherits ? undefined : 1).filter((winner) => !!winner);
}

/** The declaration's value with each variable replaced. One that nothing defines stays. */
export function substituted(cascade: Cascade, { declaration, level }: Winner, depth = 0): string {
  const above = cascade.slice(level);
  let { value } = declaration;
  for (let round = depth; round < MAX_VARIABLE_DEPTH && value.length < LONGEST_VALUE; round++) {
    const next = value.replace(INNERMOST_VARIABLE, (whole, name: string, fallback?: string) => {
      const [winner] = winnersOf(above, name);
      const isSet = winner && winner.declaration !== declaration && winner.declaration.value !== 'initial';
      return isSet ? substituted(above, winner, round + 1) : (fallback?.trim() ?? whole);
    });
    if (next === value) break;
    value = next;
  }
  return value.slice(0, LONGEST_VALUE);
}
