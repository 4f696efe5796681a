// Asks the open pair about many elements at once.
import { type Counterpart, type Counterparts, sidesOf } from '../../compare/explore/counterparts.ts';
import type { Inspector, OpenPair } from '../../model/open-page.ts';
import { both, bothAsync } from '../../model/sides.ts';
import type { NodeKey } from '../../model/snapshot.ts';

async function readAll<Answer>(
  pair: OpenPair,
  counterparts: Counterparts,
  elements: Counterpart[],
  ask: (inspector: Inspector, keys: NodeKey[]) => Promise<Answer[]>,
) {
  const answers = await bothAsync(async (side) => {
    const own = [...new Set(elements.flatMap(sidesOf).flatMap(([each, index]) => (each === side ? index : [])))];
    const found = own.length
      ? await ask(
          pair[side].inspector,
          own.map((index) => counterparts.at(side, index).key),
        )
      : [];
    return new Map(own.map((index, i) => [index, found[i]]));
  });
  return (element: Counterpart) => both((side) => answers[side].get(element[side] ?? -1));
}

export async function stylesOfElements(pair: OpenPair, counterparts: Counterparts, elements: Counterpart[]) {
  const answerFor = await readAll(pair, counterparts, elements, (inspector, keys) => inspector.stylesOf(keys));
  return (element: Counterpart) => both((side) => answerFor(element)[side] ?? {});
}

export async function conductOfElements(pair: OpenPair, counterparts: Counterparts, elements: Counterpart[]) {
  const answerFor = await readAll(pair, counterparts, elements, (inspector, keys) => inspector.conductOf(keys));
  return (element: Counterpart) => {
    const { production, test } = answerFor(element);
    return production && test ? { production, test } : undefined;
  };
}
