// Confirms changed stylesheets without a reload: the two servers send different ones, and do so every time.
import type { OpenPage, OpenPair } from '../../model/open-page.ts';
import { bothAsync, SIDES } from '../../model/sides.ts';
import { ownStylesheets } from './confirmed.ts';
import type { PageContext } from './context.ts';

/** More would take longer than a reload. */
const MAX_SHEETS = 6;
const FETCHES = 2;

type Steadiness = 'steady' | 'varies' | 'unknown';

async function steadinessOf({ inspector }: OpenPage, digests: string[]): Promise<Steadiness> {
  for (let time = 0; time < FETCHES; time++) {
    const answers = await Promise.all(digests.map((digest) => inspector.isSheetServedAgain(digest)));
    if (!answers.every(Boolean)) return answers.includes(false) ? 'varies' : 'unknown';
  }
  return 'steady';
}

/** For sides that differ in nothing else. */
export async function fetchSheetsAgain({ inTurn }: PageContext, pair: OpenPair): Promise<Steadiness> {
  if (!SIDES.every((side) => pair[side].summary.isAsServed)) return 'unknown';
  const differing = ownStylesheets(pair);
  const { production, test } = await bothAsync(async (side): Promise<Steadiness> => {
    const own = differing[side];
    if (!own.length || own.length > MAX_SHEETS) return 'unknown';
    const fetch = () => steadinessOf(pair[side], own);
    // Whatever goes wrong, a reload can still tell.
    return (inTurn?.(side, fetch) ?? fetch()).catch(() => 'unknown');
  });
  return production === 'steady' || test === 'varies' ? test : production;
}
