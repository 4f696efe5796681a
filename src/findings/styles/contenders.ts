// Names the declarations that an element's values could come from. Where they are the same, so is the blame.
import { type Outline, type OutlinedRule, UNREADABLE } from '../../model/exploring.ts';
import type { NodeKey } from '../../model/snapshot.ts';
import { isInherited } from '../../model/styles.ts';
import { variablesIn } from '../../model/variables.ts';
import { leaderOf, RELATIVE } from './blame.ts';

interface Level {
  tag: string;
  rules: OutlinedRule[];
}

/** As in a cascade: the pseudo-element if any, the element, and those above it. */
function levelsOf({ elements, kinds, rules }: Outline, key: NodeKey, pseudo: string): Level[] {
  const levels: Level[] = [];
  for (let each = elements.find((element) => element.key === key); each; each = elements[each.parent]) {
    const own = (kinds[each.kind] ?? []).flatMap((index) => rules[index] ?? []);
    for (const part of pseudo && !levels.length ? [pseudo, ''] : [''])
      levels.push({ tag: each.tag, rules: own.filter((rule) => rule.pseudo === part) });
  }
  return levels;
}

const alwaysHolds = ({ needs, media, containers }: OutlinedRule) =>
  !needs.length && !containers.length && media.every((query) => query === 'screen');

/** Nothing if the outline cannot tell, as for an element of a frame. */
export function contendersFor(
  outline: Outline,
  key: NodeKey,
  pseudo: string,
  properties: string[],
): string | undefined {
  const levels = levelsOf(outline, key, pseudo);
  const found = new Map<string, unknown>();
  let isKnown = levels.length > 0;

  function follow(property: string, level: number) {
    const { tag, rules } = levels[level] ?? {};
    const place = `${property} ${level}`;
    if (!rules || found.has(place)) return;
    const own = rules.flatMap((rule) =>
      (outline.blocks[rule.block] ?? []).flatMap(([name, value, important]) =>
        name === property || name === 'all' ? { rule, value, important } : [],
      ),
    );
    // The tag stands for the browser's own rules.
    found.set(place, [tag, own.map(({ rule, value, important }) => [rule.name, rule.media, value, important])]);
    isKnown &&= own.every(({ rule, value }) => rule.name && !value.startsWith(UNREADABLE));
    for (const variable of own.flatMap(({ value }) => variablesIn(value))) follow(variable, level);
    const isSettled = own.some(({ rule }) => alwaysHolds(rule));
    const isRelative = own.some(({ value }) => RELATIVE.test(value) || value.includes('var('));
    if (isRelative || (!isSettled && isInherited(property))) follow(property, level + 1);
  }

  for (const property of properties) {
    const leader = leaderOf(property);
    for (const each of leader === 'color' ? [property, leader] : [property, leader, 'font-family']) follow(each, 0);
  }
  return isKnown ? JSON.stringify([...found]) : undefined;
}
