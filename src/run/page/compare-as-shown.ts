// One comparison of an open pair as it is now: record, diff, confirm, judge, explain.
import type { Comparison } from '../../compare/diff.ts';
import type { Difference } from '../../compare/difference.ts';
import { judge } from '../../compare/judge.ts';
import { explain } from '../../findings/explain.ts';
import { looksOf } from '../../findings/outcomes/look.ts';
import { describeSetAside } from '../../findings/set-aside.ts';
import type { OpenPair } from '../../model/open-page.ts';
import { confirm, recordAndDiff } from './confirm.ts';
import type { PageContext } from './context.ts';
import { evenOut } from './even-out.ts';
import type { Judged } from './page-result.ts';
import { takeTimesOut } from './relative-times.ts';

export async function judgeAndExplain(
  context: PageContext,
  pair: OpenPair,
  differences: Difference[],
  comparison?: Comparison,
  noisyText: string[] = [],
) {
  const verdict = judge(differences, context);
  const { page, windowWidth, memo } = context;
  return {
    verdict,
    ...(await explain({ page, windowWidth, memo, pair, comparison, counting: verdict.counting, noisyText })),
  };
}

export async function compareAsShown(context: PageContext, pair: OpenPair, diffed?: Comparison): Promise<Judged> {
  const first = diffed ?? (await recordAndDiff(context, pair));
  const times = await takeTimesOut(context, pair, first);
  const { evened, takenOut } = await evenOut(context, pair, times.comparison);
  const confirmed = await confirm({ ...context, load: times.load }, pair, times.comparison, evened);
  const differences = [...times.takenOut, ...takenOut, ...confirmed.comparison.differences];
  const comparison = { ...confirmed.comparison, differences };
  const noisyText = [...times.words, ...confirmed.noisyText];
  const judged = await judgeAndExplain(context, pair, comparison.differences, comparison, noisyText);
  const looks = await looksOf(comparison, judged.occurrences, pair);
  return { ...judged, comparison, looks, setAside: describeSetAside(judged.verdict, first, comparison) };
}
