import type { BreakageKind, Check, Report } from './report.ts';

/** One entry of an accepted file. Pages are named by their keys (page-key.ts). */
export interface Acceptance {
  id: string;
  /** For the reader only. */
  summary?: string;
  reason?: string;
  /** The single check of the run that it comes from. Only a run like that can tell that it is stale. */
  only?: Check;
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
