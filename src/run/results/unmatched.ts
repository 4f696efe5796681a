// Warns of the selectors and patterns that matched on no page.
import { asMessage, say } from '../../messages/message.ts';
import { withEnglish } from '../../messages/render.ts';
import { groupBy } from '../../model/group-by.ts';
import type { PageResult, RunInfo } from '../../model/report.ts';

/** A shard cannot tell, as another may have a match. Their merge does. */
export function warnOfUnmatched(run: RunInfo, pages: PageResult[]): RunInfo {
  const all = pages.flatMap(({ patterns = [] }) => patterns);
  const patterns = [...groupBy(all, ({ option, value }) => `${option} ${value}`).values()]
    .filter((uses) => !uses.some(({ matched }) => matched))
    .flatMap((uses) => uses.slice(0, 1).map(({ option, value }) => say('pattern.named', { option, value })));
  if (run.shard || !patterns.length) return run;
  const others = run.messages?.warnings ?? run.warnings?.map(asMessage) ?? [];
  const own = patterns.map((pattern) => say('warning.unmatched', { pattern }));
  return { ...run, ...withEnglish({ warnings: [...others, ...own] }) };
}
