// A tab's lines to Chromium. Playwright's client costs several times what most calls do, so they go straight to its
// connection. That is not its public API: the version is pinned and bundled, and every browser test depends on this.
import { setImmediate as nextTask } from 'node:timers/promises';
import type { CDPSession, Page } from 'playwright-core';

export type Session = Pick<CDPSession, 'send' | 'on' | 'off'>;

export interface Sessions {
  /** Playwright's. It has the network's events, and a call on it is answered after those that it has caused. */
  shared: Session;
  /** For what Playwright must not see or switch off: interception, the style inspector and pictures. */
  own: Session;
}

const implementationOf = (object: Page | CDPSession) => Reflect.get(object, '_connection').toImpl(object);

export async function openSessions(page: Page): Promise<Sessions> {
  const own = await page.context().newCDPSession(page);
  return { shared: implementationOf(page).delegate._mainFrameSession._client, own: implementationOf(own)._session };
}

/** Whether a call failed because its tab or the browser has gone. */
export const isDisconnection = (error: unknown) => /^(closed|crashed)$/.test((error as { type?: string })?.type ?? '');

/** Runs an expression in the main frame. */
export async function evaluate<T>({ shared }: Sessions, expression: string): Promise<T> {
  const request = { expression, awaitPromise: true, returnByValue: true, userGesture: true };
  // Playwright's client hears of each event one task later than its connection.
  const { result, exceptionDetails } = await shared.send('Runtime.evaluate', request).finally(nextTask);
  if (exceptionDetails) throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
  return result.value;
}
