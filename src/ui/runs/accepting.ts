// Accepts a run's findings, takes acceptances back, and keeps the runs' verdicts in step.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { editAccepted } from '../../config/files/accepted-edit.ts';
import { readAccepted } from '../../config/files/accepted-file.ts';
import { withMembers } from '../../findings/acceptances.ts';
import { applyKnown } from '../../findings/accepted.ts';
import { missingPages } from '../../findings/kinds/page.ts';
import { type Acceptance, outcomeKey } from '../../model/acceptance.ts';
import { membersOf } from '../../model/members.ts';
import { keyWithHost, namesOf, pageKeys } from '../../model/page-key.ts';
import type { Finding, Report } from '../../model/report.ts';
import { addFindings, bindEarlier } from '../../run/results/accept-findings.ts';
import { ownAcceptedFile } from '../project.ts';
import { writeJson } from '../store/files.ts';
import type { RunRecord, Store } from '../store/store.ts';
import { reportOf, reportPath } from './results.ts';

export const entriesIn = (path: string) => (existsSync(path) ? readAccepted(path).entries : []);

/** Tells an entry from the others of its id, wherever it stands in the file by now. */
export const digestOf = ({ id, only, outcome, pages }: Acceptance) =>
  createHash('sha256')
    .update(JSON.stringify([id, only, outcomeKey(outcome), pages]))
    .digest('hex')
    .slice(0, 16);

/** Nothing unless every id is of this run. */
function findingsNamed(report: Report, ids: string[]): Finding[] {
  const named = [...withMembers(report.findings), ...missingPages(report.pages)].filter(({ id }) => ids.includes(id));
  return ids.every((wanted) => named.some(({ id }) => id === wanted)) ? named : [];
}

const alsoAcceptedBy = (record: RunRecord) => record.alsoAccepted.flatMap((path) => readAccepted(path).entries);

function judgeAgain(store: Store, id: string, record: RunRecord, report: Report, alsoAccepted: Acceptance[]): void {
  const judged = applyKnown(report, { accepted: entriesIn(record.accepted), alsoAccepted });
  writeJson(reportPath(store, id), judged);
  store.runs.update(id, { verdict: judged.verdict });
}

/** Writes the entries that `pageparity accept` would. False if an id is not of this run. */
export function acceptFindings(store: Store, id: string, record: RunRecord, ids: string[], reason: string): boolean {
  const report = reportOf(store, id);
  const findings = report ? findingsNamed(report, ids) : [];
  if (!report || !findings.length) return false;

  const alsoAccepted = alsoAcceptedBy(record);
  // A project's file is about one site. Outside a project, one file serves every site.
  const keys = record.accepted === ownAcceptedFile(store.folder) ? report.pages.map(keyWithHost) : undefined;
  editAccepted(record.accepted, (file) => {
    addFindings(file, report, findings, reason, keys);
    bindEarlier(file, report);
    return true;
  });
  judgeAgain(store, id, record, report, alsoAccepted);
  return true;
}

/** No run may go on passing by an acceptance that was taken back. */
function judgeRunsWith(store: Store, path: string, ids: string[]): void {
  for (const { id, record } of store.runs.all()) {
    // A run whose other files are gone cannot be judged as it was.
    if (record?.accepted !== path || !record.alsoAccepted.every((each) => existsSync(each))) continue;
    const stored = store.runs.read(id, 'out', 'report.json');
    const report = ids.some((each) => stored?.includes(each)) && reportOf(store, id);
    if (report) judgeAgain(store, id, record, report, alsoAcceptedBy(record));
  }
}

/** On this run's pages only. False if an id is not of this run. */
export function revokeFindings(store: Store, id: string, record: RunRecord, ids: string[]): boolean {
  const report = reportOf(store, id);
  const members = report ? findingsNamed(report, ids).flatMap(membersOf) : [];
  if (!report || !members.length) return false;

  const keys = pageKeys(report.pages);
  editAccepted(record.accepted, (file) => {
    const taken = members.flatMap((member) => {
      const names = new Set(member.pages.flatMap((page) => namesOf(report.pages[page], keys[page])));
      return file.entriesOf(member.id).flatMap((placed) => file.takeOut(placed, names));
    });
    return taken.length > 0;
  });
  judgeRunsWith(
    store,
    record.accepted,
    members.map((member) => member.id),
  );
  return true;
}

/** False if the file no longer has it. */
export function revokeEntry(store: Store, path: string, digest: string): boolean {
  const id = entriesIn(path).find((entry) => digestOf(entry) === digest)?.id;
  if (!id) return false;
  editAccepted(path, (file) => {
    const own = file.entriesOf(id).filter(({ entry }) => digestOf(entry) === digest);
    return own.flatMap((placed) => file.takeOut(placed, new Set(placed.entry.pages))).length > 0;
  });
  judgeRunsWith(store, path, [id]);
  return true;
}
