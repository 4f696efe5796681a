// Turns what differs between two outlines into the places to look: which element, under which condition.
import { groupBy } from '../../model/group-by.ts';
import { type Both, both, SIDES, type Side } from '../../model/sides.ts';
import { isInherited } from '../../model/styles.ts';
import { BY_STATE } from './cascades.ts';
import { type Counterpart, isPaired, nameOf, sidesOf } from './counterparts.ts';
import { followsWindow, isAboutMotion, isAboutPointer, isUnseen, onlyPaints } from './properties.ts';
import type { ChangedKind, RuleChange, Rules } from './rule-changes.ts';
import { PHONE, variantOf } from './samples.ts';
import { distinct, together, type Way, Ways } from './ways.ts';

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
  /** Its value differs at rest too, so a sign of it does not say that it shows. */
  isResting?: true;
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

export class Suspects {
  readonly all: Suspect[] = [];
  /** The elements with a difference that always holds and is not told, each with its properties. */
  readonly untold = new Map<string, Set<string>>();
  private readonly ways: Ways;

  constructor(
    private readonly rules: Rules,
    private readonly atRest: AtRest,
    kinds: ChangedKind[],
  ) {
    this.ways = new Ways(rules, atRest.shown);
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

  /** One that is in sight stands for them all. Hidden ones stand for those that come into sight with them. */
  private standIns({ elements }: ChangedKind): Counterpart[] {
    const news = elements.filter((element) => !this.isAddedOrRemoved(element));
    const shown = news.find((element) => this.ways.isShown(element));
    const hidden = groupBy(
      news.filter((element) => !this.ways.isShown(element)),
      (element) =>
        this.ways
          .toReveal(element)
          .map(({ sample, states }) => `${sample} ${states.map(([, state]) => state)}`)
          .join(),
    );
    return [...(shown ? [shown] : []), ...[...hidden.values()].map(([first = {}]) => first)];
  }

  /** A finding tells of it already. A wrapper is another matter, as its rules reach what both sides have. */
  private isAddedOrRemoved(element: Counterpart): boolean {
    const { counterparts } = this.rules;
    const [[side, index]] = sidesOf(element) as [[Side, number]];
    if (isPaired(element) || !this.atRest.hasFindings || !this.ways.isShown(element)) return false;
    return !counterparts.subtree(side, index, MAX_WRAPPED).some((each) => isPaired(counterparts.of(side, each)));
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
    const own = this.ways.statesFor(element, guarded).flatMap((states) => chosen.map((sample) => ({ sample, states })));
    const revealed = together(own, this.ways.toReveal(element)).filter(({ sample }) => possible.includes(sample));
    // A colour shows only where there is a border or an outline to have it.
    const related =
      guarded.length || !onlyPaints(property)
        ? []
        : together(
            own,
            this.ways.related(element, change).filter(({ states }) => states.length),
          );
    const ways = [...own, ...revealed, ...related.filter(({ sample }) => possible.includes(sample))];
    this.add(element, change, checkFor(element, property), ways, containers.length ? { containers } : undefined);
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
    const atRest = isAboutPointer(property) && this.ways.isShown(element) ? [REST] : [];
    const isSureAtRest = !isByScheme && !followsWindow(values) && !values.includes(BY_STATE) && !atRest.length;
    // What covers a background at rest may leave it bare on a phone.
    const onPhone = /^background-(color|image)$/.test(property)
      ? this.ways.widths.filter(({ sample }) => samples.at(sample).media.width === PHONE)
      : [];
    const heirs = isInherited(property) ? this.ways.toRevealInside(element) : [];
    const ways = [
      ...this.ways.related(element, change),
      ...this.ways.toReveal(element),
      ...heirs,
      ...onPhone,
      ...schemes,
      ...atRest,
    ];
    this.add(element, change, checkFor(element, property), ways.filter(holds), {
      isResting: true,
      unlessEqualAtRest: isSureAtRest,
    });
    if (!onlyPaints(property))
      this.add(element, change, 'boxes', this.ways.widths.filter(holds), {
        isResting: true,
        unlessEqualAtRest: isSureAtRest,
      });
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
      if (!this.ways.isShown(element)) {
        if (isPaired(element) ? differs('content') || differs('tag') : isLeaf)
          this.add(element, about(''), 'shown', this.ways.toReveal(element));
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
  if (isAboutMotion(property) || isAboutPointer(property)) return 'conduct';
  if (!isPaired(element)) return 'shown';
  return property.startsWith('--') ? 'inside' : 'style';
}
