import type { Finding, Note, PageResult, Report, Status } from '../model/report.ts';
import { clip, clipStart, oneLine } from './plain-text.ts';
import { likelyCauses, quotedNoise, redirectsOf, sided, sortNotes } from './remarks.ts';
import { errorGroups, type Group, headline, kindLabel, pageLabel, pageLabels, tally } from './tally.ts';
import { words } from './words.ts';

const MAX = { findings: 20, errors: 10, notes: 5, selectors: 5, labels: 3 };
const WIDTH = { label: 80, summary: 200, context: 30, message: 600 };

const CODES = { bold: 1, dim: 2, same: 32, changed: 33, error: 31 };
type Paint = (style: 'bold' | 'dim' | Status, text: string) => string;
const painter = (colour = false): Paint =>
  colour ? (style, text) => `\x1b[${CODES[style]}m${text}\x1b[0m` : (_, text) => text;

/** GitHub's runner obeys `##[command]` anywhere in a line, and `::command::` at its start. */
const printable = (text: string, limit: number) =>
  clip(oneLine(text), limit)
    .replaceAll('##[', '## [')
    .replace(/^(\s*):(?=:)/, '$1: ');

/** One line, without its line break. */
export function progressLine(page: PageResult, finished: number, total: number, options: { colour?: boolean } = {}) {
  const paint = painter(options.colour);
  const counter = `[${String(finished).padStart(String(total).length)}/${total}]`;
  const status = words.shortStatus[page.status].padEnd(words.shortStatus.changed.length);
  const redirects = redirectsOf(page).map(
    ({ side, place }) => `${words.landedOn[side]} ${printable(place, WIDTH.label)}`,
  );
  const landed = redirects.length ? ` ${paint('dim', `(${redirects.join(', ')})`)}` : '';
  return `${paint('dim', counter)} ${paint(page.status, status)} ${printable(pageLabel(page), WIDTH.label)}${landed}`;
}

/** The end of a run, in a bounded number of lines and without a final line break. */
export function summaryText(report: Report, options: { reportPath?: string; colour?: boolean } = {}): string {
  const paint = painter(options.colour);
  const labels = pageLabels(report);
  const where = (pages: number[]) => paint('dim', pageList(pages, labels));
  const told = (group: { message: string; pages: number[] }) => [
    `  ${printable(group.message, WIDTH.message)}`,
    `    ${where(group.pages)}`,
  ];
  const titled = (title: string, lines: string[]) => (lines.length ? [title, ...lines] : []);
  const kindWidth = Math.max(0, ...report.findings.slice(0, MAX.findings).map(({ kind }) => kindLabel(kind).length));
  const notes = sortNotes(report);
  const toldNote = (note: Group<Note>) =>
    notes.routine.includes(note)
      ? [`  ${printable(note.message, WIDTH.message)} ${paint('dim', words.routine(note.pages.length, labels.length))}`]
      : told({ ...note, message: sided(note) });
  const toldFinding = (finding: Finding) => {
    const causes = likelyCauses(report, finding).map(
      (message) => `${words.likelyCause}: ${printable(message, WIDTH.summary)}`,
    );
    return findingLines(finding, kindWidth, [...causes, where(finding.pages)], paint);
  };

  const blocks = [
    [paint('bold', paint(report.verdict, headline(report)))],
    titled(
      paint('bold', paint('changed', `${words.warning}: ${words.borrowed}`)),
      firstOf(notes.warnings, MAX.notes, told),
    ),
    firstOf(report.findings, MAX.findings, toldFinding),
    titled(paint('error', words.status.error), firstOf(errorGroups(report), MAX.errors, told)),
    titled(paint('bold', words.notes), firstOf([...notes.others, ...notes.routine], MAX.notes, toldNote)),
    titled(paint('bold', words.blockedHeading), firstOf(notes.blocked, MAX.notes, toldNote)),
    [...remarks(report), ...(options.reportPath ? [`${words.report}: ${oneLine(options.reportPath)}`] : [])],
  ];
  return blocks
    .filter((lines) => lines.length)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

function firstOf<T>(items: T[], limit: number, linesOf: (item: T) => string[]): string[] {
  const lines = items.slice(0, limit).flatMap(linesOf);
  return items.length > limit ? [...lines, `  ${words.moreInReport(items.length - limit)}`] : lines;
}

function findingLines(finding: Finding, kindWidth: number, more: string[], paint: Paint): string[] {
  const kind = paint(finding.accepted ? 'dim' : 'changed', kindLabel(finding.kind).padEnd(kindWidth));
  const accepted = finding.accepted ? ` (${words.accepted})` : '';
  const indent = ' '.repeat(kindWidth + 4);
  const context = contextOf(finding);
  return [
    `  ${kind}  ${printable(finding.summary, WIDTH.summary)}${accepted}`,
    ...(context ? [indent + context] : []),
    ...more.map((line) => indent + line),
  ];
}

/** The changed words in brackets, between their neighbours. */
function contextOf({ context, before, after }: Finding): string | undefined {
  if (!context?.leading.trim() && !context?.trailing.trim()) return undefined;
  const leading = clipStart(context.leading, WIDTH.context);
  const changed = clip(after || before || '', WIDTH.context);
  return printable(`${leading}[${changed}]${clip(context.trailing, WIDTH.context)}`, WIDTH.summary);
}

function shortList(items: string[], limit: number): string {
  const shown = items.slice(0, limit).map((item) => printable(item, WIDTH.label));
  return shown.join(', ') + (items.length > limit ? ` ${words.andMore(items.length - limit)}` : '');
}

const pageList = (pages: number[], labels: string[]) =>
  shortList(
    pages.map((index) => labels[index] ?? ''),
    MAX.labels,
  );

function remarks(report: Report): string[] {
  const { same, pages, noise } = tally(report);
  const selectors = quotedNoise(report).slice(0, MAX.selectors);
  const lines: string[] = [];
  if (same > 0 && same < pages) lines.push(words.samePages(same));
  if (noise) lines.push(`${words.noiseSetAside(noise)}. ${selectors.length ? words.toSkipNoise : ''}`.trim());
  if (selectors.length) lines.push(printable(`  ignore: [${selectors.join(', ')}]`, Number.POSITIVE_INFINITY));
  if (selectors.length && noise > selectors.length) lines.push(`  # ${words.moreInReport(noise - selectors.length)}`);
  if (report.run.only) lines.push(words.only[report.run.only]);
  return lines;
}
