// The markup that varies between loads of one side. Its steady words are still compared.
import { english } from '../../messages/render.ts';
import { type Both, both, SIDES, type Side } from '../../model/sides.ts';
import { withoutChance } from '../noise/addresses.ts';
import { SetMap } from '../noise/evidence.ts';
import type { MarkupChange } from './check.ts';

const ABSENT = '\0';

const placeOf = ({ places, subject }: MarkupChange, side: Side) => places?.[side] ?? english(subject);

const flipped = <T>({ production, test }: Both<T>): Both<T> => ({ production: test, test: production });

export class MarkupVariation {
  private readonly others = both(() => new SetMap<string>());

  /** `changes` are those from the side's first load to a later one. */
  learn(side: Side, changes: MarkupChange[]) {
    for (const change of changes) this.others[side].add(placeOf(change, 'production'), change.values.test ?? ABSENT);
  }

  /** Nothing if it is all noise. What varies on one side and is never on the other is a change. */
  withoutNoise(change: MarkupChange): MarkupChange | undefined {
    const others = both((side) => this.others[side].get(placeOf(change, side)));
    const { production, test } = change.values;
    if (!others.production && !others.test) return change;
    if (production === undefined || test === undefined) {
      if (SIDES.some((side) => (change.values[side] === undefined ? others[side] : others[side]?.has(ABSENT))))
        return undefined;
      return { ...change, values: both((side) => change.values[side] && '…') };
    }
    const values = withoutChance({ production, test }, others);
    const steady = flipped(withoutChance(flipped(values), flipped(others)));
    return steady.production === steady.test ? undefined : { ...change, values: steady };
  }
}
