// `pageparity accept`: records findings of the last run in the accepted file.

import { join } from 'node:path';
import { type AcceptedEditor, editAccepted } from '../config/files/accepted-edit.ts';
import { plainId, plainKey } from '../config/files/accepted-file.ts';
import { readReport, reportIfAny } from '../config/files/report-file.ts';
import { shownPath } from '../config/files/text-file.ts';
import { type Flags, loadSettings } from '../config/settings.ts';
import { quote } from '../config/values/address.ts';
import { withMembers } from '../findings/acceptances.ts';
import { missingPages } from '../findings/kinds/page.ts';
import { say } from '../messages/message.ts';
import { render } from '../messages/render.ts';
import { InputError } from '../model/input-error.ts';
import { type Lang, langOf } from '../model/lang.ts';
import { membersOf } from '../model/members.ts';
import { pageKeys } from '../model/page-key.ts';
import type { Finding, Report } from '../model/report.ts';
import { localisedFinding, localisedSummary } from '../report/localise.ts';
import { clip, oneLine } from '../report/plain-text.ts';
import { forShell } from '../report/shell.ts';
import { wordsIn } from '../report/words.ts';
import { addFindings, bindEarlier, MAX_SUMMARY } from '../run/results/accept-findings.ts';
import { chooseLang } from '../run/results/choose-lang.ts';

const SHORTEST_ID = 4;

/** The options that say where the report and the accepted file are. */
const PLACES = ['out', 'config', 'accepted'] as const;

export const ACCEPT_OPTIONS = [...PLACES, 'lang'] as const;

interface AcceptOptions {
  reason?: string;
  prune?: boolean;
  all?: boolean;
  page?: string[];
  revoke?: boolean;
}

/** The one of `known` that starts so. `unknown` ends the error if none does. */
function wholeId(written: string, known: string[], unknown: string): string {
  const start = plainId(written);
  const ids = [...new Set(known.filter((id) => id.startsWith(start)))];
  if (!ids[0]) throw new InputError(`${quote(written)} ${unknown}`);
  if (ids.length === 1 && start.length >= SHORTEST_ID) return ids[0];
  throw new InputError(
    `${quote(written)} is too short: it starts ${oneLine(ids.slice(0, 5).join(', '))}. Give the whole id.`,
  );
}

