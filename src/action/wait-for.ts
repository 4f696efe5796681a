// Polls the test site until it is up, reaching it as the browser will.
import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { isIP } from 'node:net';
import { text as readText } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { resolveHost } from '../config/resolve.ts';
import type { Settings } from '../config/schema.ts';
import { isLocalHost } from '../model/hosts.ts';
import { InputError } from '../model/input-error.ts';

export interface WaitFor {
  url: URL;
  text?: string;
  seconds: number;
}

type Network = Pick<Settings, 'resolve' | 'ignore-https-errors'>;

const ATTEMPT_MS = 30_000;
const LONGEST_PAUSE_MS = 5000;
const MOST_REDIRECTS = 10;

/** Without the password and the query, which may hold a token. */
export const shownUrl = (url: URL) => url.origin + url.pathname;

export async function waitFor({ url, text, seconds }: WaitFor, network: Network): Promise<void> {
  const deadline = Date.now() + seconds * 1000;
  let obstacle: string | undefined;
  for (let pause = 250; Date.now() < deadline; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    const signal = AbortSignal.timeout(Math.ceil(Math.min(ATTEMPT_MS, Math.max(1, deadline - Date.now()))));
    try {
      obstacle = await obstacleAt(url, text, network, signal);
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
async function obstacleAt(start: URL, text: string | undefined, network: Network, signal: AbortSignal) {
  let url = start;
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    const response = await get(url, network, signal);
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

async function get(url: URL, network: Network, signal: AbortSignal): Promise<IncomingMessage> {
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
    headers: { host: url.host, 'user-agent': 'pageparity', 'cache-control': 'no-cache' },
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
