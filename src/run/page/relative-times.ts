// Gives the test side production's words for each instant that only the passing of time makes them tell apart.
import type { Comparison } from '../../compare/diff.ts';
import type { Difference } from '../../compare/difference.ts';
import { type RelativeTime, relativeTimes } from '../../compare/times/relative-times.ts';
import { Tree } from '../../compare/tree.ts';
import type { LoadPair, OpenPair } from '../../model/open-page.ts';
import { bothAsync } from '../../model/sides.ts';
import { type Confirmed, confirm, recordAndDiff } from './confirm.ts';
import type { PageContext } from './context.ts';

const copyWords = (pair: OpenPair, times: RelativeTime[]) => pair.test.edit(times.flatMap(({ edits }) => edits));

/** A reload gets the same words, or they would seem to vary. */
const withWordsOf =
  (production: Tree, load: LoadPair): LoadPair =>
  async (round) => {
    const pair = await load(round);
    try {
      const test = new Tree((await pair.test.record(false)).snapshot);
      await copyWords(pair, relativeTimes({ production, test }));
      return pair;
    } catch (error) {
      await bothAsync((side) => pair[side].close());
      throw error;
    }
  };

/** As `confirm`, with the relative times taken out first and listed among the differences. */
export async function confirmApartFromTimes(
  context: PageContext,
  pair: OpenPair,
  first: Comparison,
): Promise<Confirmed> {
  const times = first.content.changes.length ? relativeTimes(first.trees) : [];
  if (!times.length) return confirm(context, pair, first);
  await copyWords(pair, times);
  const load = withWordsOf(first.trees.production, context.load);
  const { comparison, noisyText } = await confirm({ ...context, load }, pair, await recordAndDiff(context, pair));
  const listed = times.map(({ key, words }): Difference => ({ kind: 'relative-time', key, words }));
  return {
    comparison: { ...comparison, differences: [...listed, ...comparison.differences] },
    noisyText: [...times.map(({ words }) => words.production), ...noisyText],
  };
}
