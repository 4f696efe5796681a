import { dirname } from 'node:path';
import { missingPages } from '../findings/kinds/page.ts';
import type { Lang } from '../model/lang.ts';
import type { Finding, Note, PageResult, Report, StaleEntry } from '../model/report.ts';
import {
  acceptCommand,
  breakageOf,
  elementOf,
  isId,
  lapsesOf,
  memberLine,
  shiftOf,
  sourceOf,
  standingOf,
} from './details.ts';
import { hintLines } from './hints.ts';
import { localised } from './localise.ts';
import { markupLines } from './markup.ts';
import { outlookOf } from './parts/outlook.ts';
import { clip, clipStart, columnsOf, oneLine, padColumns } from './plain-text.ts';
import { caveats, likelyCauses, quotedNoise, redirectsOf, sided, sortNotes } from './remarks.ts';
import { setAsideGroups, setAsideSentence } from './set-aside.ts';
import { errorGroups, type Group, headline, kindLabel, pageLabel, pageLabels, sortFindings, tally } from './tally.ts';
import { clarityBlock, journeyBlock } from './terminal/parts.ts';
import { painter, printable, WIDTH } from './terminal/text.ts';
import { type Words, wordsIn, wordsOf } from './words.ts';

const MAX = {
  findings: 20,
  passing: 5,
  breakage: 3,
  lapses: 3,
  errors: 10,
  markup: 10,
  notes: 5,
  selectors: 5,
  labels: 3,
};

/** One line, without its line break. */
export function progressLine(
  page: PageResult,
  finished: number,
  total: number,
  options: { colour?: boolean; lang?: Lang } = {},
) {
  const words = wordsIn(options.lang ?? 'en');
  const paint = painter(options.colour);
  const counter = `[${String(finished).padStart(String(total).length)}/${total}]`;
  const status = padColumns(words.shortStatus[page.status], columnsOf(words.shortStatus.changed));
  const redirects = redirectsOf(page).map(
    ({ side, place }) => `${words.landedOn[side]} ${printable(place, WIDTH.label)}`,
  );
  const landed = redirects.length ? ` ${paint('dim', `(${redirects.join(', ')})`)}` : '';
  return `${paint('dim', counter)} ${paint(page.status, status)} ${printable(pageLabel(page), WIDTH.label)}${landed}`;
}

export interface SummaryOptions {
  reportPath?: string;
  /** What `pageparity accept` needs to find this run. */
  acceptFlags?: string[];
  colour?: boolean;
}

