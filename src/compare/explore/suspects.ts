// Turns what differs between two outlines into the places to look: which element, under which condition.
import type { State } from '../../model/exploring.ts';
import { groupBy } from '../../model/group-by.ts';
import { type Both, both, SIDES, type Side } from '../../model/sides.ts';
import { BY_STATE, type Entry } from './cascades.ts';
import { type Counterpart, isPaired, nameOf, sidesOf } from './counterparts.ts';
import { familyOf, followsWindow, isAboutMotion, isUnseen, onlyPaints } from './properties.ts';
import type { ChangedKind, RuleChange, Rules } from './rule-changes.ts';
import { variantOf } from './samples.ts';

/** What must hold for something to show. */
export interface Way {
  sample: number;
  states: [Counterpart, State][];
}

/**
 * How a suspect gives itself away: `style` by the property's value; `inside` by any value in its subtree; `boxes` by
 * the page's layout; `shown` by being in sight at all; `conduct` by its behaviour; `source` by its image's file.
 */
export type Check = 'style' | 'inside' | 'boxes' | 'shown' | 'conduct' | 'source';

export interface Suspect {
  element: Counterpart;
  pseudo: string;
  property: string;
  check: Check;
  ways: Way[];
  /** The container queries that it depends on. */
  containers?: string[];
  /** It is no suspect if its computed values are equal at rest. */
  unlessEqualAtRest?: boolean;
}

export interface AtRest {
  shown: Both<boolean[]>;
  /** Whether a finding tells this property of this element. */
  isTold(element: Counterpart, property: string): boolean;
  hasFindings: boolean;
}

const MAX_WRAPPED = 50;
const REST: Way = { sample: 0, states: [] };

const combinations = <T>(lists: T[][]): T[][] =>
  lists.reduce<T[][]>((all, list) => all.flatMap((each) => list.map((item) => [...each, item])), [[]]);

export class Suspects {
  readonly all: Suspect[] = [];
  /** The elements with a difference that always holds and is not told, each with its properties. */
  readonly untold = new Map<string, Set<string>>();
  private readonly revealers = new Map<string, Way[]>();

  constructor(
    private readonly rules: Rules,
    private readonly atRest: AtRest,
    kinds: ChangedKind[],
  ) {
    const keyOf = ({ pseudo, property, values }: RuleChange) => `${pseudo} ${property} ${values}`;
    const isResting = ({ samples, guarded }: RuleChange) => samples[0] === 0 && !guarded.length;
    const toldAtRest = kinds.flatMap(({ elements, changes }) =>
      changes.filter((change) => isResting(change) && elements.some((each) => atRest.isTold(each, change.property))),
    );
    const [values, edits] = [new Set(toldAtRest.map(keyOf)), new Set(toldAtRest.flatMap((change) => change.edits))];
    // Wherever else a declaration that has a finding shows, it is that finding.
    const isTold = (change: RuleChange) =>
      (isResting(change) && values.has(keyOf(change))) ||
      (change.edits.length > 0 && change.edits.every((each) => edits.has(each)));
    for (const kind of kinds) {
      const changes = kind.changes.filter((change) => !isUnseen(change.property) && !isTold(change));
      for (const element of changes.length ? this.standIns(kind) : [])
        for (const change of changes) {
          if (isResting(change)) this.addResting(element, change);
          else this.addConditional(element, change);
        }
      const resting = new Set(changes.filter(isResting).map(({ property }) => property));
      for (const element of resting.size ? kind.elements : []) this.untold.set(nameOf(element), resting);
    }
    this.addByTraits();
  }

  private isShown(element: Counterpart): boolean {
    return sidesOf(element).some(([side, index]) => this.atRest.shown[side][index]);
  }

  /** One that is in sight stands for them all. Hidden ones stand for those that come into sight with them. */
  private standIns({ elements }: ChangedKind): Counterpart[] {
    const news = elements.filter((element) => !this.isAddedOrRemoved(element));
    const shown = news.find((element) => this.isShown(element));
    const hidden = groupBy(
      news.filter((element) => !this.isShown(element)),
      (element) =>
        this.waysToReveal(element)
          .map(({ sample, states }) => `${sample} ${states.map(([, state]) => state)}`)
          .join(),
    );
    return [...(shown ? [shown] : []), ...[...hidden.values()].map(([first = {}]) => first)];
  }

  /** A finding tells of it already. A wrapper is another matter, as its rules reach what both sides have. */
  private isAddedOrRemoved(element: Counterpart): boolean {
    const { counterparts } = this.rules;
    const [[side, index]] = sidesOf(element) as [[Side, number]];
    if (isPaired(element) || !this.atRest.hasFindings || !this.isShown(element)) return false;
    return !counterparts.subtree(side, index, MAX_WRAPPED).some((each) => isPaired(counterparts.of(side, each)));
  }

