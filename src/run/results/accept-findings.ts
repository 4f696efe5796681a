// Writes a report's findings into an accepted file, for the command and the local page alike.
import type { AcceptedEditor } from '../../config/files/accepted-edit.ts';
import { acceptancesOf } from '../../findings/acceptances.ts';
import { membersOf } from '../../model/members.ts';
import { pageKeys } from '../../model/page-key.ts';
import type { Finding, Report } from '../../model/report.ts';
import { clip, oneLine } from '../../report/plain-text.ts';

export const MAX_SUMMARY = 200;

/** Each finding is accepted on its `pages`. Tells for each its entries, and whether any of them was news. */
export function addFindings(
  file: AcceptedEditor,
  report: Report,
  findings: Finding[],
  reason = '',
  keys = pageKeys(report.pages),
) {
  return findings.map((finding) => {
    const entries = acceptancesOf(finding, keys).map((entry) => ({
      ...entry,
      summary: clip(oneLine(entry.summary ?? ''), MAX_SUMMARY),
      reason: oneLine(reason).trim() || undefined,
      only: report.run.only,
    }));
    return { finding, entries, isNew: entries.map((entry) => file.add(entry)).includes(true) };
  });
}

/** Gives the entries that have no outcome the one that they accepted in this run. Returns their ids. */
export function bindEarlier(file: AcceptedEditor, report: Report): string[] {
  const keys = pageKeys(report.pages);
  const held = report.findings.flatMap(membersOf).flatMap((each) => acceptancesOf(each, keys, each.acceptedOn ?? []));
  return [...new Set(held.filter((entry) => file.bind(entry)).map(({ id }) => id))];
}
