// Gets a page its outcome, whatever happens to the browser meanwhile.
import { CaptureFailure } from '../../capture/failure.ts';
import { InputError } from '../../model/input-error.ts';
import type { PageError } from '../../model/report.ts';
import type { Target } from '../../model/target.ts';
import { whileBrowserLives } from '../schedule/watchdog.ts';
import { comparePage, type PageOutcome, type RunContext } from './compare-page.ts';
import { isCrash, PageFailure } from './load-pair.ts';

/** A page that takes the browser down takes its neighbours with it, so they get more than one more chance. */
const TRIES = 3;

const browserDied = () =>
  new PageFailure(
    {
      side: 'both',
      message: 'The browser kept dying on this page. It may need more memory, or a lower `concurrency`.',
    },
    true,
  );

function errorOf(error: unknown): PageError {
  if (error instanceof PageFailure) return error.error;
  if (error instanceof CaptureFailure) return { side: 'both', message: error.message };
  const [cause] = String((error as Error).message).split('\n');
  return { side: 'both', message: `pageparity could not finish this page: ${cause}` };
}

function tabCrashed(error: unknown): boolean {
  if (error instanceof PageFailure) return error.crashed;
  if (error instanceof CaptureFailure) return isCrash(error);
  return /(Target|Page) crashed|has been closed/.test(String(error));
}

/** Throws only what ends the whole run. */
export async function outcomeOf(context: RunContext, target: Target, index: number): Promise<PageOutcome> {
  for (let tries = 1; ; tries++) {
    try {
      return await whileBrowserLives(context.loader, () => comparePage(context, target, index), browserDied);
    } catch (error) {
      if (error instanceof InputError) throw error;
      if (tries < TRIES && tabCrashed(error)) continue;
      return { result: { status: 'error', error: errorOf(error) }, findings: [] };
    }
  }
}