  /** Each set of states that is worth a look for these declarations, which must hold together. */
  private statesFor(element: Counterpart, guarded: [Side, Entry][]): Way['states'][] {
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
    const all = wanted.length > 3 ? [] : combinations(wanted);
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
  private waysToReveal(element: Counterpart): Way[] {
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
    const above = distinct(parents.flatMap((parent) => this.waysToReveal(parent)));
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

  private add(
    element: Counterpart,
    { pseudo, property }: Pick<RuleChange, 'pseudo' | 'property'>,
    check: Check,
    ways: Way[],
    more?: Partial<Suspect>,
  ) {
    // The cursor is seen only over the element.
    const hover: Way['states'] = property === 'cursor' ? [[element, 'hover']] : [];
    const own = ways.map(({ sample, states }) => ({ sample, states: [...states, ...hover] }));
    if (own.length) this.all.push({ element, pseudo, property, check, ways: distinct(own), ...more });
  }

  private get widths(): Way[] {
    return this.rules.samples.all.flatMap(({ media }, sample) =>
      media.width && !variantOf(media) ? { sample, states: [] } : [],
    );
  }

  private addConditional(element: Counterpart, change: RuleChange) {
    const { samples } = this.rules;
    const { property, guarded } = change;
    const isMotion = isAboutMotion(property);
    const possible = change.samples.filter((sample) => !isMotion || samples.at(sample).media.reducedMotion);
    // What differs with and without reduced motion is no matter of that preference.
    if (isMotion && change.samples.some((sample) => !variantOf(samples.at(sample).media))) return;
    const containers = guarded.flatMap(([, { rule }]) => rule.containers);
    const simplest = samples.simplest(possible);
    const chosen = guarded.length && !containers.length ? simplest.slice(0, 1) : simplest;
    const own = this.statesFor(element, guarded).flatMap((states) => chosen.map((sample) => ({ sample, states })));
    const revealed = together(own, this.waysToReveal(element)).filter(({ sample }) => possible.includes(sample));
    // A colour shows only where there is a border or an outline to have it.
    const related =
      guarded.length || !onlyPaints(property)
        ? []
        : together(
            own,
            this.related(element, change).filter(({ states }) => states.length),
          );
    const ways = [...own, ...revealed, ...related.filter(({ sample }) => possible.includes(sample))];
    this.add(element, change, checkFor(element, property), ways, containers.length ? { containers } : undefined);
  }

  private related(element: Counterpart, { pseudo, property, values }: RuleChange): Way[] {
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

  /** It holds at rest and changed no pixel there. Elsewhere it may. */
  private addResting(element: Counterpart, change: RuleChange) {
    const { samples } = this.rules;
    const { property, values } = change;
    if (isAboutMotion(property)) return;
    const holds = ({ sample }: Way) => change.samples.includes(sample);
    const isByScheme = property === 'color-scheme' || values.includes('light-dark(');
    const schemes = samples.all.flatMap(({ media }, sample) =>
      isByScheme && media.colorScheme && !media.width ? { sample, states: [] } : [],
    );
    const atRest = /^(cursor|pointer-events)$/.test(property) && this.isShown(element) ? [REST] : [];
    const isSureAtRest = !isByScheme && !followsWindow(values) && !values.includes(BY_STATE) && !atRest.length;
    const ways = [...this.related(element, change), ...this.waysToReveal(element), ...schemes, ...atRest];
    this.add(element, change, checkFor(element, property), ways.filter(holds), { unlessEqualAtRest: isSureAtRest });
    if (!onlyPaints(property))
      this.add(element, change, 'boxes', this.widths.filter(holds), { unlessEqualAtRest: isSureAtRest });
  }

  /** What differs in the markup: the browser's own rules, hidden content, wrappers and art direction. */
  private addByTraits() {
    const { counterparts, samples } = this.rules;
    const seen = new Set<string>();
    const about = (property: string) => ({ pseudo: '', property });
    const parents = both((side) => new Set(counterparts.outlines[side].elements.map(({ parent }) => parent)));
    for (const element of counterparts.all) {
      const own = both((side) => counterparts.outlines[side].elements[element[side] ?? -1]);
      const differs = (trait: 'content' | 'sources' | 'cursor' | 'locked' | 'tag') =>
        own.production?.[trait] !== own.test?.[trait];
      const isFirst = (trait: string) => {
        const key = JSON.stringify([
          trait,
          SIDES.map((side) => [own[side]?.label, own[side]?.kind, own[side]?.cursor]),
        ]);
        return !seen.has(key) && !!seen.add(key);
      };
      const isLeaf = sidesOf(element).some(([side, index]) => own[side]?.content || !parents[side].has(index));
      if (!this.isShown(element)) {
        if (isPaired(element) ? differs('content') || differs('tag') : isLeaf)
          this.add(element, about(''), 'shown', this.waysToReveal(element));
      } else if (isPaired(element)) {
        if (differs('cursor') && isLeaf && isFirst('cursor')) this.add(element, about('cursor'), 'conduct', [REST]);
        if (differs('locked') && isFirst('locked')) this.add(element, about('pointer-events'), 'conduct', [REST]);
      }
      if (differs('sources') && isPaired(element)) {
        const queries = SIDES.flatMap((side) => counterparts.outlines[side].sourceQueries);
        const ways = queries
          .flatMap((query) => samples.turning(samples.maskOf([query])))
          .map((sample) => ({ sample, states: [] }));
        this.add(element, about(''), 'source', ways);
      }
    }
  }
}

function checkFor(element: Counterpart, property: string): Check {
  if (isAboutMotion(property) || /^(cursor|pointer-events)$/.test(property)) return 'conduct';
  if (!isPaired(element)) return 'shown';
  return property.startsWith('--') ? 'inside' : 'style';
}

function distinct(ways: Way[]): Way[] {
  const keyOf = ({ sample, states }: Way) => `${sample} ${states.map(([element, state]) => nameOf(element) + state)}`;
  return [...new Map(ways.map((way) => [keyOf(way), way])).values()];
}

/** One of each at once, unless they ask for two samples of media. */
const together = (ways: Way[], others: Way[]): Way[] =>
  ways.flatMap((one) =>
    others
      .filter(({ sample }) => !sample || !one.sample || sample === one.sample)
      .map(({ sample, states }) => ({ sample: one.sample || sample, states: [...one.states, ...states] })),
  );
