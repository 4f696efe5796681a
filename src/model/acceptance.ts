import type { BreakageKind, Check, Report } from './report.ts';

/** What a change comes to on one page, by aspect: `font-size: 18px`, `elements: 3`. */
export type Outcome = Record<string, string>;

/** The value of an aspect that the run did not look at. It agrees with any other. */
export const UNSEEN = '?';

/** The style of new words. Earlier releases and runs without pictures leave it out, which agrees with any value. */
export const LOOK = 'look';

/** Equal outcomes give equal text. Pins in comments are made from it, so it must stay as it is. */
export const outcomeKey = (outcome: Outcome = {}) =>
  JSON.stringify(Object.entries(outcome).sort(([a], [b]) => (a < b ? -1 : 1)));

/** One entry of an accepted file. Pages are named by their keys (page-key.ts). */
export interface Acceptance {
  id: string;
  /** For the reader. Without an outcome, it is also all that says which values were accepted. */
  summary?: string;
  reason?: string;
  /** The single check of the run that it comes from. Only a run like that can tell that it is stale. */
  only?: Check;
  /** It holds while the change comes to this. Unset where the id says it all, and in files of version 1. */
  outcome?: Outcome;
  pages: string[];
  /** The pages on which each kind of breakage was accepted along with the change. */
  breakage?: Partial<Record<BreakageKind, string[]>>;
}

/** The differences that do not fail a run. */
export interface Known {
  accepted: Acceptance[];
  /** Never called stale, since `accept --prune` does not write where they come from. */
  alsoAccepted: Acceptance[];
  baseline?: Pick<Report, 'pages' | 'findings'>;
}
