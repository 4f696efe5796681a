// Keeps what exploring has found on one page, so that each change is pictured once and told once, with all its conditions.
import { type Counterparts, nameOf } from '../../compare/explore/counterparts.ts';
import type { Probe } from '../../compare/explore/probes.ts';
import { isWithin } from '../../compare/explore/rule-changes.ts';
import type { Occurrence } from '../../findings/occurrence.ts';
import { styleCauses } from '../../findings/outcomes/style.ts';
import { type Shown, whereOf } from '../../findings/where.ts';
import type { Judged } from '../page/page-result.ts';
import { repeats } from '../page/told-once.ts';
import type { ExploringPlan } from './plan.ts';
import { type Screened, type Sign, valuesKey } from './screen.ts';

/** A sign that this many pictures did not bear out changes no pixel. */
const TRIES = 2;

interface Discovery {
  occurrence: Occurrence;
  /** The computed values that it tells. */
  values: Set<string>;
  /** The probes that showed it, each with its signs. */
  seen: { probe: Probe; screened?: Screened }[];
}

const valuesOf = (occurrence: Occurrence) => [
  ...styleCauses(occurrence).flatMap(({ properties }) => properties.map((change) => valuesKey(change.name, change))),
  ...(occurrence.differences ?? []).flatMap((each) =>
    each.kind === 'behaviour' ? valuesKey(each.change.behaviour, each.change.values) : [],
  ),
];

const namesOf = ({ signs }: Screened) => signs.map(({ name }) => name);

export class Discoveries {
  private readonly found: Discovery[] = [];
  private readonly judged: Judged[] = [];
  private readonly tries = new Map<string, number>();
  private readonly behaviours = new Set<string>();
  /** Some picture that had a sign of this name showed a change. */
  private readonly borneOut = new Set<string>();

  constructor(
    private readonly atRest: Judged,
    private readonly counterparts: Counterparts,
  ) {}

  isTold(occurrence: Occurrence): boolean {
    const earlier = [...this.atRest.occurrences, ...this.found.map((each) => each.occurrence)];
    return earlier.some((each) => repeats(each, occurrence, true));
  }

  tells({ values = '' }: Sign): boolean {
    return (
      this.found.some((each) => each.values.has(values)) ||
      this.atRest.occurrences.some((each) => valuesOf(each).includes(values))
    );
  }

  isBorneOut({ name }: Sign): boolean {
    return this.borneOut.has(name);
  }

  hasAnyAt(width: number): boolean {
    return this.found.some(({ seen }) => seen.some(({ probe }) => probe.media.width === width));
  }

  /** Boxes that move beside a change that has been found are taken to be its doing. */
  hasNews(screened: Screened): boolean {
    const isSettled = (name: string) => this.borneOut.has(name) || (this.tries.get(name) ?? 0) >= TRIES;
    const names = namesOf(screened);
    if (!names.every(isSettled)) return true;
    return !screened.signs.some((sign) => this.borneOut.has(sign.name)) && !screened.layout.every(isSettled);
  }

  /** Leaves out a control that a finding at rest tells of, such as one that is greyed out. */
  newBehaviours({ behaviours }: Screened): Screened['behaviours'] {
    const { comparison, occurrences } = this.atRest;
    const restyled = new Set(
      occurrences.flatMap(styleCauses).map(({ nodes }) => comparison?.trees.test.at(nodes.test).key),
    );
    return behaviours.filter(({ element, change: { behaviour, pseudo, values, styles } }) => {
      const isByAttribute =
        behaviour === 'clickable' && styles.production['pointer-events'] === styles.test['pointer-events'];
      if (isByAttribute && restyled.has(this.counterparts.at('test', element.test).key)) return false;
      const key = `${nameOf(element)}${pseudo} ${valuesKey(behaviour, values)}`;
      return !this.behaviours.has(key) && !!this.behaviours.add(key);
    });
  }

  add(judged: Judged | undefined, probe: Probe, screened?: Screened) {
    const news: Occurrence[] = [];
    let showsAny = false;
    for (const occurrence of judged?.occurrences ?? []) {
      if (this.atRest.occurrences.some((each) => repeats(each, occurrence, true))) continue;
      showsAny = true;
      const known = this.found.find((each) => repeats(each.occurrence, occurrence, true));
      const discovery = known ?? { occurrence, values: new Set(), seen: [] };
      for (const values of valuesOf(occurrence)) discovery.values.add(values);
      discovery.seen.push({ probe, screened });
      if (!known) this.found.push(discovery);
      // The other elements of a finding that is new here count towards its outcome.
      if (!known || news.includes(known.occurrence)) news.push(occurrence);
    }
    for (const name of screened ? [...namesOf(screened), ...screened.layout] : []) {
      this.tries.set(name, (this.tries.get(name) ?? 0) + 1);
      if (showsAny) this.borneOut.add(name);
    }
    // What moved was moved by something that is told, and the page at rest has listed its own.
    const listed = new Set(this.atRest.setAside.map(({ reason, selector }) => `${reason} ${selector}`));
    const setAside =
      judged?.setAside.filter(({ reason, selector }) => reason !== 'moved' && !listed.has(`${reason} ${selector}`)) ??
      [];
    if (judged && news.length) this.judged.push({ ...judged, occurrences: news, setAside });
    else if (setAside.length) {
      const verdict = { counting: [], setAside: [] };
      this.judged.push({
        verdict,
        occurrences: [],
        failures: [],
        setAside: setAside.map(({ place: _, ...entry }) => entry),
      });
    }
  }

  /** With each finding's conditions, which take in the probes that had its signs and were not pictured. */
  told(all: Screened[], { samples: { written }, breakpoints }: ExploringPlan): Judged[] {
    for (const { occurrence, values, seen } of this.found) {
      const hasItsValues = ({ signs, behaviours }: Screened) =>
        signs.some((sign) => !sign.suspect.isResting && values.has(sign.values ?? '')) ||
        behaviours.some(({ change }) => values.has(valuesKey(change.behaviour, change.values)));
      const own = seen.flatMap(({ screened }) => (screened?.signs.length ? [namesOf(screened)] : []));
      const hasItsSigns = (screened: Screened) =>
        own.some((names) => names.every((name) => namesOf(screened).includes(name)));
      const byValues = all.filter(hasItsValues);
      const showing = byValues.length ? byValues : values.size ? [] : all.filter(hasItsSigns);
      const isOfContainer = (screened: Screened) =>
        screened.signs.some(({ suspect, values: each = '' }) => suspect.containers && values.has(each));
      const shown: Shown[] = showing.length
        ? showing.map((screened) => ({
            ...screened.probe,
            range: isOfContainer(screened) ? undefined : screened.probe.range,
          }))
        : seen.map(({ probe, screened }) => ({ ...probe, range: screened ? undefined : probe.range }));
      const where = whereOf(shown, written);
      const moved = breakpoints.find((each) => shown.every(({ media }) => isWithin(each, media.width)));
      for (const each of this.judged.flatMap(({ occurrences }) => occurrences)) {
        if (!repeats(occurrence, each, true)) continue;
        each.where = where;
        if (moved) each.finding.breakpoint = { before: moved.queries.production, after: moved.queries.test };
      }
    }
    return this.judged;
  }
}
