// Compares what a page shows only after a step, such as a scroll. A view that shows nothing new costs no reload.
import { judge } from '../../compare/judge.ts';
import { describeSetAside } from '../../findings/set-aside.ts';
import { say } from '../../messages/message.ts';
import type { LoadPair, OpenPair } from '../../model/open-page.ts';
import type { Recording } from '../../model/recording.ts';
import type { Remark } from '../../model/report.ts';
import { type Both, bothAsync } from '../../model/sides.ts';
import type { View } from '../../model/view.ts';
import { compareAsShown, judgeAndExplain } from './compare-as-shown.ts';
import { recordAndDiff } from './confirm.ts';
import type { PageContext } from './context.ts';
import { onBothSides, PageFailure } from './failure.ts';
import type { Judged } from './page-result.ts';
import { Told } from './told.ts';

const MAX_VIEWS_RELOADED = 8;

/** Yields each step for both sides, and is sent what they then show. Returns what it could not reach. */
export type Route = Generator<Both<View>, Remark[], Both<Recording>>;

export const unreached = (message: Remark['message']): Remark => ({ kind: 'unreached', side: 'both', message });

const show = (pair: OpenPair, views: Both<View>) => onBothSides((side) => pair[side].show(views[side]));

/** The reloads of a pair must take the same steps. */
const taking =
  (load: LoadPair, steps: Both<View>[]): LoadPair =>
  async (round) => {
    const pair = await load(round);
    try {
      for (const views of steps) await show(pair, views);
      return pair;
    } catch (error) {
      await bothAsync((side) => pair[side].close());
      throw error;
    }
  };

/** One window of a page can be all noise, such as a random picture, when the page is not. */
function unlessMostlyNoise(error: unknown): undefined {
  if (!(error instanceof PageFailure && error.data.id === 'error.mostly-varies')) throw error;
}

/** `earlier` are the comparisons that have been made of this page. */
export async function compareViews(context: PageContext, pair: OpenPair, route: Route, earlier: Judged[]) {
  const judged: Judged[] = [];
  const notes: Remark[] = [];
  const told = new Told(earlier);
  const steps: Both<View>[] = [];
  let reloaded = 0;
  let next = route.next();
  while (!next.done) {
    const view = next.value.test;
    steps.push(next.value);
    await show(pair, next.value);
    const comparison = await recordAndDiff(context, pair);
    const { differences } = comparison;
    const glance = await judgeAndExplain(context, pair, differences, comparison);
    if (glance.occurrences.every((each) => told.has(each))) {
      const setAside = describeSetAside(judge(differences, context), comparison, comparison);
      if (differences.length) judged.push(told.add({ ...glance, comparison, setAside, view }));
    } else if (reloaded++ < MAX_VIEWS_RELOADED) {
      const reloading = { ...context, load: taking(context.load, steps) };
      const confirmed = await compareAsShown(reloading, pair, comparison).catch(unlessMostlyNoise);
      if (confirmed) judged.push(told.add({ ...confirmed, view }));
      else notes.push(unreached(say('note.view-varies')));
    } else {
      return {
        judged,
        notes: [...notes.slice(0, 1), unreached(say('note.views-differ', { count: MAX_VIEWS_RELOADED }))],
      };
    }
    next = route.next(comparison.recordings);
  }
  return { judged, notes: [...notes.slice(0, 1), ...next.value] };
}
