// The way of one page: load, record, diff, confirm, judge, explain. A browser is behind it, or a replay.

import { missedSteps } from '../../compare/diff.ts';
import type { Difference } from '../../compare/difference.ts';
import { statusOf } from '../../compare/judge.ts';
import { areSurelySame } from '../../compare/shortcut.ts';
import { withEnglish } from '../../messages/render.ts';
import type { OpenPair } from '../../model/open-page.ts';
import { both, bothAsync } from '../../model/sides.ts';
import { type Explored, explore } from '../explore/explore.ts';
import { type ComparedMarkup, compareMarkup } from '../markup/compare-markup.ts';
import { refuseBlank } from './blank.ts';
import { compareAsShown, judgeAndExplain } from './compare-as-shown.ts';
import { checksLooks, type PageContext, type PageOutcome } from './context.ts';
import { embeddedIn } from './embedded.ts';
import { withHints } from './hints.ts';
import { landingOf, loginInPlace, notesOf } from './notes.ts';
import { detailsOf, findingsOf, type Judged, setAsideOf } from './page-result.ts';
import { lacksScope, oneSidedScope, patternResults, refuseMissingScope, setAsideByPatterns } from './patterns.ts';
import { withExplored } from './told-once.ts';
import { compareUnfolded } from './unfold.ts';
import { compareViews } from './views.ts';
import { wayDown } from './way-down.ts';

/** Then their markup is the same, and no condition can bring out another difference. */
async function differOnlyInShownText(pair: OpenPair, { comparison }: Judged): Promise<boolean> {
  const sheets = both((side) => pair[side].summary.isAsServed && pair[side].summary.fingerprint?.stylesheets);
  if (!sheets.test || sheets.test !== sheets.production || !comparison?.content.changes.length) return false;
  const { production, test } = await bothAsync((side) => pair[side].inspector.digestBesideText());
  return !!test && test === production;
}

async function compareOpenPair(
  context: PageContext,
  pair: OpenPair,
  inFiles: Difference[],
): Promise<Explored & { inMarkup: ComparedMarkup }> {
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
  const unexplored = { conditions: [], notes: [] };
  if (lacksScope(loads.production) || lacksScope(loads.test))
    return { ...unexplored, judged: all, inMarkup: await compareMarkup(context, pair) };
  if (areSurelySame(loads.production, loads.test))
    return {
      ...unexplored,
      inMarkup: await compareMarkup(context, pair),
      judged: await compareViews(context, pair, all, wayDown(loads)),
    };
  const atRest = await compareAsShown({ ...context, isOutlined: !!context.explore }, pair);
  // With its noise out, and before exploring or unfolding changes it.
  const isAllTold = await differOnlyInShownText(pair, atRest);
  const inMarkup = await compareMarkup(context, pair, isAllTold ? undefined : atRest.comparison);
  const explored = isAllTold ? { ...unexplored, judged: [] } : await explore(context, pair, atRest);
  const unfolded = await compareUnfolded(context, pair, [...all, atRest]);
  const viewed = await compareViews(context, pair, unfolded, wayDown(loads, atRest.comparison));
  return { ...explored, inMarkup, judged: withExplored(viewed, explored.judged) };
}

export async function comparePage(context: PageContext): Promise<PageOutcome> {
  const pair = await context.load(0);
  try {
    const loads = both((side) => pair[side].summary);
    refuseMissingScope(loads);
    await refuseBlank(pair, checksLooks(context));
    const embedded = await embeddedIn(context, pair);
    const { judged, inMarkup, conditions, notes } = await compareOpenPair(context, pair, embedded.differences);
    return {
      result: {
        status: statusOf(judged.map(({ verdict }) => verdict)),
        lang: loads.production.lang,
        landed: landingOf(context.listed, loads),
        ...(await detailsOf(context, loads, judged)),
        ...(await setAsideOf(context, [...judged, inMarkup, { setAside: setAsideByPatterns(loads) }])),
        ...inMarkup.result,
        patterns: patternResults(loads),
        explored: context.explore && {
          parts: context.explore,
          conditions: conditions.length ? conditions.map((message) => withEnglish({ message })) : undefined,
        },
        actions: context.actions,
        notes: notesOf(
          loads,
          judged.flatMap(({ failures }) => failures),
          [...loginInPlace(context, loads), ...embedded.notes, ...notes],
        ),
      },
      findings: await withHints(await findingsOf(context, judged), judged, pair),
      markup: inMarkup.markup,
      loginForm: loads.production.loginForm,
    };
  } finally {
    await bothAsync((side) => pair[side].close());
  }
}
