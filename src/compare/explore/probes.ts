// Gathers suspects into as few conditions as possible, each of which is tried on the open pair.
import {
  type Address,
  type Condition,
  type ExploredPart,
  type Media,
  STATES,
  type State,
} from '../../model/exploring.ts';
import { groupBy } from '../../model/group-by.ts';
import { type Both, both, SIDES, type Side } from '../../model/sides.ts';
import { type Counterpart, type Counterparts, isPaired, nameOf, sidesOf } from './counterparts.ts';
import { isAboutPointer, onlyPaints } from './properties.ts';
import type { Rules } from './rule-changes.ts';
import type { Sample } from './samples.ts';
import type { AtRest, Suspect, Suspects } from './suspects.ts';
import type { Way } from './ways.ts';

/** Far enough that whatever does not stick has left its place. */
const SCROLLED_PAST_PX = 200;
const MAX_SCROLLED = 6;
const MAX_INSIDE = 50;

export interface Probe {
  media: Media;
  /** Unset for a width that stands for no range. */
  range?: Sample['range'];
  states: State[];
  scrolled?: { to: Counterpart; past: number };
  /** Each with the elements that are put in a state for it. */
  suspects: { suspect: Suspect; states: Way['states'] }[];
}

const partOf = (state: State): ExploredPart => (state === 'click-focus' ? 'focus' : state);

/** A press hovers too. */
function namesOf(states: Way['states']): State[] {
  const names = STATES.filter((name) => states.some(([, state]) => state === name));
  return names.filter(
    (name) => !(name === 'hover' && names.includes('active')) && !(name === 'click-focus' && names.includes('focus')),
  );
}

function isWanted({ property }: Suspect, { states }: Way, parts: ExploredPart[]): boolean {
  if (isAboutPointer(property))
    return parts.includes('cursor') && states.every(([, state]) => state === 'hover' || parts.includes(partOf(state)));
  return states.every(([, state]) => parts.includes(partOf(state)));
}

type Entry = Probe['suspects'][number];

/** Hovering an element hovers all above it, which would hide what hovering one of those alone does. */
function inRounds<Own extends Entry>(counterparts: Counterparts, entries: Own[]): Own[][] {
  const rounds: { entries: Own[]; forced: Set<string>; above: Set<string>; byElement: Map<string, string> }[] = [];
  for (const entry of entries) {
    const triggers = entry.states.map(([element]) => element);
    const forced = triggers.map(nameOf);
    const above = triggers.flatMap(sidesOf).flatMap(([side, index]) =>
      counterparts
        .lineage(side, index)
        .slice(1)
        .map((each) => nameOf(counterparts.of(side, each))),
    );
    const [element, own] = [nameOf(entry.suspect.element), forced.join()];
    const fits = (round: (typeof rounds)[0]) =>
      round.byElement.get(element) === own ||
      (!round.byElement.has(element) &&
        !forced.some((name) => round.above.has(name)) &&
        !above.some((name) => round.forced.has(name)));
    const round: (typeof rounds)[0] = rounds.find(fits) ?? {
      entries: [],
      forced: new Set(),
      above: new Set(),
      byElement: new Map(),
    };
    if (!round.entries.length) rounds.push(round);
    round.entries.push(entry);
    round.byElement.set(element, own);
    for (const name of forced) round.forced.add(name);
    for (const name of above) round.above.add(name);
  }
  return rounds.map((round) => round.entries);
}

/** The simplest come first, so that a change is named by the least that shows it. */
export function probesFor(suspects: Suspect[], { counterparts, samples }: Rules, parts: ExploredPart[]): Probe[] {
  const all = suspects.flatMap((suspect) =>
    suspect.ways
      // The page at rest has been compared, but for its behaviour.
      .filter(
        (way) =>
          isWanted(suspect, way, parts) &&
          (way.sample || way.states.length || suspect.check === 'conduct' || suspect.containers),
      )
      .map((way) => ({ suspect, ...way })),
  );
  const probes = [...groupBy(all, ({ sample, states }) => `${sample} ${namesOf(states)}`).values()]
    .flatMap((alike) => inRounds(counterparts, alike))
    .map((own) => {
      const [{ sample, states }] = own as [(typeof own)[0]];
      return { sample, probe: { ...samples.at(sample), states: namesOf(states), suspects: own } };
    });
  const weightOf = ({ media, states }: Probe) => Object.keys(media).length + states.length;
  const firstState = ({ states: [state] }: Probe) => (state ? STATES.indexOf(state) : STATES.length);
  return probes
    .sort(
      (a, b) =>
        weightOf(a.probe) - weightOf(b.probe) || a.sample - b.sample || firstState(a.probe) - firstState(b.probe),
    )
    .map(({ probe }) => probe);
}

