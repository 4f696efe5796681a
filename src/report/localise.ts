// report.json is English. A view starts by putting its texts into the report's language.
import { type Lang, langOf } from '../model/lang.ts';
import type { Finding, Report } from '../model/report.ts';

/** A symbol is copied by a spread and left out of JSON. */
const ORIGINAL = Symbol('original');

/** A part of a localised report as report.json has it, for code that reads its texts. */
export const inEnglish = <T extends object>(part: T): T => (part as { [ORIGINAL]?: T })[ORIGINAL] ?? part;

/** A message that is not known stays as it is. */
export function localisedMessage(text: string, lang: Lang): string {
  return lang === 'ja' ? text.replace(/^production: (.*) → test: /, '本番: $1 → テスト: ') : text;
}

/** Ids and page text stay as they are. */
export function localised(report: Report): Report {
  const lang = langOf(report);
  if (lang === 'en') return report;
  const finding = (each: Finding) => ({
    ...each,
    summary: localisedMessage(inEnglish(each).summary, lang),
    [ORIGINAL]: inEnglish(each),
  });
  return { ...report, findings: report.findings.map(finding) };
}
