// Confirms changed stylesheets without a reload: the two servers send different ones, and do so every time.
import type { OpenPair } from '../../model/open-page.ts';
import { bothAsync, otherSide, SIDES } from '../../model/sides.ts';
import type { PageContext } from './context.ts';

/** More would take longer than a reload. */
const MAX_SHEETS = 6;
const FETCHES = 2;

/** For sides that differ in nothing else. */
export async function areSheetsServedAgain({ inTurn }: PageContext, pair: OpenPair): Promise<boolean> {
  if (!SIDES.every((side) => pair[side].summary.isAsServed)) return false;
  const { production, test } = await bothAsync(async (side) => {
    const theirs = new Set(pair[otherSide(side)].summary.stylesheets.map(({ digest }) => digest));
    const own = new Set(pair[side].summary.stylesheets.flatMap(({ digest }) => (theirs.has(digest) ? [] : digest)));
    if (!own.size || own.size > MAX_SHEETS) return false;
    async function fetchAll() {
      for (let time = 0; time < FETCHES; time++) {
        const answers = await Promise.all([...own].map((digest) => pair[side].inspector.isSheetServedAgain(digest)));
        if (!answers.every(Boolean)) return false;
      }
      return true;
    }
    // Whatever goes wrong, a reload can still tell.
    return (inTurn?.(side, fetchAll) ?? fetchAll()).catch(() => false);
  });
  return production && test;
}
