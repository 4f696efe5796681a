// Marks the lines of the pull request that findings come from.
import * as core from '@actions/core';
import { langOf } from '../model/lang.ts';
import { membersOf } from '../model/members.ts';
import type { Finding, Report } from '../model/report.ts';
import { localisedFinding } from '../report/localise.ts';
import { clip, oneLine } from '../report/plain-text.ts';
import { pageLabels } from '../report/tally.ts';
import { wordsOf } from '../report/words.ts';
import { fileOf, openCheckout } from './checkout.ts';

/** The runner keeps ten of each level from a step, and one is left for the step's own verdict. */
const MOST_ANNOTATIONS = 9;

/** `findings` come most serious first. Warnings are left to what went wrong in publishing. */
export function annotate(report: Report, findings: Finding[], level: 'error' | 'notice'): void {
  // A line of production's is not in this checkout.
  const placed = findings.flatMap(membersOf).filter(({ style }) => style?.source?.side === 'test');
  if (placed.length === 0) return;
  const checkout = openCheckout(process.cwd());
  const words = wordsOf(report);
  const labels = pageLabels(report);
  const mark = level === 'error' ? core.error : core.notice;
  let left = MOST_ANNOTATIONS;
  for (const finding of placed) {
    const { style, summary, breakage = [], pages } = localisedFinding(finding, langOf(report));
    const file = style?.source && fileOf(style.source, checkout);
    if (!file) continue;
    const where = [labels[pages[0] ?? 0], pages.length > 1 && words.andMore(pages.length - 1)].filter(Boolean);
    const lines = [summary, ...breakage.slice(0, 3).map(({ message }) => message), where.join(' ')];
    mark(lines.map((line) => clip(oneLine(line), 300)).join('\n'), {
      title: `pageparity: ${words.onPages(pages.length)}`,
      file,
      startLine: style.source?.line,
    });
    if (--left === 0) return;
  }
}
