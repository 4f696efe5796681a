// Gives the test side production's words for each instant that only the passing of time makes them tell apart.
import type { Comparison } from '../../compare/diff.ts';
import type { Difference } from '../../compare/difference.ts';
import { type RelativeTime, relativeTimes } from '../../compare/times/relative-times.ts';
import { Tree } from '../../compare/tree.ts';
import type { OpenPair } from '../../model/open-page.ts';
import { recordAndDiff } from './confirm.ts';
import type { PageContext } from './context.ts';
import { prepared } from './prepared.ts';

const copyWords = (pair: OpenPair, times: RelativeTime[]) => pair.test.edit(times.flatMap(({ edits }) => edits));

/** `load` gives reloads that have the same `words`. */
export async function takeTimesOut(context: PageContext, pair: OpenPair, first: Comparison) {
  const times = first.content.changes.length ? relativeTimes(first.trees) : [];
  if (!times.length) return { comparison: first, load: context.load, takenOut: [], words: [] };
  await copyWords(pair, times);
  return {
    comparison: await recordAndDiff(context, pair),
    load: prepared(context.load, async (reloaded) => {
      const test = new Tree((await reloaded.test.record(false)).snapshot);
      await copyWords(reloaded, relativeTimes({ production: first.trees.production, test }));
    }),
    takenOut: times.map(({ key, words }): Difference => ({ kind: 'relative-time', key, words })),
    words: times.map(({ words }) => words.production),
  };
}
