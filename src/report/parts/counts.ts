// Journeys and clarity checks by status.
import type { ClarityResult, ClarityStatus } from '../../model/clarity.ts';
import type { JourneyResult } from '../../model/journey.ts';

/** The most serious first. */
export const OUTCOMES = ['failed', 'error', 'warning', 'skipped', 'passed'] as const satisfies ClarityStatus[];

export type Outcome = (typeof OUTCOMES)[number];
export type JourneyCounts = Record<JourneyResult['status'] | 'total', number>;
export type ClarityCounts = Record<Outcome | 'total', number>;

const countOf = (results: { status: Outcome }[], wanted: Outcome) =>
  results.filter(({ status }) => status === wanted).length;

/** A journey counts once for each side and viewport. */
export const journeyCounts = (results: { status: Outcome }[]): JourneyCounts => ({
  total: results.length,
  passed: countOf(results, 'passed'),
  failed: countOf(results, 'failed'),
  error: countOf(results, 'error'),
});

export const clarityCounts = (checks: ClarityResult[]): ClarityCounts => ({
  ...journeyCounts(checks),
  warning: countOf(checks, 'warning'),
  skipped: countOf(checks, 'skipped'),
});

export const worstFirst = <T extends { status: Outcome }>(results: T[]): T[] =>
  results.toSorted((a, b) => OUTCOMES.indexOf(a.status) - OUTCOMES.indexOf(b.status));
