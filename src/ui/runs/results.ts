// Reads a finished run's report, and accepts its findings.
import { join } from 'node:path';
import { editAccepted } from '../../config/files/accepted-edit.ts';
import { readAccepted } from '../../config/files/accepted-file.ts';
import { reportIfAny } from '../../config/files/report-file.ts';
import { withMembers } from '../../findings/acceptances.ts';
import { applyKnown } from '../../findings/accepted.ts';
import { missingPages } from '../../findings/kinds/page.ts';
import { IMAGE_PATH } from '../../model/fields.ts';
import type { Report } from '../../model/report.ts';
import { addFindings, bindEarlier } from '../../run/results/accept-findings.ts';
import { writeJson } from '../store/files.ts';
import type { RunRecord, Store } from '../store/store.ts';

const reportPath = (store: Store, id: string) => join(store.runs.folderOf(id), 'out', 'report.json');

/** Only a run that gave a verdict has one. */
export function reportOf(store: Store, id: string): Report | undefined {
  if (!store.runs.get(id)?.verdict || !store.runs.read(id, 'out', 'report.json')) return undefined;
  return reportIfAny(reportPath(store, id));
}

export const imageOf = (store: Store, id: string, path: string) =>
  IMAGE_PATH.test(path) ? store.runs.read(id, 'out', ...path.split('/')) : undefined;

/** Writes the same entries as `pageparity accept`, and judges the run again. False if an id is not of this run. */
export function acceptFindings(store: Store, id: string, record: RunRecord, ids: string[], reason: string): boolean {
  const report = reportOf(store, id);
  const findings =
    report && [...withMembers(report.findings), ...missingPages(report.pages)].filter((each) => ids.includes(each.id));
  if (!findings?.length || !ids.every((wanted) => findings.some((each) => each.id === wanted)) || !report) return false;

  const alsoAccepted = record.alsoAccepted.flatMap((path) => readAccepted(path).entries);
  editAccepted(record.accepted, (file) => {
    addFindings(file, report, findings, reason);
    bindEarlier(file, report);
    return true;
  });

  const judged = applyKnown(report, { accepted: readAccepted(record.accepted).entries, alsoAccepted });
  writeJson(reportPath(store, id), judged);
  store.runs.update(id, { verdict: judged.verdict });
  return true;
}
