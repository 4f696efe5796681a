// The lines to paste into pageparity.yml for findings that look like a difference of environment.
import { groupBy } from '../model/group-by.ts';
import { membersOf } from '../model/members.ts';
import type { Finding, Report } from '../model/report.ts';
import { oneLine } from './plain-text.ts';
import { sortFindings } from './tally.ts';

const MAX = { values: 5, length: 200 };
const OFFERED = ['remove', 'ignore-text', 'share'];

/** In the config file, `${` would read the environment. */
export const quotedForYaml = (text: string) =>
  `'${oneLine(text)
    .replaceAll("'", "''")
    .replaceAll('${', () => '$${')}'`;

/** One line an option, for the given findings or else for all that fail. */
export function hintLines(report: Report, findings: Finding[] = sortFindings(report).failing): string[] {
  const hints = findings.flatMap(membersOf).flatMap(({ hint, pages }) => {
    if (!hint || !OFFERED.includes(hint.option) || hint.value.length > MAX.length) return [];
    // An environment's banner is on all its pages, or nearly.
    const isRare = () => 2 * pages.length < report.pages.filter(({ status }) => status !== 'error').length;
    return hint.option === 'remove' && isRare() ? [] : [hint];
  });
  return [...groupBy(hints, ({ option }) => option)].map(([option, own]) => {
    const values = [...new Set(own.map(({ value }) => quotedForYaml(value)))].slice(0, MAX.values);
    return `${option}: ${values.length > 1 ? `[${values.join(', ')}]` : values[0]}`;
  });
}