/** The end of a run, in a bounded number of lines and without a final line break. */
export function summaryText(stored: Report, options: SummaryOptions = {}): string {
  const report = localised(stored);
  const words = wordsOf(report);
  const paint = painter(options.colour);
  const labels = pageLabels(report);
  const where = (pages: number[]) => paint('dim', pageList(pages, labels, words));
  const told = (group: { message: string; pages: number[] }) => [
    `  ${printable(group.message, WIDTH.message)}`,
    `    ${where(group.pages)}`,
  ];
  const firstOf = <T>(items: T[], limit: number, linesOf: (item: T) => string[]) => [
    ...items.slice(0, limit).flatMap(linesOf),
    ...(items.length > limit ? [`  ${words.moreInReport(items.length - limit)}`] : []),
  ];
  const titled = (title: string, lines: string[]) => (lines.length ? [title, ...lines] : []);
  const { failing, accepted, alreadyDifferent } = sortFindings(report);
  const command = (parts: string[]) => oneLine(acceptCommand([...parts, ...(options.acceptFlags ?? [])]));
  const ids = failing
    .slice(0, MAX.findings)
    .map(({ id }) => id)
    .filter(isId);
  const notes = sortNotes(report);
  const toldNote = (note: Group<Note>) =>
    notes.routine.includes(note)
      ? [`  ${printable(note.message, WIDTH.message)} ${paint('dim', words.routine(note.pages.length, labels.length))}`]
      : told({ ...note, message: sided(note, words) });
  const failingLines = (finding: Finding) => [
    contextOf(finding),
    ...breakageOf(finding)
      .slice(0, MAX.breakage)
      .map((message) => paint('error', `${words.broken}: ${printable(message, WIDTH.summary)}`)),
    ...factsOf(report, finding).map((fact) => printable(fact, WIDTH.summary)),
    where(finding.pages),
  ];
  const acceptedLines = ({ reason, pages }: Finding) => [
    reason && `${words.reason}: ${printable(reason, WIDTH.summary)}`,
    where(pages),
  ];
  const listed = (
    findings: Finding[],
    limit: number,
    style: 'changed' | 'dim',
    more: (finding: Finding) => (string | undefined)[],
  ) => {
    const kindWidth = Math.max(0, ...findings.slice(0, limit).map(({ kind }) => columnsOf(kindLabel(kind, words))));
    return firstOf(findings, limit, (finding) => [
      `  ${paint(style, padColumns(kindLabel(finding.kind, words), kindWidth))}  ${printable(finding.summary, WIDTH.summary)}  ${paint('dim', `[${printable(finding.id, WIDTH.label)}]`)}`,
      ...more(finding).flatMap((line) => (line ? ' '.repeat(kindWidth + 4) + line : [])),
    ]);
  };
  const toldMissing = ({ id, kind, pages }: Finding) => [
    `  ${where(pages)}, ${words.ifMissing(kind)} ${command([id])}`,
  ];
  const toldStale = ({ id, summary = '', pages }: StaleEntry) => [
    `  ${printable(`${summary}  [${id}]`.trim(), WIDTH.message)}`,
    `    ${paint('dim', shortList(pages, words))}`,
  ];

  const blocks = [
    [paint('bold', paint(outlookOf(report).tone, headline(report)))],
    titled(
      paint('bold', paint('changed', `${words.warning}: ${words.borrowed}`)),
      firstOf(notes.warnings, MAX.notes, told),
    ),
    journeyBlock(report, paint, options.reportPath && dirname(options.reportPath)),
    listed(failing, MAX.findings, 'changed', failingLines),
    ids.length ? [words.toAccept, `  ${command(ids)}`] : [],
    titled(
      words.ifEnvironment,
      hintLines(report).map((line) => `  ${line}`),
    ),
    titled(paint('error', words.status.error), [
      ...firstOf(errorGroups(report), MAX.errors, told),
      ...firstOf(missingPages(report.pages), MAX.errors, toldMissing),
    ]),
    clarityBlock(report, paint),
    titled(
      paint('bold', words.markupHeading),
      firstOf(markupLines(report), MAX.markup, ({ summary, pages }) => told({ message: summary, pages })),
    ),
    titled(paint('bold', words.standing.accepted), listed(accepted, MAX.passing, 'dim', acceptedLines)),
    titled(
      paint('bold', words.standing.alreadyDifferent),
      listed(alreadyDifferent, MAX.passing, 'dim', ({ pages }) => [where(pages)]),
    ),
    report.stale?.length
      ? [
          paint('bold', words.stale),
          ...firstOf(report.stale, MAX.passing, toldStale),
          `  ${words.toPrune} ${command(['--prune'])}`,
        ]
      : [],
    titled(paint('bold', words.notes), firstOf([...notes.others, ...notes.routine], MAX.notes, toldNote)),
    titled(paint('bold', words.blockedHeading), firstOf(notes.blocked, MAX.notes, toldNote)),
    [...remarks(report), ...(options.reportPath ? [`${words.report}: ${oneLine(options.reportPath)}`] : [])],
  ];
  return blocks
    .filter((lines) => lines.length)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

function factsOf(report: Report, finding: Finding): string[] {
  const words = wordsOf(report);
  const { members = [] } = finding;
  const [first] = members;
  const source = sourceOf(finding, words);
  const place = [elementOf(finding, words), source && !finding.summary.includes(source) && source]
    .filter(Boolean)
    .join(' · ');
  return [
    place,
    first ? words.suchAs(words.joined(members.length), memberLine(first)) : '',
    shiftOf(report, finding) ?? '',
    ...likelyCauses(report, finding).map((message) => `${words.likelyCause}: ${message}`),
    ...lapsesOf(finding)
      .slice(0, MAX.lapses)
      .map((message) => `${words.lapsed}: ${message}`),
    ...standingOf(finding, words),
  ];
}

/** The changed words in brackets, between their neighbours. */
function contextOf({ context, before, after }: Finding): string | undefined {
  if (!context?.leading.trim() && !context?.trailing.trim()) return undefined;
  const leading = clipStart(context.leading, WIDTH.context);
  const changed = clip(after || before || '', WIDTH.context);
  return printable(`${leading}[${changed}]${clip(context.trailing, WIDTH.context)}`, WIDTH.summary);
}

function shortList(items: string[], words: Words): string {
  const limit = MAX.labels;
  const shown = items.slice(0, limit).map((item) => printable(item, WIDTH.label));
  return shown.join(', ') + (items.length > limit ? ` ${words.andMore(items.length - limit)}` : '');
}

const pageList = (pages: number[], labels: string[], words: Words) =>
  shortList(
    pages.map((index) => labels[index] ?? ''),
    words,
  );

function remarks(report: Report): string[] {
  const words = wordsOf(report);
  const { same, pages, noise } = tally(report);
  const selectors = quotedNoise(report).slice(0, MAX.selectors);
  const lines: string[] = [];
  if (same > 0 && same < pages) lines.push(words.samePages(same));
  const setAside = setAsideGroups(report).some(({ reason }) => reason !== 'varies') && setAsideSentence(report);
  if (setAside) lines.push(printable(setAside, WIDTH.message));
  if (noise) lines.push(words.sentences(words.noiseSetAside(noise), selectors.length ? words.toSkipNoise : ''));
  if (selectors.length) lines.push(printable(`  ignore: [${selectors.join(', ')}]`, Number.POSITIVE_INFINITY));
  if (selectors.length && noise > selectors.length) lines.push(`  # ${words.moreInReport(noise - selectors.length)}`);
  return [...lines, ...caveats(report).map((sentence) => printable(sentence, WIDTH.message))];
}
