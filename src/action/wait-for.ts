// Polls the test site until it is up, reaching it as the browser will.
import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { isIP } from 'node:net';
import { text as readText } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { basicHeader } from '../config/access.ts';
import type { Plan } from '../config/plan.ts';
import { resolveHost } from '../config/resolve.ts';
import type { Settings } from '../config/schema.ts';
import { isLocalHost } from '../model/hosts.ts';
import { InputError } from '../model/input-error.ts';

export interface WaitFor {
  url: URL;
  text?: string;
  seconds: number;
  /** Sent to the URL's own origin only. */
  headers?: Record<string, string>;
}

type Network = Pick<Settings, 'resolve' | 'ignore-https-errors'>;

const ATTEMPT_MS = 30_000;
const LONGEST_PAUSE_MS = 5000;
const MOST_REDIRECTS = 10;

/** Without the password and the query, which may hold a token. */
export const shownUrl = (url: URL) => url.origin + url.pathname;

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
      obstacle = signal.aborted ? (obstacle ?? 'gives no answer') : explain(error as NodeJS.ErrnoException);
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
    const response = await get(url, url.origin === start.origin ? credentials : {}, network, signal);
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

async function get(
  url: URL,
  credentials: WaitFor['headers'],
  network: Network,
  signal: AbortSignal,
): Promise<IncomingMessage> {
  const secure = url.protocol === 'https:';
  const host = url.hostname.replace(/^\[|\]$/g, '');
  const port = Number(url.port) || (secure ? 443 : 80);
  // A browser sends every name under localhost to loopback; the system's resolver may not.
  const unmapped = { address: host.endsWith('.localhost') ? 'localhost' : host, port };
  const destination = resolveHost(network.resolve, host, port) ?? unmapped;
  const request = (secure ? https : http).get(url, {
    hostname: destination.address,
    port: destination.port,
    servername: isIP(host) ? '' : host,
    headers: { host: url.host, 'user-agent': 'pageparity', 'cache-control': 'no-cache', ...credentials },
    rejectUnauthorized: !network['ignore-https-errors'] && !isLocalHost(url.hostname),
    agent: false,
    signal,
  });
  // A failure after the headers reaches us through the response.
  request.on('error', () => {});
  const [response] = await once(request, 'response');
  return response;
}

function explain({ code = 'an unknown error' }: NodeJS.ErrnoException): string {
  if (code === 'ECONNREFUSED') return 'refuses the connection';
  if (code === 'ENOTFOUND' || code === 'EAI_AGAIN') return 'does not resolve (`resolve` gives a host an address)';
  if (/CERT|SIGNATURE/.test(code)) return 'has an invalid certificate (`ignore-https-errors` accepts it)';
  return `fails with ${code}`;
}
