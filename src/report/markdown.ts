// The pull request comment and the job summary.

import type { Text } from '../messages/message.ts';
import { render } from '../messages/render.ts';
import type { Lang } from '../model/lang.ts';
import type { Report } from '../model/report.ts';
import type { Side } from '../model/sides.ts';
import { hintLines } from './hints.ts';
import { localised } from './localise.ts';
import { partSections } from './markdown/parts.ts';
import { type Pictures, picturedFinding } from './markdown/pictured.ts';
import { type Accepting, type Section, sections } from './markdown/sections.ts';
import { code, codeBlock, link, prose } from './markdown/text.ts';
import { type MarkdownWords, markdownWordsIn, markdownWordsOf } from './markdown/words.ts';
import { outlookOf, type Tone } from './parts/outlook.ts';
import { caveats, sortNotes } from './remarks.ts';
import { setAsideSentence } from './set-aside.ts';
import { headline, origins, sortFindings, tally } from './tally.ts';

/** What the report does not know: where it ran and where it went. */
export interface Publication {
  /** Tells several comments on one pull request apart; may be empty. */
  name: string;
  commit: { sha: string; url: string };
  runUrl: string;
  reportUrl?: string;
  artifactUrl?: string;
  accepting?: Accepting;
  /** By finding id. The job summary outlives them, so only the comment shows them. */
  pictures?: Map<string, Pictures>;
}

interface Limits {
  /** For all tables together. */
  bytes: number;
  rowsPerTable: number;
}

// GitHub takes 65,536 characters and 1 MiB. The difference is room for what surrounds the tables.
const COMMENT: Limits = { bytes: 52_000, rowsPerTable: 25 };
const SUMMARY: Limits = { bytes: 900_000, rowsPerTable: 500 };

const ICONS: Record<Tone, string> = { same: '✅', changed: '🔶', error: '❌', warning: '⚠️', skipped: '⏭️' };
const ORIGINS_NAMED = 3;
const WARNINGS_NAMED = 3;

export function renderComment(original: Report, publication: Publication): string {
  const report = localised(original);
  const { findings, errors, markup, accepted, already, stale, notes, blocked, redirects, noise, pages } = sections(
    report,
    publication.accepting,
  );
  // A changed page that no finding explains still has to be named.
  const unexplained = findings.rows.length === 0 && tally(report).changed > 0;
  const leading = leadingFindings(report, findings, publication);
  const others = { ...findings, rows: findings.rows.slice(leading.length) };
  return compose(
    report,
    publication,
    [
      others,
      errors,
      ...(unexplained ? [pages] : []),
      markup,
      accepted,
      already,
      stale,
      notes,
      blocked,
      redirects,
      noise,
    ],
    COMMENT,
    leading,
  );
}

/** All down to the last that has pictures, so that the most serious still come first. */
function leadingFindings(report: Report, { rows }: Section, { pictures }: Publication): string[] {
  const shown = sortFindings(report).failing.map(({ id }) => pictures?.get(id));
  return rows
    .slice(0, shown.findLastIndex(Boolean) + 1)
    .map((cells, index) => picturedFinding(cells(), shown[index], markdownWordsOf(report)));
}

export function renderSummary(original: Report, publication: Publication): string {
  const report = localised(original);
  const { findings, errors, markup, accepted, already, stale, notes, blocked, redirects, noise, pages } = sections(
    report,
    publication.accepting,
  );
  return compose(
    report,
    publication,
    [findings, errors, pages, markup, accepted, already, stale, notes, blocked, redirects, noise],
    SUMMARY,
  );
}

/** For a run that ended without a report, so that no earlier verdict is left standing. */
export function renderFailure(
  message: Text,
  time: string,
  publication: Publication,
  { merging = false, lang = 'en' }: { merging?: boolean; lang?: Lang } = {},
): string {
  const words = markdownWordsIn(lang);
  return paragraphs([
    title('error', merging ? words.notMerged : words.failed, publication, words),
    codeBlock(render(message, lang)),
    footer(publication, words, time),
  ]);
}

