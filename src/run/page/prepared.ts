import type { LoadPair, OpenPair } from '../../model/open-page.ts';
import { bothAsync } from '../../model/sides.ts';

/** What was done to the open pair must be done to its reloads too, or it would seem to vary. */
export const prepared =
  (load: LoadPair, prepare: (pair: OpenPair) => Promise<unknown>): LoadPair =>
  async (round) => {
    const pair = await load(round);
    try {
      await prepare(pair);
      return pair;
    } catch (error) {
      await bothAsync((side) => pair[side].close());
      throw error;
    }
  };
