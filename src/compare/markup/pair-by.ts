import { groupBy } from '../../model/group-by.ts';
import { type Both, both, type Side } from '../../model/sides.ts';

/** Nothing for an item that this key does not pair. */
export type KeyOf<T> = (item: T, side: Side) => string | number | undefined | false;

/** Pairs the items that agree in the first key, in their order, then the rest by the second, and so on. */
export function pairBy<T>(items: Both<T[]>, keys: KeyOf<T>[]): { pairs: Both<T>[]; left: Both<T[]> } {
  const pairs: Both<T>[] = [];
  let left = items;
  for (const keyOf of keys) {
    const waiting = groupBy(left.test.toReversed(), (item) => keyOf(item, 'test'));
    const paired = both(() => new Set<T>());
    for (const production of left.production) {
      const key = keyOf(production, 'production');
      const test = key === undefined || key === false ? undefined : waiting.get(key)?.pop();
      if (test === undefined) continue;
      pairs.push({ production, test });
      paired.production.add(production);
      paired.test.add(test);
    }
    left = both((side) => left[side].filter((item) => !paired[side].has(item)));
  }
  return { pairs, left };
}

/** For what one side alone has. */
export const onlyOn = <T>(side: Side, value: T) => both((each) => (each === side ? value : undefined));
