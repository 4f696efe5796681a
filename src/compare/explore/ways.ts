// The conditions under which an element's rules come into force, or the element comes into sight.
import type { State } from '../../model/exploring.ts';
import type { Both, Side } from '../../model/sides.ts';
import { BY_STATE, type Entry } from './cascades.ts';
import { type Counterpart, nameOf, sidesOf } from './counterparts.ts';
import { familyOf, isAboutMotion, isUnseen, onlyPaints } from './properties.ts';
import type { RuleChange, Rules } from './rule-changes.ts';
import { variantOf } from './samples.ts';

/** What must hold for something to show. */
export interface Way {
  sample: number;
  states: [Counterpart, State][];
}

const MAX_COMBINED = 3;
const MAX_INSIDE = 2000;

const combinations = <T>(lists: T[][]): T[][] =>
  lists.reduce<T[][]>((all, list) => all.flatMap((each) => list.map((item) => [...each, item])), [[]]);

export class Ways {
  private readonly revealers = new Map<string, Way[]>();

  /** `shown` is by element, at rest. */
  constructor(
    private readonly rules: Rules,
    private readonly shown: Both<boolean[]>,
  ) {}

  isShown(element: Counterpart): boolean {
    return sidesOf(element).some(([side, index]) => this.shown[side][index]);
  }

  /** Each set of states that is worth a look for these declarations, which must hold together. */
  statesFor(element: Counterpart, guarded: [Side, Entry][]): Way['states'][] {
    const { counterparts } = this.rules;
    const needs = guarded.flatMap(([side, { index, rule }]) => {
      const own = element[side] ?? 0;
      const triggers = counterparts.at(side, own).triggers?.[index];
      return rule.needs.flatMap(({ states, negated }, i) => {
        const trigger = triggers?.[i] ?? own;
        return trigger < 0
          ? []
          : { negated, ways: states.map((state): Way['states'][0] => [counterparts.of(side, trigger), state]) };
      });
    });
    const wanted = needs.filter(({ negated }) => !negated).map(({ ways }) => ways);
    const hasAlternatives = guarded.some(([, { rule }]) => rule.logic.includes(','));
    const sets = hasAlternatives ? [[], ...wanted.flat().map((one) => [one])] : [];
    const all = combinations(wanted.length > MAX_COMBINED ? wanted.map((ways) => ways.slice(0, 1)) : wanted);
    const excluded = needs.filter(({ negated }) => negated).flatMap(({ ways }) => ways);
    return [...sets, ...all, ...excluded.map((one) => [...(all[0] ?? []), one])];
  }

  /** The conditions under which the element's declarations that pass the test come or go. */
  private waysOf(element: Counterpart, isWanted: (pseudo: string, property: string) => boolean): Way[] {
    const { cascades, samples } = this.rules;
    const ways = sidesOf(element).flatMap(([side, index]) => {
      const wanted = [...cascades[side].declaredOn(index).entries].filter(([key]) =>
        isWanted(...(key.split(/ (?=\S+$)/) as [string, string])),
      );
      const entries = new Map(wanted.flatMap(([, list]) => list.map((entry) => [entry.index, entry])));
      return [...entries.values()].flatMap((entry): Way[] => {
        if (!entry.rule.needs.length) return samples.turning(entry.mask).map((sample) => ({ sample, states: [] }));
        return this.statesFor(element, [[side, entry]]).map((states) => ({ sample: entry.mask.indexOf('1'), states }));
      });
    });
    return distinct(ways);
  }

  /** What may bring a hidden element into sight: a rule of its own, or of a hidden ancestor. */
  toReveal(element: Counterpart): Way[] {
    if (this.isShown(element)) return [];
    const { counterparts } = this.rules;
    const known = this.revealers.get(nameOf(element));
    if (known) return known;
    // The two sides may nest their elements the other way round.
    this.revealers.set(nameOf(element), []);
    const own = this.waysOf(
      element,
      (pseudo, name) => !pseudo && !onlyPaints(name) && !isUnseen(name) && !isAboutMotion(name),
    );
    const parents = sidesOf(element).flatMap(([side, index]) => {
      const { parent } = counterparts.at(side, index);
      return parent < 0 ? [] : counterparts.of(side, parent);
    });
    const above = distinct(parents.flatMap((parent) => this.toReveal(parent)));
    const ways = distinct([
      ...own,
      ...above,
      ...together(
        own.filter(({ states }) => states.length),
        above,
      ),
    ]);
    this.revealers.set(nameOf(element), ways);
    return ways;
  }

  /** What may bring hidden content of the element into sight. */
  toRevealInside(element: Counterpart): Way[] {
    const { counterparts } = this.rules;
    const inside = sidesOf(element)
      .slice(-1)
      .flatMap(([side, index]) =>
        counterparts
          .subtree(side, index, MAX_INSIDE)
          .flatMap((each) => (counterparts.at(side, each).content ? counterparts.of(side, each) : [])),
      );
    return distinct(inside.flatMap((each) => this.toReveal(each)));
  }

  /** Where another declaration may let this one show, as a width does a border's colour. */
  related(element: Counterpart, { pseudo, property, values }: RuleChange): Way[] {
    const { counterparts } = this.rules;
    const own = this.waysOf(
      element,
      (ownPseudo, name) =>
        ownPseudo === pseudo &&
        !isUnseen(name) &&
        !isAboutMotion(name) &&
        (!!pseudo || (name !== property && familyOf(name) === familyOf(property))),
    );
    const above = values.includes(BY_STATE)
      ? sidesOf(element).flatMap(([side, index]) =>
          counterparts.lineage(side, index).map((each) => counterparts.of(side, each)),
        )
      : [];
    return [...own, ...above.flatMap((each) => this.waysOf(each, (_, name) => name.startsWith('--')))];
  }

  get widths(): Way[] {
    return this.rules.samples.all.flatMap(({ media }, sample) =>
      media.width && !variantOf(media) ? { sample, states: [] } : [],
    );
  }
}

export function distinct(ways: Way[]): Way[] {
  const keyOf = ({ sample, states }: Way) => `${sample} ${states.map(([element, state]) => nameOf(element) + state)}`;
  return [...new Map(ways.map((way) => [keyOf(way), way])).values()];
}

/** One of each at once, unless they ask for two samples of media. */
export const together = (ways: Way[], others: Way[]): Way[] =>
  ways.flatMap((one) =>
    others
      .filter(({ sample }) => !sample || !one.sample || sample === one.sample)
      .map(({ sample, states }) => ({ sample: one.sample || sample, states: [...one.states, ...states] })),
  );
