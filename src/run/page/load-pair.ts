// Opens both sides of a page, or says which of them could not be opened.

import type { Capture } from '../../capture/capture.ts';
import { CaptureFailure, crashFailure } from '../../capture/failure.ts';
import type { PageCopy } from '../../capture/live/visit.ts';
import type { LoadSeed, PageLoader } from '../../capture/page-loader.ts';
import type { PageError } from '../../model/report.ts';
import { type Both, both, bothAsync, otherSide, SIDES, type Side } from '../../model/sides.ts';
import type { Target } from '../../model/target.ts';
import type { Origins } from '../schedule/origins.ts';
import { whileBrowserLives } from '../schedule/watchdog.ts';

export class PageFailure extends Error {
  constructor(
    readonly error: PageError,
    /** A tab or the browser died, so the page deserves another try. */
    readonly crashed = false,
  ) {
    super(error.message);
  }
}

export interface LoadContext {
  loader: PageLoader;
  origins: Origins;
  /** For a checkpoint: the pages as its journey left them. Round 0 is the journey's own run. */
  copies?(round: number): Promise<Both<PageCopy>>;
  /** There is no other round, so noise cannot be told from change. */
  isOneOff?: boolean;
}

export const isCrash = (failure?: CaptureFailure) => !!failure?.details.transient && !failure.details.scope;

function failureOf({ production, test }: Partial<Both<CaptureFailure | undefined>>): PageFailure {
  const crashed = isCrash(production) || isCrash(test);
  if (!production || !test) {
    const { message, details } = (production ?? test) as CaptureFailure;
    return new PageFailure({ side: production ? 'production' : 'test', message, status: details.status }, crashed);
  }
  const isAlike = production.message.replace('production', 'test') === test.message || production === test;
  return new PageFailure(
    {
      side: 'both',
      message: isAlike
        ? production.message.replace('production', 'each side')
        : `${production.message} ${test.message}`,
      status: production.details.status === test.details.status ? test.details.status : undefined,
    },
    crashed,
  );
}

/** Runs a step on each side. A side's failure becomes the page's, after `abandon` has dealt with the other's result. */
export async function onBothSides<T>(
  step: (side: Side) => Promise<T>,
  abandon?: (result: T) => unknown,
): Promise<Both<T>> {
  const { production, test } = await bothAsync(async (side) => (await Promise.allSettled([step(side)]))[0]);
  if (production.status === 'fulfilled' && test.status === 'fulfilled')
    return { production: production.value, test: test.value };
  const failures: Partial<Both<CaptureFailure>> = {};
  for (const outcome of [production, test]) if (outcome.status === 'fulfilled') await abandon?.(outcome.value);
  for (const [side, outcome] of [['production', production] as const, ['test', test] as const]) {
    if (outcome.status === 'fulfilled') continue;
    if (!(outcome.reason instanceof CaptureFailure)) throw outcome.reason;
    failures[side] = outcome.reason;
  }
  throw failureOf(failures);
}

export const closePair = (pair: Both<Capture>) => bothAsync((side) => pair[side].close());

/** A side that lands on the other would be compared with itself and always pass. */
function checkApart(target: Target, pair: Both<Capture>) {
  const host = (url: string) => new URL(url).host;
  if (host(target.production) === host(target.test)) return;
  for (const side of ['test', 'production'] as const) {
    const other = otherSide(side);
    const landed = host(pair[side].url);
    if (landed === host(target[side]) || (landed !== host(target[other]) && landed !== host(pair[other].url))) continue;
    const message = `${side} redirects to ${other} (${landed}), so there is nothing to compare. Make the ${side} site stay on its own host.`;
    throw new PageFailure({ side, message });
  }
}

export async function loadPair(
  context: LoadContext,
  target: Target,
  seed: LoadSeed,
  round = 0,
): Promise<Both<Capture>> {
  const { loader, origins } = context;
  const copies = await context.copies?.(round);
  const [down] = SIDES.filter((side) => origins.verdictOn(target[side]));
  // Loading the other side would only burden it.
  if (down) throw failureOf(both((side) => origins.verdictOn(target[side])));
  const load = (side: Side) =>
    whileBrowserLives(
      loader,
      () => loader.capture({ target, side, seed, copy: copies?.[side] }),
      () => crashFailure(side),
    );
  const pair = await onBothSides(
    (side) => origins.attempt(side, target[side], () => load(side)),
    (capture) => capture.close(),
  );
  try {
    checkApart(target, pair);
    return pair;
  } catch (error) {
    await closePair(pair);
    throw error;
  }
}
