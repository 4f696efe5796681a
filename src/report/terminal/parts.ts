// Journeys and clarity checks in the terminal.
import { join } from 'node:path';
import type { ClarityResult } from '../../model/clarity.ts';
import type { JourneyResult } from '../../model/journey.ts';
import type { Lang } from '../../model/lang.ts';
import type { Report } from '../../model/report.ts';
import { factLines, type ToldCheck, tellClarity } from '../parts/clarity.ts';
import { type Outcome, worstFirst } from '../parts/counts.ts';
import { failureLines, journeyGist, journeyLabel, traceCommand } from '../parts/journeys.ts';
import { columnsOf, padColumns } from '../plain-text.ts';
import { type Words, wordsIn, wordsOf } from '../words.ts';
import { type Paint, painter, printable, WIDTH } from './text.ts';

const MAX = { detailed: 10, brief: 10 };

interface Entry {
  status: Outcome;
  title: string;
  /** Beside the title. */
  aside?: string;
  /** Under it. */
  lines?: string[];
}

type ProgressOptions = { colour?: boolean; lang?: Lang };

function progress(words: Words, kind: string, status: Outcome, title: string, colour?: boolean): string {
  const paint = painter(colour);
  const outcome = padColumns(words.shortOutcome[status], columnsOf(words.shortOutcome.skipped));
  return `${paint('dim', `[${kind}]`)} ${paint(status, outcome)} ${printable(title, WIDTH.summary)}`;
}

const checkTitle = ({ page, goal }: ClarityResult) => `${page}: ${goal}`;

export function journeyProgressLine(journey: JourneyResult, { colour, lang = 'en' }: ProgressOptions = {}): string {
  const words = wordsIn(lang);
  return progress(words, words.journey.short, journey.status, journeyLabel(journey, words), colour);
}

export function checkProgressLine(check: ClarityResult, { colour, lang = 'en' }: ProgressOptions = {}): string {
  const words = wordsIn(lang);
  return progress(words, words.clarity.short, check.status, checkTitle(check), colour);
}

function block(heading: string, entries: Entry[], words: Words, paint: Paint): string[] {
  const shown = [
    ...entries.filter(({ lines }) => lines).slice(0, MAX.detailed),
    ...entries.filter(({ lines }) => !lines).slice(0, MAX.brief),
  ];
  if (shown.length === 0) return [];
  const width = Math.max(...shown.map(({ status }) => columnsOf(words.outcome[status])));
  return [
    paint('bold', heading),
    ...shown.flatMap(({ status, title, aside, lines = [] }) => [
      [
        `  ${paint(status, padColumns(words.outcome[status], width))}  ${printable(title, WIDTH.summary)}`,
        ...(aside ? [paint('dim', printable(aside, WIDTH.summary))] : []),
      ].join('  '),
      ...lines.map((line) => ' '.repeat(width + 4) + printable(line, WIDTH.message)),
    ]),
    ...(entries.length > shown.length ? [`  ${words.moreInReport(entries.length - shown.length)}`] : []),
  ];
}

/** `folder` is the output folder, where the screenshots and traces are. */
export function journeyBlock(report: Report, paint: Paint, folder = ''): string[] {
  const words = wordsOf(report);
  const entries = worstFirst(report.journeys ?? []).map((journey): Entry => {
    const [entry, gist] = [
      { status: journey.status, title: journeyLabel(journey, words) },
      journeyGist(journey, words),
    ];
    if (journey.status === 'passed') return { ...entry, aside: gist };
    const { screenshot, trace } = journey.failure?.files ?? {};
    const files = [
      screenshot && `${words.journey.screenshot}: ${join(folder, screenshot)}`,
      trace && `${words.journey.trace}: ${traceCommand(join(folder, trace))}`,
    ];
    return { ...entry, lines: [gist, ...failureLines(journey, words), ...files.flatMap((line) => line || [])] };
  });
  return block(words.journey.heading, entries, words, paint);
}

export function clarityBlock(report: Report, paint: Paint): string[] {
  const words = wordsOf(report);
  const { checks, causes, closing } = tellClarity(report.clarity, words);
  const entryOf = (check: ToldCheck): Entry => ({
    status: check.status,
    title: checkTitle(check),
    ...(check.needsLook || check.facts.length ? { lines: [check.gist, ...factLines(check)] } : { aside: check.gist }),
  });
  return [
    ...block(words.clarity.heading, checks.map(entryOf), words, paint),
    ...causes.map((cause) => `  ${printable(cause, WIDTH.message)}`),
    ...closing.map((line) => `  ${paint('dim', printable(line, WIDTH.message))}`),
  ];
}
