// `pageparity accept`: records findings of the last run in the accepted file.

import { editAccepted } from '../config/files/accepted-edit.ts';
import { plainId } from '../config/files/accepted-file.ts';
import { readReport } from '../config/files/report-file.ts';
import { shownPath } from '../config/files/text-file.ts';
import { type Flags, loadSettings } from '../config/settings.ts';
import { quote } from '../config/values/address.ts';
import { missingPages } from '../findings/kinds/page.ts';
import { acceptanceOf } from '../findings/ledger.ts';
import { InputError } from '../model/input-error.ts';
import { langOf } from '../model/lang.ts';
import { pageKeys } from '../model/page-key.ts';
import type { Finding, Report } from '../model/report.ts';
import { localisedFinding, localisedSummary } from '../report/localise.ts';
import { clip, oneLine } from '../report/plain-text.ts';
import { wordsIn } from '../report/words.ts';
import { chooseLang } from '../run/results/choose-lang.ts';

const SHORTEST_ID = 4;
const MAX_SUMMARY = 200;

/** The options that say where the report and the accepted file are. */
const PLACES = ['out', 'config', 'accepted'] as const;

export const ACCEPT_OPTIONS = [...PLACES, 'lang'] as const;

/** The pages of a missing page may be partly accepted, and then two findings have its id. */
function findingsNamed(written: string, report: Report, out: string): Finding[] {
  const id = plainId(written);
  const matches = [...report.findings, ...missingPages(report.pages)].filter((finding) => finding.id.startsWith(id));
  const ids = [...new Set(matches.map((finding) => finding.id))];
  if (!ids.length) {
    throw new InputError(
      `${quote(written)} is not an id of the last run in ${shownPath(out)}. Copy it from that run's summary, or give its folder with --out.`,
    );
  }
  if (ids.length === 1 && id.length >= SHORTEST_ID) return matches;
  throw new InputError(
    `${quote(written)} is too short: it starts ${oneLine(ids.slice(0, 5).join(', '))}. Give the whole id.`,
  );
}

/** Returns the lines to print. Nothing is written unless every id is known. */
export function accept(flags: Flags, written: string[], options: { reason?: string; prune?: boolean }): string[] {
  const ids = written.flatMap((each) => each.match(/[^\s,`]+/g) ?? []);
  if (!ids.length && !options.prune)
    throw new InputError('Give the ids to accept, as the last run shows them, or --prune.');
  // The other options may need secrets that this machine does not have.
  const { settings } = loadSettings({ flags, cwd: process.cwd(), env: process.env }, ACCEPT_OPTIONS);
  const report = readReport(settings.out, 'Run pageparity first, or give the folder of its report with --out.');
  const findings = new Map(
    ids.flatMap((id) => findingsNamed(id, report, settings.out)).map((each) => [`${each.id} ${each.pages}`, each]),
  );
  const keys = pageKeys(report.pages);
  const { only } = report.run;
  const reason = oneLine(options.reason ?? '').trim() || undefined;
  const lang = chooseLang(settings.lang ?? (report.run.lang && langOf(report)), report.pages, process.env);
  const words = wordsIn(lang).accept;

  const lines: string[] = [];
  editAccepted(settings.accepted, (file) => {
    for (const finding of findings.values()) {
      const entry = {
        ...acceptanceOf(finding, keys),
        summary: clip(oneLine(finding.summary), MAX_SUMMARY),
        reason,
        only,
      };
      const done = words[file.add(entry) ? 'added' : 'known'](entry.id, entry.pages.length);
      const broken = entry.breakage ? words.withBreakage(Object.keys(entry.breakage)) : '';
      lines.push(`${done}${broken}: ${clip(oneLine(localisedFinding(finding, lang).summary), MAX_SUMMARY)}`);
    }
    for (const entry of (options.prune && report.stale) || []) {
      const { length } = file.drop({ ...entry, only });
      const summary = entry.summary ? `: ${localisedSummary(entry.summary, lang)}` : '';
      if (length) lines.push(words.dropped(entry.id, length) + summary);
    }
    return lines.length > 0;
  });
  if (!lines.length) return [words.nothingToDrop];
  return [...lines.map(oneLine), words.wrote(shownPath(settings.accepted))];
}

/** The flags that `accept` needs to find what a run with these flags left, ready for a shell. */
export function acceptFlags(flags: Flags): string[] {
  const forShell = (path: string) => (/^[\w./:@-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`);
  return PLACES.flatMap((name) => (flags[name] ? `--${name} ${forShell(String(flags[name]))}` : []));
}
