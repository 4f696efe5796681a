// The texts of report.json are English. A view starts by rendering their data in the report's language.
import { type Messages, renderAll, UnknownMessage } from '../messages/render.ts';
import type { ClarityResult } from '../model/clarity.ts';
import type { JourneyResult } from '../model/journey.ts';
import { type Lang, langOf } from '../model/lang.ts';
import type { Finding, PageResult, Report } from '../model/report.ts';
import { both } from '../model/sides.ts';
import { japaneseOf, japaneseSummaryOf } from './migration/index.ts';

/** `migrated` gives the texts of a part that was stored without their data. */
function inJapanese<Part extends { messages?: Messages }>(part: Part, migrated: (part: Part) => object): Part {
  try {
    return { ...part, ...(part.messages ? renderAll(part.messages, 'ja') : migrated(part)) };
  } catch (error) {
    if (error instanceof UnknownMessage) return part;
    throw error;
  }
}

const told = <Part extends { message: string; messages?: Messages }>(part: Part, rule?: string) =>
  inJapanese(part, ({ message }) => ({ message: japaneseOf(message, rule) }));

/** For an entry of an accepted file, which holds English alone. */
export const localisedSummary = (summary: string, lang: Lang) =>
  lang === 'en' ? summary : japaneseOf(summary, 'finding');

/** Why a run of the local page ended without a report. */
export const localisedFailure = (run: { failure?: string; messages?: Messages }, lang: Lang) =>
  (lang === 'en' ? run : inJapanese(run, ({ failure }) => ({ failure: failure && japaneseOf(failure) }))).failure;

export function localisedFinding<Own extends Omit<Finding, 'pages'>>(finding: Own, lang: Lang): Own {
  if (lang === 'en') return finding;
  return {
    ...inJapanese(finding, ({ element }) => ({
      summary: japaneseSummaryOf(finding),
      element: element && japaneseOf(element, 'element'),
    })),
    breakage: finding.breakage?.map((each) => told(each, each.kind)),
    lapsed: finding.lapsed?.map((each) => told(each)),
    members: finding.members?.map((member) => localisedFinding(member, lang)),
  };
}

const pageOf = (page: PageResult): PageResult => ({
  ...page,
  error: page.error && told(page.error),
  acceptedError: page.acceptedError && told(page.acceptedError),
  setAside: page.setAside?.map((entry) => inJapanese(entry, () => ({}))),
  explored: page.explored && { ...page.explored, conditions: page.explored.conditions?.map((each) => told(each)) },
  // A script's error is in the page's own words.
  notes: page.notes?.map((note) => (note.kind === 'script-error' ? note : told(note))),
});

const journeyOf = (journey: JourneyResult): JourneyResult => ({
  ...inJapanese(journey, ({ steps }) => ({ steps: steps.map((step) => japaneseOf(step)) })),
  error: journey.error && told(journey.error),
  failure:
    journey.failure &&
    inJapanese(journey.failure, ({ expected, actual }) => ({
      expected: japaneseOf(expected),
      actual: japaneseOf(actual),
    })),
});

const checkOf = ({ readings, ...check }: ClarityResult): ClarityResult => ({
  ...check,
  readings: both((side) => {
    const reading = readings[side];
    return reading && { ...reading, error: reading.error && told(reading.error) };
  }),
});

/** Ids and page text stay as they are. */
export function localised(report: Report): Report {
  const lang = langOf(report);
  if (lang === 'en') return report;
  return {
    ...report,
    run: inJapanese(report.run, ({ warnings }) => ({ warnings: warnings?.map((each) => japaneseOf(each)) })),
    pages: report.pages.map(pageOf),
    findings: report.findings.map((finding) => localisedFinding(finding, lang)),
    markup: report.markup?.map((entry) => inJapanese(entry, () => ({}))),
    journeys: report.journeys?.map(journeyOf),
    clarity: report.clarity && { ...report.clarity, checks: report.clarity.checks.map(checkOf) },
    stale: report.stale?.map((entry) => ({
      ...entry,
      summary: entry.summary && localisedSummary(entry.summary, lang),
    })),
  };
}
