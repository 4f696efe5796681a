// report.json is English. A view starts by putting its texts into the report's language.
import { shorten } from '../findings/shorten.ts';
import type { ClarityResult } from '../model/clarity.ts';
import type { JourneyResult } from '../model/journey.ts';
import { type Lang, langOf } from '../model/lang.ts';
import type { Breakage, Finding, Report } from '../model/report.ts';
import { both } from '../model/sides.ts';
import { Grammar } from './messages/grammar.ts';
import { japaneseMessages } from './messages/ja.ts';

const japanese = new Grammar(japaneseMessages);

/** A symbol is copied by a spread and left out of JSON. */
const ORIGINAL = Symbol('original');

/** A part of a localised report with its texts as report.json has them, for code that reads them. */
export const inEnglish = <T extends object>(part: T): T => ({ ...part, ...(part as { [ORIGINAL]?: T })[ORIGINAL] });

function reworded<T extends object>(part: T, translate: (english: T) => Partial<T>): T {
  const english = inEnglish(part);
  const texts = translate(english);
  const original = Object.fromEntries(Object.keys(texts).map((key) => [key, english[key as keyof T]]));
  return { ...part, ...texts, [ORIGINAL]: original };
}

/** A message that is not known stays as it is. */
export const localisedMessage = (text: string, lang: Lang): string =>
  (lang === 'ja' && japanese.translate('message', text)) || text;

const inJapanese = (rule: string, text: string) => japanese.translate(rule, text) ?? text;

/** The finding's fields tell which parts of its summary are the page's. A title's is nothing else, and has no rule. */
function summaryOf({ kind, summary, element, before, after, style, breakage }: Finding): string {
  if (kind === 'breakage') return inJapanese(breakage?.[0]?.kind ?? 'breakage-finding', summary);
  const isComputed = style && !style.rule && element && summary.startsWith(`${element} `);
  const rule = isComputed ? 'computed-style' : style ? 'style-finding' : `${kind}-finding`;
  const quoted = (text?: string) => text && shorten(text, isComputed ? 60 : undefined);
  const hinted = japanese.translate(rule, summary, { element, before: quoted(before), after: quoted(after) });
  // A secret that was masked after the text was cut leaves the two unlike.
  return hinted ?? inJapanese(rule, summary);
}

export function localisedFinding(finding: Finding, lang: Lang): Finding {
  if (lang === 'en') return finding;
  return reworded(finding, (english) => ({
    summary: summaryOf(english),
    element: english.element && inJapanese('element', english.element),
    breakage: english.breakage?.map((each): Breakage => ({ ...each, message: inJapanese(each.kind, each.message) })),
  }));
}

/** Ids and page text stay as they are. */
export function localised(report: Report): Report {
  const lang = langOf(report);
  if (lang === 'en') return report;
  // Thousands of pages may share a message.
  const known = new Map<string, string>();
  const told = <T extends { message: string }>(part: T) =>
    reworded(part, ({ message }) => {
      if (!known.has(message)) known.set(message, localisedMessage(message, lang));
      return { message: known.get(message) } as Partial<T>;
    });
  const journeyOf = (journey: JourneyResult): JourneyResult => ({
    ...reworded(journey, ({ steps }) => ({ steps: steps.map((step) => localisedMessage(step, lang)) })),
    error: journey.error && told(journey.error),
    failure:
      journey.failure &&
      reworded(journey.failure, ({ expected, actual }) => ({
        expected: localisedMessage(expected, lang),
        actual: localisedMessage(actual, lang),
      })),
  });
  const checkOf = ({ readings, ...check }: ClarityResult): ClarityResult => ({
    ...check,
    readings: both((side) => {
      const reading = readings[side];
      return reading && { ...reading, error: reading.error && told(reading.error) };
    }),
  });
  return {
    ...report,
    journeys: report.journeys?.map(journeyOf),
    clarity: report.clarity && { ...report.clarity, checks: report.clarity.checks.map(checkOf) },
    run: reworded(report.run, ({ warnings }) => ({ warnings: warnings?.map((each) => localisedMessage(each, lang)) })),
    pages: report.pages.map((page) => ({
      ...page,
      error: page.error && told(page.error),
      acceptedError: page.acceptedError && told(page.acceptedError),
      setAside: page.setAside?.map((entry) =>
        reworded(entry, ({ summary }) => ({ summary: inJapanese('set-aside', summary) })),
      ),
      // A script's error is in the page's own words.
      notes: page.notes?.map((note) => (note.kind === 'script-error' ? note : told(note))),
    })),
    findings: report.findings.map((finding) => localisedFinding(finding, lang)),
    stale: report.stale?.map((entry) =>
      reworded(entry, ({ summary }) => ({ summary: summary && inJapanese('finding', summary) })),
    ),
  };
}