/** A path names its page at every viewport and in every state, and a whole key names one of them. */
function isPageNamed(written: string, key: string): boolean {
  const name = plainKey(written).replace(/^https?:\/\//, '');
  const withoutHost = (text: string) => text.replace(/^[^/]*/, '');
  const [wanted, own] = name.startsWith('/') || key.startsWith('/') ? [name, key].map(withoutHost) : [name, key];
  return own === wanted || !!own?.startsWith(`${wanted} (`);
}

function pagesNamed(written: string, keys: string[], out: string): number[] {
  const pages = keys.flatMap((key, index) => (isPageNamed(written, key) ? index : []));
  if (pages.length) return pages;
  throw new InputError(
    `${quote(written)} is not a page of the last run in ${shownPath(out)}. Give production's path, such as ${oneLine(keys[0] ?? '/')}.`,
  );
}

/** Each with the pages on which to accept it. Two findings have the id of a missing page that is partly accepted. */
function chosenFindings(report: Report, ids: string[], { all, page: paths }: AcceptOptions, out: string): Finding[] {
  const missing = missingPages(report.pages);
  const known = [...withMembers(report.findings), ...missing];
  const unknown = `is not an id of the last run in ${shownPath(out)}. Copy it from that run's summary, or give its folder with --out.`;
  const named = ids
    .map((written) =>
      wholeId(
        written,
        known.map(({ id }) => id),
        unknown,
      ),
    )
    .flatMap((id) => known.filter((finding) => finding.id === id));
  // A test server that is down answers 404 everywhere, so `--all` does not take that for removed pages.
  const unnamed = paths ? [...report.findings, ...missing] : all ? report.findings : [];
  const keys = pageKeys(report.pages);
  const wanted = paths && new Set(paths.flatMap((path) => pagesNamed(path, keys, out)));
  return [...new Set(ids.length ? named : unnamed)]
    .map((finding) => ({ ...finding, pages: finding.pages.filter((page) => !wanted || wanted.has(page)) }))
    .filter(({ pages }) => pages.length);
}

function add(file: AcceptedEditor, report: Report, findings: Finding[], lang: Lang, reason?: string): string[] {
  const words = wordsIn(lang).accept;
  return addFindings(file, report, findings, reason).map(({ finding, entries, isNew }) => {
    const done = words[isNew ? 'added' : 'known'](finding.id, new Set(entries.flatMap(({ pages }) => pages)).size);
    const kinds = [...new Set(entries.flatMap(({ breakage = {} }) => Object.keys(breakage)))];
    const broken = kinds.length ? words.withBreakage(kinds) : '';
    return `${done}${broken}: ${clip(oneLine(localisedFinding(finding, lang).summary), MAX_SUMMARY)}`;
  });
}

const prune = (file: AcceptedEditor, { stale = [], run: { only } }: Report, lang: Lang) =>
  stale.flatMap((entry) => {
    const { length } = file.drop({ ...entry, only });
    const summary = entry.summary ? `: ${localisedSummary(entry.summary, lang)}` : '';
    return length ? wordsIn(lang).accept.dropped(entry.id, length) + summary : [];
  });

/** The file has only members, so the id of a finding that joins several is looked up in the last run. */
function revoke(file: AcceptedEditor, ids: string[], paths: string[] | undefined, findings: Finding[], lang: Lang) {
  const joined = findings.filter(({ members }) => members);
  const known = [...file.ids, ...joined.map(({ id }) => id)];
  const unknown = 'is not in the accepted file. Copy the id from there, or give the file with --accepted.';
  return [...new Set(ids.map((written) => wholeId(written, known, unknown)))]
    .map((id) => {
      const members = joined.filter((finding) => finding.id === id).flatMap(membersOf);
      const entries = [...new Set([id, ...members.map((member) => member.id)])].flatMap((each) => file.entriesOf(each));
      const keys = entries.flatMap(({ entry }) => entry.pages);
      const pages = new Set(keys.filter((key) => paths?.some((path) => isPageNamed(path, key)) ?? true));
      if (!pages.size)
        throw new InputError(`${quote(id)} is not accepted${paths ? ' on that page' : ''}. Check the accepted file.`);
      return { id, pages, ids: new Set(entries.map(({ entry }) => entry.id)) };
    })
    .map(({ id, pages, ids: own }) => {
      for (const placed of [...own].flatMap((each) => file.entriesOf(each))) file.takeOut(placed, pages);
      return render(say('accept.revoked', { id }), lang);
    });
}

function checkUsage(ids: string[], { all, page, prune, revoke, reason }: AcceptOptions) {
  if (revoke && (!ids.length || all || prune || reason))
    throw new InputError('Give --revoke the ids to take back, without --all, --prune or --reason.');
  if (all && ids.length) throw new InputError('Give either --all or the ids to accept.');
  if (!ids.length && !all && !page && !prune)
    throw new InputError('Give the ids to accept, as the last run shows them, or --all, --page or --prune.');
}

/** Returns the lines to print. Nothing is written unless every id and page is known. */
export function accept(flags: Flags, written: string[], options: AcceptOptions): string[] {
  const ids = written.flatMap((each) => each.match(/[^\s,`]+/g) ?? []);
  checkUsage(ids, options);
  // The other options may need secrets that this machine does not have.
  const { settings } = loadSettings({ flags, cwd: process.cwd(), env: process.env }, ACCEPT_OPTIONS);
  const { out, accepted } = settings;
  const langFor = (report?: Report) =>
    chooseLang(settings.lang ?? (report?.run.lang && langOf(report)), report?.pages ?? [], process.env);
  let lines: string[] = [];
  const write = (lang: Lang, edit: (file: AcceptedEditor) => string[]) => {
    editAccepted(accepted, (file) => {
      lines = edit(file);
      return lines.length > 0;
    });
    return lines.length ? [...lines.map(oneLine), wordsIn(lang).accept.wrote(shownPath(accepted))] : undefined;
  };

  if (options.revoke) {
    const last = reportIfAny(join(out, 'report.json'));
    const lang = langFor(last);
    return write(lang, (file) => revoke(file, ids, options.page, last?.findings ?? [], lang)) ?? [];
  }

  const report = readReport(out, 'Run pageparity first, or give the folder of its report with --out.');
  const findings = chosenFindings(report, ids, options, out);
  const lang = langFor(report);
  const done = write(lang, (file) => {
    const bound = bindEarlier(file, report);
    return [
      ...add(file, report, findings, lang, options.reason),
      ...(options.prune ? prune(file, report, lang) : []),
      ...(bound.length ? [render(say('accept.bound', { ids: bound }), lang)] : []),
    ];
  });
  const left = options.all && !options.page ? missingPages(report.pages).map(({ id }) => id) : [];
  return [
    ...(done ?? [options.prune ? wordsIn(lang).accept.nothingToDrop : render(say('accept.no-findings'), lang)]),
    ...(left.length ? [render(say('accept.missing-left', { ids: left }), lang)] : []),
  ];
}

/** The flags that `accept` needs to find what a run with these flags left, ready for a shell. */
export function acceptFlags(flags: Flags): string[] {
  return PLACES.flatMap((name) => (flags[name] ? `--${name} ${forShell(String(flags[name]))}` : []));
}
