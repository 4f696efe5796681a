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
import { evenOut } from './even-out.ts';
import { withHints } from './hints.ts';
import { landingOf, loginInPlace, notesOf } from './notes.ts';
import { detailsOf, findingsOf, type Judged, setAsideOf } from './page-result.ts';
import { lacksScope, oneSidedScope, patternResults, refuseMissingScope, setAsideByPatterns } from './patterns.ts';
import { takeTimesOut } from './relative-times.ts';
import { compareUnfolded } from './unfold.ts';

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

async function compareOpenPair(context: PageContext, pair: OpenPair, inFiles: Difference[]): Promise<Judged[]> {
  const loads = both((side) => pair[side].summary);
  const { listedOnlyBy } = context;
  const listing: Difference[] = listedOnlyBy ? [{ kind: 'listing', side: listedOnlyBy }] : [];
  const all: Judged[] = [
    {
      ...(await judgeAndExplain(context, pair, [
        ...listing,
        ...missedSteps(loads),
        ...oneSidedScope(loads),
        ...inFiles,
      ])),
      setAside: [],
    },
  ];
  if (lacksScope(loads.production) || lacksScope(loads.test)) return all;
  if (areSurelySame(loads.production, loads.test)) return all;
  all.push(await compareAsShown(context, pair));
  return compareUnfolded(context, pair, all, compareAsShown);
}

export async function comparePage(context: PageContext): Promise<PageOutcome> {
  const pair = await context.load(0);
  try {
    const loads = both((side) => pair[side].summary);
    refuseMissingScope(loads);
    await refuseBlank(pair, checksLooks(context));
    const embedded = await embeddedIn(context, pair);
    const judged = await compareOpenPair(context, pair, embedded.differences);
    return {
      result: {
        status: statusOf(judged.map(({ verdict }) => verdict)),
        lang: loads.production.lang,
        landed: landingOf(context.listed, loads),
        ...(await detailsOf(context, loads, judged)),
        ...(await setAsideOf(context, [...judged, { setAside: setAsideByPatterns(loads) }])),
        patterns: patternResults(loads),
        actions: context.actions,
        notes: notesOf(
          loads,
          judged.flatMap(({ failures }) => failures),
          [...loginInPlace(context, loads), ...embedded.notes],
        ),
      },
      findings: await withHints(await findingsOf(context, judged), judged, pair),
      loginForm: loads.production.loginForm,
    };
  } finally {
    await bothAsync((side) => pair[side].close());
  }
}
