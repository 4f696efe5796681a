// What the command line has to do with summary.md.
import { join } from 'node:path';
import { shownPath } from '../config/files/text-file.ts';
import type { Flags } from '../config/settings.ts';
import type { Report } from '../model/report.ts';
import { wordsOf } from '../report/words.ts';
import { OutputFolder } from '../run/results/output.ts';

const URL_USER = /(?<=\/\/)[^/?#\s]*@/g;

/** The arguments that repeat a run, with its secrets masked. */
export function rerunArguments(flags: Flags, urls: string[], redact: (text: string) => string): string[] {
  const options = Object.entries({ ...flags, 'retry-from': undefined }).flatMap(([name, given]) =>
    [given ?? []].flat().flatMap((value) => {
      if (typeof value === 'boolean') return value ? `--${name}` : `--no-${name}`;
      return [`--${name}`, value];
    }),
  );
  return [...urls, ...options].map((word) => redact(word.replace(URL_USER, '')));
}

export function warnOfForeignSummary(report: Report, out: string): void {
  if (new OutputFolder(out).isOurs('summary.md')) return;
  process.stderr.write(`${wordsOf(report).foreignSummary(shownPath(join(out, 'summary.md')))}\n`);
}
