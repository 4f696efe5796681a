// The tables of journeys and clarity checks. What needs a look is open, and the rest is folded.
import type { JourneyResult } from '../../model/journey.ts';
import type { Report } from '../../model/report.ts';
import { type ToldCheck, tellClarity } from '../parts/clarity.ts';
import { clarityCounts, journeyCounts, OUTCOMES, type Outcome, worstFirst } from '../parts/counts.ts';
import { type Fact, failureFacts, journeyGist, journeyLabel, traceCommand } from '../parts/journeys.ts';
import { readableUrl } from '../tally.ts';
import type { Section } from './sections.ts';
import { code, link, outsideTable, prose, unbroken } from './text.ts';
import { type MarkdownWords, markdownWordsOf } from './words.ts';

const ICONS: Record<Outcome, string> = { failed: '❌', error: '❌', warning: '⚠️', skipped: '⏭️', passed: '✅' };

const factLine = ([label, text]: Fact) => `${label}: ${prose(text, 240)}`;

/** One cell, as a second column would leave too little of a phone's width. */
function row(status: Outcome, title: string, lines: string[], words: MarkdownWords): string[] {
  return [[`${ICONS[status]} **${unbroken(words.outcome[status])}** · ${title}`, ...lines].join('<br>')];
}

function journeyRow(journey: JourneyResult, words: MarkdownWords): string[] {
  const { status, failure } = journey;
  const trace = failure?.files?.trace;
  const lines = [
    prose(journeyGist(journey, words), 300),
    ...failureFacts(journey, words).map(factLine),
    failure && `${words.journey.url}: ${link(code(readableUrl(failure.url)), failure.url)}`,
    failure?.files?.screenshot && `<sub>${words.journey.screenshot}: ${words.journey.inReport}</sub>`,
    trace && `<sub>${words.journey.trace}: ${code(traceCommand(trace), 260)} ${words.journey.inResults}</sub>`,
  ].flatMap((line) => line || []);
  return row(status, prose(journeyLabel(journey, words), 160), lines, words);
}

function checkRow(check: ToldCheck, words: MarkdownWords): string[] {
  const { status, page, goal, gist, facts, readings } = check;
  const title = `${link(code(page, 80), readings.test?.url ?? '')} ${prose(goal, 160)}`;
  return row(status, title, [prose(gist), ...facts.map((fact) => `<sub>${factLine(fact)}</sub>`)], words);
}

export function partSections(report: Report) {
  const words = markdownWordsOf(report);
  const journeys = worstFirst(report.journeys ?? []);
  const passed = journeys.filter(({ status }) => status === 'passed');
  const { checks, causes, closing } = tellClarity(report.clarity, words);
  const ofJourneys = (some: JourneyResult[]): Section => ({
    header: [words.journey.heading],
    rows: some.map((journey) => () => journeyRow(journey, words)),
  });
  const ofChecks = (some: ToldCheck[]): Section => ({
    header: [words.clarity.heading],
    rows: some.map((check) => () => checkRow(check, words)),
  });
  const sentence = (text: string) => outsideTable(prose(text, 300));
  return {
    failedJourneys: ofJourneys(journeys.filter(({ status }) => status !== 'passed')),
    checks: ofChecks(checks.filter(({ needsLook }) => needsLook)),
    folds: [
      { ...ofJourneys(passed), fold: words.journey.told(journeyCounts(passed)) },
      ...OUTCOMES.map((outcome) => {
        const quiet = checks.filter(({ status, needsLook }) => status === outcome && !needsLook);
        return { ...ofChecks(quiet), fold: words.clarity.told(clarityCounts(quiet)) };
      }),
    ],
    /** Paragraphs, each of which starts with words of ours. */
    causes: causes.map(sentence),
    closing: closing.length ? `<sub>${closing.map(sentence).join('<br>')}</sub>` : '',
  };
}