function compose(
  report: Report,
  publication: Publication,
  all: Section[],
  limits: Limits,
  leading: string[] = [],
): string {
  const words = markdownWordsOf(report);
  const { failedJourneys, checks, folds, causes, closing } = partSections(report);
  const filled = [failedJourneys, ...all, checks, ...folds].filter(({ rows }) => rows.length);
  const alert = warning(report);
  const limiting = caveats(report).map((sentence) => prose(sentence, 300));
  const hints = hintLines(report);
  const advice = hints.length ? `${words.ifEnvironment}\n\n${codeBlock(hints.join('\n'))}` : '';
  const tableBytes =
    limits.bytes -
    Buffer.byteLength(
      [alert, advice, ...leading, ...limiting, ...causes, closing, ...filled.map(({ after }) => after)].join(' '),
    );
  const tables = (shown: Section[]) =>
    shown.map((section) => table(section, { ...limits, bytes: tableBytes / filled.length }, words));
  const { same, pages } = tally(report);
  const rest = [
    same > 0 && same < pages && words.samePages(same),
    prose(setAsideSentence(report) ?? '', 400),
    ...limiting,
  ];
  return paragraphs([
    title(outlookOf(report).tone, headline(report), publication, words),
    alert,
    ...tables(filled.filter((section) => section === failedJourneys)),
    ...leading,
    ...tables(filled.filter((section) => !section.fold && section !== failedJourneys)),
    ...causes,
    checks.rows.length ? closing : '',
    advice,
    rest.filter(Boolean).join(' '),
    publication.accepting?.texts.size ? words.howToAccept : '',
    downloads(report, publication),
    ...tables(filled.filter(({ fold }) => fold)),
    checks.rows.length ? '' : closing,
    footer(
      publication,
      words,
      report.run.startedAt,
      ...(pages ? [words.origins(originList(report, 'production'), originList(report, 'test'))] : []),
    ),
  ]);
}

const paragraphs = (parts: string[]) => `${parts.filter(Boolean).join('\n\n')}\n`;

const title = (tone: Tone, text: string, { name }: Publication, words: MarkdownWords) =>
  `### ${ICONS[tone]} ${words.title(prose(name, 100), text)}`;

function warning(report: Report): string {
  const words = markdownWordsOf(report);
  const { warnings } = sortNotes(report);
  if (warnings.length === 0) return '';
  const named = warnings
    .slice(0, WARNINGS_NAMED)
    .map(({ message, pages }) => `- ${words.onPages(pages.length)}: ${prose(message, 240)}`);
  const left = warnings.length - named.length;
  const lines = ['[!WARNING]', `**${words.borrowed}**`, ...named, ...(left ? [`- ${words.moreInReport(left)}`] : [])];
  return lines.map((line) => `> ${line}`).join('\n');
}

function table({ fold, header, rows, after }: Section, limits: Limits, words: MarkdownWords): string {
  const line = (cells: string[]) => `| ${cells.join(' | ')} |`;
  const shown: string[] = [];
  let bytes = 0;
  for (const cells of rows.slice(0, limits.rowsPerTable)) {
    const row = line(cells());
    bytes += Buffer.byteLength(row) + 1;
    if (bytes > limits.bytes) break;
    shown.push(row);
  }
  const left = rows.length - shown.length;
  const lines = [line(header), line(header.map(() => '---')), ...shown];
  if (left) lines.push('', `… ${words.moreInReport(left)}`);
  if (after) lines.push('', after);
  return fold ? `<details><summary>${fold}</summary>\n\n${lines.join('\n')}\n\n</details>` : lines.join('\n');
}

function downloads(report: Report, { reportUrl, artifactUrl }: Publication): string {
  const words = markdownWordsOf(report);
  const hasImages = report.pages.some((page) => page.visual?.images);
  return [
    reportUrl && `**${link(words.openReport, reportUrl)}**`,
    artifactUrl && link(hasImages ? words.downloadImages : words.downloadResults, artifactUrl),
  ]
    .filter(Boolean)
    .join(' · ');
}

function originList(report: Report, side: Side): string {
  const words = markdownWordsOf(report);
  const all = origins(report, side);
  const named = all.slice(0, ORIGINS_NAMED).map((origin) => code(origin));
  return named.join(', ') + (all.length > named.length ? ` ${words.andMore(all.length - named.length)}` : '');
}

function footer({ commit, runUrl }: Publication, words: MarkdownWords, time: string, ...facts: string[]): string {
  const parts = [
    words.commit(link(code(commit.sha.slice(0, 7)), commit.url)),
    ...facts,
    `${new Date(time).toISOString().slice(0, 16).replace('T', ' ')} UTC`,
    link(words.runLog, runUrl),
  ];
  return `<sub>${parts.join(' · ')}</sub>`;
}
