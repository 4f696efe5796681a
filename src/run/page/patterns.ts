// What the user's selectors and patterns came to on one page. It is read from the loads, so it needs no picture.
import type { Difference } from '../../compare/difference.ts';
import type { PlacedSetAside } from '../../findings/set-aside.ts';
import { type Message, say } from '../../messages/message.ts';
import { isSamePattern, type PatternUse } from '../../model/patterns.ts';
import type { LoadSummary } from '../../model/recording.ts';
import type { PageResult, Remark } from '../../model/report.ts';
import { type Both, otherSide, SIDES } from '../../model/sides.ts';
import { PageFailure } from './failure.ts';

const MAX_SHARED_PATHS = 20;

type Loads = Both<Pick<LoadSummary, 'patterns'>>;

/** Matched where either side matched. */
const usesOn = ({ production, test }: Loads): PatternUse[] =>
  (test.patterns ?? []).map((use) => ({
    ...use,
    matched: use.matched || !!production.patterns?.some((other) => other.matched && isSamePattern(other, use)),
  }));

const scopeIn = (uses: PatternUse[] = []) => uses.filter(({ option }) => option === 'scope');
const shownScope = ({ patterns }: Loads['test']) =>
  scopeIn(patterns).flatMap(({ matched, value }) => (matched ? value : []));

export function patternResults(loads: Loads): PageResult['patterns'] {
  const uses = usesOn(loads);
  return uses.length ? uses.map(({ option, value, matched }) => ({ option, value, matched })) : undefined;
}

/** A side that shows none of its scope leaves nothing to compare the other's with. */
export const lacksScope = (load: Loads['test']) => scopeIn(load.patterns).length > 0 && !shownScope(load).length;

export function refuseMissingScope(loads: Loads) {
  if (!SIDES.every((side) => lacksScope(loads[side]))) return;
  const selectors = scopeIn(loads.test.patterns).map(({ value }) => value);
  throw new PageFailure('both', say('error.no-scope', { selectors }));
}

export const oneSidedScope = (loads: Loads): Difference[] =>
  SIDES.flatMap((side) =>
    shownScope(loads[side])
      .filter((selector) => !shownScope(loads[otherSide(side)]).includes(selector))
      .map((selector) => ({ kind: 'scope', side, selector })),
  );

export const scopeNotes = (loads: Loads): Remark[] =>
  scopeIn(usesOn(loads))
    .filter(({ matched }) => !matched)
    .map(({ value }) => ({ kind: 'no-match', side: 'both', message: say('note.no-scope', { selector: value }) }));

function summariesOf({ option, value, shared = [] }: PatternUse): Message[] {
  if (option === 'remove' || option === 'ignore-text') return [say(`aside.${option}`, { value })];
  const count = shared.length - MAX_SHARED_PATHS;
  const named = shared.toSorted().slice(0, MAX_SHARED_PATHS);
  return [
    ...named.map((path) => say('aside.share', { path })),
    ...(count > 0 ? [say('aside.share-more', { count, value })] : []),
  ];
}

/** What `ignore` hides is in the recordings, and is listed with their differences. */
export function setAsideByPatterns(loads: Loads): PlacedSetAside[] {
  const uses = usesOn(loads).filter(({ matched }) => matched);
  const selectors = scopeIn(uses).map(({ value }) => value);
  return [
    ...uses.flatMap((use) => summariesOf(use).map((summary) => ({ summary, selector: use.value }))),
    ...(selectors.length ? [{ summary: say('aside.scope', { selectors }), selector: selectors.join(', ') }] : []),
  ].map((entry) => ({ reason: 'ignored', ...entry }));
}
