// The way of one page: load, record, diff, confirm, judge, explain. A browser is behind it, or a replay.
import { missedSteps } from '../../compare/diff.ts';
import type { Difference } from '../../compare/difference.ts';
import { statusOf } from '../../compare/judge.ts';
import { areSurelySame } from '../../compare/shortcut.ts';
import type { OpenPair } from '../../model/open-page.ts';
import { both, bothAsync } from '../../model/sides.ts';
import { refuseBlank } from './blank.ts';
import { compareAsShown, judgeAndExplain } from './compare-as-shown.ts';
import { checksLooks, type PageContext, type PageOutcome } from './context.ts';
import { landingOf, noteOf, notesOf } from './notes.ts';
import { detailsOf, findingsOf, type Judged, setAsideOf } from './page-result.ts';
import { unfold, unfolding } from './unfold.ts';
import { compareViews } from './views.ts';
import { wayDown } from './way-down.ts';

async function compareOpenPair(context: PageContext, pair: OpenPair): Promise<Judged[]> {
  const loads = both((side) => pair[side].summary);
  const { listedOnlyBy } = context;
  const listing: Difference[] = listedOnlyBy ? [{ kind: 'listing', side: listedOnlyBy }] : [];
  const all: Judged[] = [
    { ...(await judgeAndExplain(context, pair, [...listing, ...missedSteps(loads)])), setAside: [] },
  ];
  if (areSurelySame(loads.production, loads.test)) return all;
  all.push(await compareAsShown(context, pair));
  if (checksLooks(context) && (await unfold(pair)))
    all.push(await compareAsShown({ ...context, load: unfolding(context.load) }, pair));
  return all;
}

/** A pair that has been compared may have been edited or unfolded, so the views get a fresh one. */
async function compareWayDown(context: PageContext, pair: OpenPair, atRest: Judged[]) {
  const comparison = atRest.find((each) => each.comparison)?.comparison;
  const route = wayDown(
    both((side) => pair[side].summary),
    comparison,
  );
  if (!route) return { judged: [], notes: [] };
  if (!comparison) return compareViews(context, pair, route, atRest);
  const fresh = await context.load(0);
  return compareViews(context, fresh, route, atRest).finally(() => bothAsync((side) => fresh[side].close()));
}

export async function comparePage(context: PageContext): Promise<PageOutcome> {
  const pair = await context.load(0);
  try {
    const loads = both((side) => pair[side].summary);
    await refuseBlank(pair, checksLooks(context));
    const atRest = await compareOpenPair(context, pair);
    const below = await compareWayDown(context, pair, atRest);
    const judged = [...atRest, ...below.judged];
    const failures = judged.flatMap((each) => each.failures);
    const notes = [...(notesOf(loads, failures) ?? []), ...below.notes.map(noteOf)];
    return {
      result: {
        status: statusOf(judged.map(({ verdict }) => verdict)),
        lang: loads.production.lang,
        landed: landingOf(context.listed, loads),
        ...(await detailsOf(context, loads, judged)),
        ...(await setAsideOf(context, judged)),
        actions: context.actions,
        notes: notes.length ? notes : undefined,
      },
      findings: await findingsOf(context, judged),
      loginForm: loads.production.loginForm,
    };
  } finally {
    await bothAsync((side) => pair[side].close());
  }
}
