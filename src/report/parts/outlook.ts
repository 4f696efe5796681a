// How a report looks at a glance. The verdict alone would show a tick for checks that were skipped or only inform.
import type { Report, Status } from '../../model/report.ts';
import { wordsOf } from '../words.ts';

export type Tone = Status | 'warning' | 'skipped';

export function outlookOf(report: Report): { tone: Tone; label: string } {
  const { verdict, pages, journeys = [] } = report;
  const checks = report.clarity?.checks ?? [];
  const words = wordsOf(report);
  if (verdict === 'error' || journeys.length + checks.length === 0)
    return { tone: verdict, label: words.verdict[verdict] };
  if (verdict === 'changed') {
    const isOfPages = pages.some(({ status }) => status === 'changed');
    return isOfPages ? { tone: verdict, label: words.verdict.changed } : { tone: 'error', label: words.outcome.failed };
  }
  if (checks.some(({ status, wording }) => wording || (status !== 'passed' && status !== 'skipped')))
    return { tone: 'warning', label: words.outcome.warning };
  if (pages.length) return { tone: verdict, label: words.verdict.same };
  return journeys.length || checks.every(({ status }) => status === 'passed')
    ? { tone: verdict, label: words.outcome.passed }
    : { tone: 'skipped', label: words.outcome.skipped };
}
