// Opens both sides of a page in the browser, or says which of them could not be opened.
import { randomInt } from 'node:crypto';
import { crashFailure } from '../../capture/failure.ts';
import type { PageCopy } from '../../capture/live/visit.ts';
import { SharedAnswers } from '../../capture/network/shared-answers.ts';
import type { LoadSeed, PageLoader } from '../../capture/page-loader.ts';
import { say } from '../../messages/message.ts';
import type { Media } from '../../model/exploring.ts';
import type { OpenPage, OpenPair } from '../../model/open-page.ts';
import { type Both, both, bothAsync, otherSide, SIDES, type Side } from '../../model/sides.ts';
import type { Target } from '../../model/target.ts';
import { landingOf } from '../results/landings.ts';
import type { Origins } from '../schedule/origins.ts';
import { whileBrowserLives } from '../schedule/watchdog.ts';
import { failureOf, onBothSides, PageFailure } from './failure.ts';

export interface LoadContext {
  loader: PageLoader;
  origins: Origins;
  /** For a checkpoint: the pages as its journey left them. Round 0 is the journey's own run. */
  copies?(round: number): Promise<Both<PageCopy>>;
  /** There is no other round, so noise cannot be told from change. */
  isOneOff?: boolean;
}

/** Moves every field of a clock up to the minutes, and leaves the day alone. */
const CLOCK_STEP_MS = 71_137;

export const freshSeed = (round = 0): LoadSeed => ({
  startedAt: Date.now() + round * CLOCK_STEP_MS,
  random: randomInt(2 ** 31),
  // The copy in the cache would hide that a file varies.
  bypassCache: round > 0,
});

/** A side that lands on the other would be compared with itself and always pass. */
function checkApart(target: Target, pair: OpenPair) {
  const [listed, landed] = [both((side) => new URL(target[side])), both((side) => new URL(pair[side].summary.url))];
  const isOneHost = listed.production.host === listed.test.host;
  // On one host, the path is what tells the sides apart.
  const placeOf = ({ host, pathname }: URL) => (isOneHost ? host + pathname.replace(/\/(index\.\w+)?$/, '') : host);
  if (placeOf(listed.production) === placeOf(listed.test)) return;
  // That has an error of its own, with better advice.
  if (isOneHost && SIDES.every((side) => landingOf(target[side], landed[side].href, 0)?.isLogin)) return;
  for (const side of ['test', 'production'] as const) {
    const [place, other] = [placeOf(landed[side]), otherSide(side)];
    if (place === placeOf(listed[side]) || ![listed[other], landed[other]].map(placeOf).includes(place)) continue;
    throw new PageFailure(side, say(isOneHost ? 'error.other-path' : 'error.other-host', { side, other, place }));
  }
}

export async function loadPair(context: LoadContext, target: Target, round: number, media?: Media): Promise<OpenPair> {
  const { loader, origins } = context;
  const copies = await context.copies?.(round);
  const [down] = SIDES.filter((side) => origins.verdictOn(target[side]));
  // Loading the other side would only burden it.
  if (down) throw failureOf(both((side) => origins.verdictOn(target[side])));
  const seed = freshSeed(round);
  // A checkpoint's copy runs no script, and so asks for no data.
  const answers = target.share.length && !copies ? new SharedAnswers() : undefined;
  const load = (side: Side): Promise<OpenPage> =>
    whileBrowserLives(
      loader.start(target.viewport),
      () => loader.load({ target, side, seed, media, copy: copies?.[side], answers }),
      () => crashFailure(side),
    );
  const attempt = (side: Side) => origins.attempt(side, target[side], () => load(side));
  const production = attempt('production');
  // Once production has settled, no request of the test side has to wait to see whether production makes it too.
  const test = answers ? Promise.allSettled([production]).then(() => attempt('test')) : attempt('test');
  const pair = await onBothSides(
    (side) => ({ production, test })[side],
    (page) => page.close(),
  );
  try {
    checkApart(target, pair);
    return pair;
  } catch (error) {
    await bothAsync((side) => pair[side].close());
    throw error;
  }
}
