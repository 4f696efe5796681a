import type { Known } from '../model/acceptance.ts';
import { membersOf } from '../model/members.ts';
import { pageKeys } from '../model/page-key.ts';
import type { Report } from '../model/report.ts';
import { joinEdits } from './edits/join.ts';
import { byHarm } from './harm.ts';
import { Ledger, staleEntries, unlessEmpty } from './ledger.ts';
import { verdictOf } from './verdict.ts';

/** The report with the standing of each finding, the statuses, the verdict and the stale entries worked out. */
export function applyKnown(
  report: Omit<Report, 'schemaVersion' | 'verdict'>,
  known: Known,
  keys = pageKeys(report.pages),
): Report {
  const { run, markup, journeys, clarity } = report;
  const findings = report.findings.flatMap(membersOf).sort(byHarm);
  const judged = new Ledger(known).judge({ pages: report.pages, findings }, keys);
  const stale = unlessEmpty(staleEntries(judged, run, keys, known.accepted));
  return {
    schemaVersion: 1,
    verdict: verdictOf({ ...judged, journeys, clarity }),
    run,
    pages: judged.pages,
    findings: joinEdits(judged.findings).sort(byHarm),
    markup,
    journeys,
    clarity,
    stale,
  };
}
