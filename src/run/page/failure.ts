// Turns a side's failure into the page's.
import { CaptureFailure } from '../../capture/failure.ts';
import type { PageError } from '../../model/report.ts';
import { type Both, bothAsync, type Side } from '../../model/sides.ts';

/** Why a page could not be compared. */
export class PageFailure extends Error {
  constructor(
    readonly error: PageError,
    /** A tab or the browser died, so the page deserves another try. */
    readonly crashed = false,
  ) {
    super(error.message);
  }
}

export const isCrash = (failure?: CaptureFailure) => !!failure?.details.transient && !failure.details.scope;

export function failureOf({ production, test }: Partial<Both<CaptureFailure | undefined>>): PageFailure {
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

export function errorOf(error: unknown): PageError {
  if (error instanceof PageFailure) return error.error;
  if (error instanceof CaptureFailure) return { side: 'both', message: error.message };
  const [cause] = String((error as Error).message).split('\n');
  return { side: 'both', message: `pageparity could not finish this page: ${cause}` };
}
