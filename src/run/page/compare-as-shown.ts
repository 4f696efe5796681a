// One comparison of an open pair as it is now: record, diff, confirm, judge, explain.
import type { Comparison } from '../../compare/diff.ts';
import type { Difference } from '../../compare/difference.ts';
import { judge } from '../../compare/judge.ts';
import { explain } from '../../findings/explain.ts';
import { looksOf } from '../../findings/outcomes/look.ts';
import { describeSetAside } from '../../findings/set-aside.ts';
import type { OpenPair } from '../../model/open-page.ts';
import { SIDES } from '../../model/sides.ts';
import { confirm, recordAndDiff } from './confirm.ts';
import { signatureOf } from './confirmed.ts';
import type { PageContext } from './context.ts';
import { evenOut } from './even-out.ts';
import type { Judged } from './page-result.ts';
import { takeTimesOut } from './relative-times.ts';
import { areServedAgain, isAboutWords, textsToLookFor } from './served-changes.ts';

/** What pages share, such as a header, has few differences. To name those of a rewritten page takes a second. */
const MAX_REMEMBERED = 50;

export async function judgeAndExplain(
  context: PageContext,
  pair: OpenPair,
  differences: Difference[],
  comparison?: Comparison,
  noisyText: string[] = [],
) {
  const verdict = judge(differences, context);
  const { page, windowWidth, memo, isOutlined } = context;
  return {
    verdict,
    ...(await explain({
      page,
      windowWidth,
      memo,
      isOutlined,
      pair,
      comparison,
      counting: verdict.counting,
      noisyText,
    })),
  };
}

/** The explanation, if all that it tells is words that the servers send differently. Then no reload is needed. */
async function explainedAsServed(context: PageContext, pair: OpenPair, comparison: Comparison) {
  if (context.isOneOff || !SIDES.every((side) => pair[side].summary.isAsServed)) return undefined;
  const { counting } = judge(comparison.differences, context);
  const changes = textsToLookFor(comparison, counting);
  if (!changes || counting.every((each) => context.confirmed.has(signatureOf(comparison, each)))) return undefined;
  if (!(await areServedAgain(context, pair, changes))) return undefined;
  const judged = await judgeAndExplain(context, pair, comparison.differences, comparison);
  if (!judged.occurrences.every(isAboutWords)) return undefined;
  for (const each of counting.slice(0, MAX_REMEMBERED)) context.confirmed.add(signatureOf(comparison, each));
  return judged;
}

export async function compareAsShown(context: PageContext, pair: OpenPair, diffed?: Comparison): Promise<Judged> {
  const first = diffed ?? (await recordAndDiff(context, pair));
  const times = await takeTimesOut(context, pair, first);
  const { evened, takenOut } = await evenOut(context, pair, times.comparison);
  const withTakenOut = (own: Comparison) => ({
    ...own,
    differences: [...times.takenOut, ...takenOut, ...own.differences],
  });
  let comparison = withTakenOut(evened);
  let judged = times.words.length ? undefined : await explainedAsServed(context, pair, comparison);
  if (!judged) {
    const confirmed = await confirm({ ...context, load: times.load }, pair, times.comparison, evened);
    comparison = withTakenOut(confirmed.comparison);
    judged = await judgeAndExplain(context, pair, comparison.differences, comparison, [
      ...times.words,
      ...confirmed.noisyText,
    ]);
  }
  const looks = await looksOf(comparison, judged.occurrences, pair);
  return { ...judged, comparison, looks, setAside: describeSetAside(judged.verdict, first, comparison) };
}
