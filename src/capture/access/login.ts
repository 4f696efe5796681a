// Runs a side's login steps on real time, and keeps the session that they leave.
import type { Page } from 'playwright-core';
import { type Message, say } from '../../messages/message.ts';
import { describeStep, type Step } from '../../model/steps.ts';
import { challengeOn } from '../challenge.ts';
import { CaptureFailure } from '../failure.ts';
import { runLive, StepFailure } from '../steps/live.ts';
import type { Tab } from '../tab.ts';
import type { Session } from './credentials.ts';

const ROUNDS_TO_REST = 10;
/** Long enough for a script to act on the answer to its request. */
const QUIET_MS = 300;

/** The last step usually submits a form, and the session comes with the answer or with a redirect after it. */
async function rest({ page, traffic, options }: Tab) {
  const deadline = Date.now() + options.timeout * 1000;
  for (let round = 0, begun = -1; round < ROUNDS_TO_REST && begun !== traffic.begun; round++) {
    begun = traffic.begun;
    await traffic.drain(deadline);
    await page.waitForTimeout(QUIET_MS);
  }
}

const passwordFields = (page: Page) => page.locator('input[type=password]').filter({ visible: true }).count();

/** Why steps that all went through have not logged in. A final `wait-for` is the user's own proof that they have. */
async function refusal(tab: Tab, steps: Step[], status: number): Promise<Message | undefined> {
  if (steps.at(-1)?.action === 'wait-for') return undefined;
  if (status >= 400) return say('obstacle.status', { status });
  if (!tab.page.url().startsWith('http')) return say('obstacle.last-page');
  return (await tab.bounded(passwordFields(tab.page))) ? say('obstacle.password') : undefined;
}

/** `pageUrl` is the first page that needs the session. Steps without a first `open` start there. */
export async function logIn(tab: Tab, steps: Step[], pageUrl: string): Promise<Session> {
  const { page, side, options } = tab;
  const failure = (cause: Message) =>
    new CaptureFailure(
      say('failure.login', { side, origin: new URL(pageUrl).origin, cause, option: `auth.${side}.login` }),
      { scope: 'origin' },
    );
  let status = 0;
  page.on('response', (response) => {
    const request = response.request();
    if (request.isNavigationRequest() && request.frame() === page.mainFrame()) status = response.status();
  });

  const opening: Step[] = steps[0]?.action === 'open' ? [] : [{ action: 'open', url: pageUrl }];
  try {
    await runLive(page, [...opening, ...steps], { baseUrl: new URL(pageUrl).origin, timeout: options.timeout }).catch(
      async (error) => {
        if (!(error instanceof StepFailure) || tab.isDead) throw error;
        const number = error.number - opening.length;
        const { step, reason } = error;
        throw (
          (await challengeOn(tab)) ??
          failure(number ? say('login.step', { number, step: describeStep(step), reason }) : reason)
        );
      },
    );
    await rest(tab);
    const cause = await refusal(tab, steps, status);
    if (cause) throw failure(cause);
    const state = await tab.bounded(page.context().storageState({ indexedDB: true }));
    const sessionStorage = await tab.bounded(
      page.evaluate(() => ({ origin: location.origin, items: Object.entries<string>(window.sessionStorage) })),
    );
    return { ...state, sessionStorage } as Session;
  } catch (error) {
    throw tab.explain(error);
  }
}
