// Polls the test site until it is up, reaching it as the browser will.
import { text as readText } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { basicHeader } from '../config/access/access.ts';
import type { Plan } from '../config/plan.ts';
import { explain, get, type Network, shownUrl } from '../discover/request.ts';
import { english } from '../messages/render.ts';
import { InputError } from '../model/input-error.ts';

export interface WaitFor {
  url: URL;
  text?: string;
  seconds: number;
  /** Sent to the URL's own origin only. */
  headers?: Record<string, string>;
}

const ATTEMPT_MS = 30_000;
const LONGEST_PAUSE_MS = 5000;
const MOST_REDIRECTS = 10;

/** What `auth` gives the side that the URL belongs to, as far as it can be sent without a browser. */
export function credentialsFor(url: URL, { settings, targets }: Plan): Record<string, string> {
  for (const side of ['test', 'production'] as const) {
    const { origins, headers, cookies, basic: configured } = settings.access[side];
    const target = targets.find((each) => new URL(each[side]).origin === url.origin);
    if (!target && !origins?.includes(url.origin)) continue;
    const basic = url.username ? undefined : (target?.basic?.[side] ?? configured);
    const cookie = Object.entries(cookies ?? {})
      .map((pair) => pair.join('='))
      .join('; ');
    return { ...(basic && { authorization: basicHeader(basic) }), ...(cookie && { cookie }), ...headers };
  }
  return {};
}

export async function waitFor(wanted: WaitFor, network: Network): Promise<void> {
  const { url, seconds } = wanted;
  const deadline = Date.now() + seconds * 1000;
  let obstacle: string | undefined;
  for (let pause = 250; Date.now() < deadline; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    const signal = AbortSignal.timeout(Math.ceil(Math.min(ATTEMPT_MS, Math.max(1, deadline - Date.now()))));
    try {
      obstacle = await obstacleAt(wanted, network, signal);
      if (!obstacle) return;
    } catch (error) {
      // An attempt that the deadline cut short says less than the one before it.
      obstacle = signal.aborted ? (obstacle ?? 'gives no answer') : english(explain(error as NodeJS.ErrnoException));
    }
    await sleep(Math.max(0, Math.min(pause, deadline - Date.now())));
  }
  throw new InputError(
    `wait-for: after ${seconds} s, ${shownUrl(url)} still ${obstacle}. Check that the site starts, or raise \`wait-for-timeout\`.`,
  );
}

/** Why the site is not ready, or nothing when it is. */
async function obstacleAt({ url: start, text, headers: credentials }: WaitFor, network: Network, signal: AbortSignal) {
  let url = start;
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    const sent = { 'cache-control': 'no-cache', ...(url.origin === start.origin && credentials) };
    const response = await get(url, sent, network, signal);
    try {
      const { statusCode = 0, headers } = response;
      if (statusCode >= 300 && statusCode < 400 && headers.location) {
        const next = new URL(headers.location, url);
        if (next.origin === start.origin) Object.assign(next, { username: start.username, password: start.password });
        url = next;
      } else if (statusCode >= 300) return `answers ${statusCode}`;
      else if (text && !(await readText(response)).includes(text)) return 'lacks the `wait-for-text`';
      else return undefined;
    } finally {
      response.destroy();
    }
  }
  return 'redirects in a loop';
}
