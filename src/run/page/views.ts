// Compares what a page shows only after a step, such as a scroll. A view that shows nothing new costs no reload.
import { describeSetAside } from '../../findings/set-aside.ts';
import { type Message, say } from '../../messages/message.ts';
import type { OpenPair } from '../../model/open-page.ts';
import type { Recording } from '../../model/recording.ts';
import { type Both, bothAsync, SIDES } from '../../model/sides.ts';
import type { View } from '../../model/view.ts';
import { compareAsShown, judgeAndExplain } from './compare-as-shown.ts';
import { recordAndDiff } from './confirm.ts';
import type { PageContext } from './context.ts';
import { onBothSides, PageFailure } from './failure.ts';
import type { Judged } from './page-result.ts';
import { prepared } from './prepared.ts';
import { tellsNothingNew, toldOnce } from './told-once.ts';

const MAX_VIEWS_RELOADED = 8;

/** Yields each step for both sides, and is sent what they then show. Returns what it could not reach, if anything. */
export type Route = Generator<Both<View>, Message | undefined, Both<Recording>>;

async function take(pair: OpenPair, steps: Both<View>[]) {
  for (const views of steps) await onBothSides((side) => pair[side].show(views[side]));
}

/** One window of a page can be all noise, such as a random picture, when the page is not. */
function unlessMostlyNoise(error: unknown): undefined {
  if (!(error instanceof PageFailure && error.data.id === 'error.mostly-varies')) throw error;
}

async function follow(context: PageContext, pair: OpenPair, earlier: Judged[], route: Route) {
  const steps: Both<View>[] = [];
  const load = prepared(context.load, (reloaded) => take(reloaded, steps));
  let [all, reloaded] = [earlier, 0];
  let varies: Message | undefined;
  let next = route.next();
  while (!next.done) {
    const view = next.value.test;
    steps.push(next.value);
    await take(pair, [next.value]);
    const comparison = await recordAndDiff(context, pair);
    if (comparison.differences.length) {
      const glance = await judgeAndExplain(context, pair, comparison.differences, comparison);
      const setAside = describeSetAside(glance.verdict, comparison, comparison);
      let judged: Judged | undefined = { ...glance, comparison, setAside, view };
      if (!tellsNothingNew(all, judged)) {
        if (reloaded++ === MAX_VIEWS_RELOADED)
          return { all, unreached: [varies, say('note.views-differ', { count: MAX_VIEWS_RELOADED })] };
        judged = await compareAsShown({ ...context, load }, pair, comparison).catch(unlessMostlyNoise);
      }
      if (judged) all = toldOnce(all, { ...judged, view });
      else varies = say('note.view-varies');
    }
    next = route.next(comparison.recordings);
  }
  return { all, unreached: [varies, next.value] };
}

/** Adds to `judged` a comparison for each view on the route in which the sides differ. */
export async function compareViews(context: PageContext, pair: OpenPair, judged: Judged[], route?: Route) {
  if (!route) return judged;
  // A pair that has been compared may have been edited or unfolded.
  const fresh = judged.some(({ comparison }) => comparison) ? await context.load(0) : undefined;
  try {
    const { all, unreached } = await follow(context, fresh ?? pair, judged, route);
    for (const message of unreached.flatMap((each) => each ?? []))
      for (const side of SIDES) pair[side].summary.notes.push({ kind: 'unreached', side, message });
    return all;
  } finally {
    if (fresh) await bothAsync((side) => fresh[side].close());
  }
}
