// Gets a page its outcome, whatever happens to the browser meanwhile.
import { CaptureFailure } from '../capture/failure.ts';
import { InputError } from '../model/input-error.ts';
import type { PageError } from '../model/report.ts';
import type { Target } from '../model/target.ts';
import { comparePage, type PageOutcome, type Workshop } from './compare-page.ts';
import { isCrash, PageFailure } from './load-pair.ts';

/** A page that takes the browser down takes its neighbours with it, so they get more than one more chance. */
const TRIES = 3;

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
export async function outcomeOf(workshop: Workshop, target: Target, index: number): Promise<PageOutcome> {
  for (let tries = 1; ; tries++) {
    const browser = await workshop.camera.start();
    try {
      return await comparePage(workshop, target, index);
    } catch (error) {
      if (error instanceof InputError) throw error;
      // A dying browser fails in many words, some of which blame the server.
      if (tries < TRIES && (tabCrashed(error) || !browser.isConnected())) continue;
      return { result: { status: 'error', error: errorOf(error) }, findings: [] };
    }
  }
}
