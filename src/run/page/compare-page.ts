// The way of one page: load, record, diff, confirm, judge, explain. A browser is behind it, or a replay.
import { type Comparison, missedSteps } from '../../compare/diff.ts';
import type { Difference } from '../../compare/difference.ts';
import { judge, statusOf } from '../../compare/judge.ts';
import { areSurelySame } from '../../compare/shortcut.ts';
import { explain } from '../../findings/explain.ts';
import { looksOf } from '../../findings/outcomes/look.ts';
import { describeSetAside } from '../../findings/set-aside.ts';
import type { OpenPair } from '../../model/open-page.ts';
import { both, bothAsync } from '../../model/sides.ts';
import { refuseBlank } from './blank.ts';
import { confirm, recordAndDiff } from './confirm.ts';
import { checksLooks, type PageContext, type PageOutcome } from './context.ts';
import { embeddedIn } from './embedded.ts';
import { landingOf, loginInPlace, notesOf } from './notes.ts';
import { detailsOf, findingsOf, type Judged, setAsideOf } from './page-result.ts';
import { unfold, unfolding } from './unfold.ts';

async function judgeAndExplain(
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

async function compareAsShown(context: PageContext, pair: OpenPair): Promise<Judged> {
  const first = await recordAndDiff(context, pair);
  const { comparison, noisyText } = await confirm(context, pair, first);
  const judged = await judgeAndExplain(context, pair, comparison.differences, comparison, noisyText);
  const looks = await looksOf(comparison, judged.occurrences, pair);
  return { ...judged, comparison, looks, setAside: describeSetAside(judged.verdict, first, comparison) };
}

async function compareOpenPair(context: PageContext, pair: OpenPair, inFiles: Difference[]): Promise<Judged[]> {
  const loads = both((side) => pair[side].summary);
  const { listedOnlyBy } = context;
  const listing: Difference[] = listedOnlyBy ? [{ kind: 'listing', side: listedOnlyBy }] : [];
  const all: Judged[] = [
    { ...(await judgeAndExplain(context, pair, [...listing, ...missedSteps(loads), ...inFiles])), setAside: [] },
  ];
  if (areSurelySame(loads.production, loads.test)) return all;
  all.push(await compareAsShown(context, pair));
  if (checksLooks(context) && (await unfold(pair)))
    all.push(await compareAsShown({ ...context, load: unfolding(context.load) }, pair));
  return all;
}

export async function comparePage(context: PageContext): Promise<PageOutcome> {
  const pair = await context.load(0);
  try {
    const loads = both((side) => pair[side].summary);
    await refuseBlank(pair, checksLooks(context));
    const embedded = await embeddedIn(context, pair);
    const judged = await compareOpenPair(context, pair, embedded.differences);
    return {
      result: {
        status: statusOf(judged.map(({ verdict }) => verdict)),
        lang: loads.production.lang,
        landed: landingOf(context.listed, loads),
        ...(await detailsOf(context, loads, judged)),
        ...(await setAsideOf(context, judged)),
        actions: context.actions,
        notes: notesOf(
          loads,
          judged.flatMap(({ failures }) => failures),
          [...loginInPlace(context, loads), ...embedded.notes],
        ),
      },
      findings: await findingsOf(context, judged),
      loginForm: loads.production.loginForm,
    };
  } finally {
    await bothAsync((side) => pair[side].close());
  }
}