/** For what sticks on either side, and may no longer, or may no longer hide what passes under it. */
export function scrollProbes(
  counterparts: Counterparts,
  { untold }: Suspects,
  { shown }: AtRest,
  topOf: (element: Both<number>) => number,
): Probe[] {
  const probes: Probe[] = [];
  const seen = new Set<string>();
  const add = (element: Counterpart, property: string, to: Counterpart, past: number) => {
    const suspect: Suspect = {
      element,
      pseudo: '',
      property,
      check: property === 'position' ? 'conduct' : 'style',
      isResting: true,
      ways: [],
    };
    const known = probes.find(({ scrolled }) => scrolled?.past === past && nameOf(scrolled.to) === nameOf(to));
    const probe = known ?? { media: {}, states: [], scrolled: { to, past }, suspects: [] };
    probe.suspects.push({ suspect, states: [] });
    if (!known) probes.push(probe);
  };
  const all = counterparts.all;
  for (const pinned of all) {
    const sides = sidesOf(pinned).filter(([side, index]) => counterparts.at(side, index).pinned && shown[side][index]);
    const [side, index] = sides[0] ?? [];
    if (!side || index === undefined) continue;
    const element = counterparts
      .subtree(side, index, MAX_INSIDE)
      .map((each) => counterparts.of(side, each))
      .find(isPaired);
    if (!element) continue;
    const lineage = SIDES.flatMap((each) =>
      counterparts.lineage(each, element[each]).map((above) => counterparts.of(each, above)),
    );
    const key = lineage.map((each) => sidesOf(each).map(([own, at]) => counterparts.at(own, at).kind)).join();
    if (seen.has(key)) continue;
    seen.add(key);
    const moves = (each: Counterpart) =>
      !isPaired(each) || [...(untold.get(nameOf(each)) ?? [])].some((name) => !onlyPaints(name));
    if (sides.length < 2 || lineage.some(moves)) add(element, 'position', element, SCROLLED_PAST_PX);
    const below = (each: Counterpart): each is Both<number> =>
      isPaired(each) && !!shown.test[each.test] && topOf(each) > topOf(element) + SCROLLED_PAST_PX / 2;
    for (const property of [...(untold.get(nameOf(element)) ?? [])].filter((name) =>
      /^(background-(color|image)|backdrop-filter|z-index)$/.test(name),
    )) {
      const isUnder = (each: Both<number>) =>
        counterparts.at('test', each.test)[property === 'z-index' ? 'layered' : 'content'];
      const under = all
        .filter(below)
        .filter((each) => isUnder(each) && !counterparts.lineage('test', each.test).includes(element.test));
      for (const to of under.slice(0, property === 'z-index' ? 2 : 1)) add(element, property, to, -4);
    }
  }
  return probes.slice(0, MAX_SCROLLED);
}

function addressOf(counterparts: Counterparts, side: Side, index: number): Address {
  const { label } = counterparts.at(side, index);
  const earlier = counterparts.outlines[side].elements.slice(0, index);
  return [label, earlier.filter((each) => each.label === label).length];
}

/** An element that one side lacks is stood in for by the first of its content that both have. */
function placeOn(counterparts: Counterparts, side: Side, element: Counterpart): number | undefined {
  const [[own, index]] = sidesOf(element) as [[Side, number]];
  return (
    element[side] ??
    counterparts
      .subtree(own, index, MAX_INSIDE)
      .map((each) => counterparts.of(own, each)[side])
      .find((each) => each !== undefined)
  );
}

export function conditionsOf(counterparts: Counterparts, { media, scrolled, suspects }: Probe): Both<Condition> {
  const forced = new Map(suspects.flatMap(({ states }) => states).map((each) => [nameOf(each[0]) + each[1], each]));
  return both((side) => {
    const address = (element: Counterpart) => {
      const index = placeOn(counterparts, side, element);
      return index === undefined ? undefined : addressOf(counterparts, side, index);
    };
    const to = scrolled && address(scrolled.to);
    const states = [...forced.values()].flatMap(([element, state]): Condition['states'] => {
      const at = address(element);
      return at ? [[at, state]] : [];
    });
    return { media, states, ...(to && { scrolled: { to, past: scrolled.past } }) };
  });
}
