// Finds that one side plays the other's animation a moment later. A frame in common proves nothing: the same values
// must follow at the same intervals, so another speed, reach or direction, or a standstill, is no lag.
import type { Film, Track } from '../../model/film.ts';
import { groupBy } from '../../model/group-by.ts';
import { type Both, both, otherSide, SIDES, type Side } from '../../model/sides.ts';

/** Under a second, so that a countdown that is off by one is no lag. */
export const MAX_LAG_MS = 999;
/** A film's first frames may only repeat a value, or still keep the earlier beat. */
export const LEAD_IN_MS = 48;
const MIN_COMPARED_MS = 500;
const MAX_CANDIDATES = 200;

export interface Lag {
  late: Side;
  ms: number;
  /** Those that the lag accounts for. */
  tracks: Both<Track[]>;
}

const within = ({ changes }: Track, ms: number, until: number) =>
  changes.filter(([at]) => at - ms > LEAD_IN_MS && at - ms <= until).map(([at, value]) => [at - ms, value] as const);

/** Tracks of one name are paired in document order, so that two which traded places do not pass for each other. */
function matching(films: Both<Film>, late: Side, ms: number) {
  const until = Math.min(films[late].length - ms, films[otherSide(late)].length);
  const all = both((side) =>
    films[side].tracks.map((track) => ({ track, changes: within(track, side === late ? ms : 0, until) })),
  );
  const byName = both((side) =>
    groupBy(
      all[side].filter(({ changes }) => changes.length),
      ({ track }) => track.name,
    ),
  );
  const pairs = [...byName.production].flatMap(([name, own]) =>
    own.flatMap(({ track, changes }, i) => {
      const twin = byName.test.get(name)?.[i];
      return twin && `${twin.changes}` === `${changes}` ? [{ production: track, test: twin.track, changes }] : [];
    }),
  );
  // A slide that the late side has yet to leave, and to which neither comes back.
  const leftBehind = all[late].filter(({ changes }) => !changes.length).map(({ track }) => track);
  return { pairs: until < MIN_COMPARED_MS ? [] : pairs, leftBehind };
}

function candidates(films: Both<Film>, late: Side, inStep: Set<Track>): number[] {
  const lateOnes = groupBy(films[late].tracks, ({ name }) => name);
  const found = new Set<number>();
  for (const track of films[otherSide(late)].tracks) {
    const [at = 0, value] = track.changes.find(([time]) => time > LEAD_IN_MS) ?? [];
    for (const { changes } of inStep.has(track) ? [] : (lateOnes.get(track.name) ?? []))
      for (const [later, same] of changes)
        if (same === value && later > at && later - at <= MAX_LAG_MS) found.add(later - at);
  }
  return [...found].slice(0, MAX_CANDIDATES);
}

/** The one that accounts for most, and of those the shortest. */
export function lagBetween(films: Both<Film>): Lag | undefined {
  const inStep = new Set(matching(films, 'test', 0).pairs.flatMap(({ production, test }) => [production, test]));
  const lags = SIDES.flatMap((late) =>
    candidates(films, late, inStep).flatMap((ms) => {
      const { pairs: all, leftBehind } = matching(films, late, ms);
      const pairs = all.filter((pair) => !inStep.has(pair.test));
      // What happens once is no animation.
      if (new Set(pairs.flatMap(({ changes }) => changes.map(([at]) => at))).size < 2) return [];
      const others = leftBehind.filter((track) => !inStep.has(track));
      const tracks = both((side) => [...pairs.map((pair) => pair[side]), ...(side === late ? others : [])]);
      return [{ lag: { late, ms, tracks }, count: pairs.length }];
    }),
  );
  return lags.sort((a, b) => b.count - a.count || a.lag.ms - b.lag.ms)[0]?.lag;
}
