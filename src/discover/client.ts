// Fetches text from one side: with its credentials where they belong, and with patience when it is busy.
import type { IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Credentials } from '../capture/access/credentials.ts';
import { retryAfterMs } from '../capture/failure.ts';
import { basicHeader } from '../config/access/access.ts';
import { splitUserInfo } from '../config/access/url-secrets.ts';
import type { Settings } from '../config/schema.ts';
import { isUnder } from '../config/values/address.ts';
import { ValueError } from '../config/values/values.ts';
import { MessageError } from '../messages/error.ts';
import { say, type Text } from '../messages/message.ts';
import { textOf, tooLarge } from './body.ts';
import { explain, get, type Network, shownUrl } from './request.ts';

export interface Answer {
  url: URL;
  status: number;
  headers: Record<string, string>;
  /** Each `X-Robots-Tag`, as one that names a robot speaks to that robot alone. */
  robotsTags: string[];
  redirect?: URL;
  /** Empty unless the status is 2xx and the type is wanted. */
  text: string;
}

export interface Wish {
  mostBytes: number;
  /** Other content types are left unread. */
  type?: RegExp;
}

/** The message names the URL and what is wrong, with no full stop. */
export class FetchFailure extends MessageError {
  constructor(
    url: URL,
    problem: Text,
    readonly kind: 'unreachable' | 'busy' | 'unreadable',
  ) {
    super(say('about', { subject: shownUrl(url), problem }));
  }
}

export interface Visit {
  credentials?: Credentials;
  /** The query of the site's address, such as a preview token, which its own origin gets with every request. */
  query?: URLSearchParams;
  signal?: AbortSignal;
}

const MOST_REDIRECTS = 10;
const LONGEST_PAUSE_MS = 60_000;
/** The pauses before each further try. */
const WHEN_BUSY_MS = [1000, 2000];
const WHEN_DROPPED_MS = [500];

const isBusy = (status: number) => status === 429 || status === 503;
export const isOk = ({ status }: { status: number }) => status >= 200 && status < 300;

export class Client {
  private readonly pausedUntil = new Map<string, number>();

  constructor(
    private readonly settings: Network & Pick<Settings, 'timeout' | 'locale'>,
    private readonly visit: Visit = {},
  ) {}

  /** Follows the redirects that `mayFollow`, and works out the credentials anew for each. */
  async follow(start: URL, wish: Wish, mayFollow = (_: URL) => true): Promise<Answer> {
    let url = start;
    for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
      const answer = await this.fetch(url, wish);
      if (!answer.redirect || !mayFollow(answer.redirect)) return answer;
      url = withPasswordOf(start, answer.redirect);
    }
    throw new FetchFailure(start, say('unread.loop'), 'unreadable');
  }

  async fetch(url: URL, wish: Wish): Promise<Answer> {
    for (let tries = 0; ; tries++) {
      await this.waitForHost(url);
      let answer: Answer;
      try {
        answer = await this.attempt(url, wish);
      } catch (error) {
        if (error instanceof FetchFailure || this.visit.signal?.aborted) throw this.visit.signal?.reason ?? error;
        const failure = error as NodeJS.ErrnoException;
        const pause = /^ECONN|^EPIPE/.test(failure.code ?? '') ? WHEN_DROPPED_MS[tries] : undefined;
        if (pause === undefined) throw new FetchFailure(url, explain(failure), 'unreachable');
        this.pause(url, pause);
        continue;
      }
      const { status } = answer;
      const pause = (isBusy(status) ? WHEN_BUSY_MS : status === 502 || status === 504 ? WHEN_DROPPED_MS : [])[tries];
      if (pause === undefined) {
        if (isBusy(status)) throw new FetchFailure(url, say('unread.busy', { status }), 'busy');
        return answer;
      }
      const asked = retryAfterMs(answer.headers) ?? 0;
      if (asked > LONGEST_PAUSE_MS) {
        throw new FetchFailure(url, say('unread.pause', { seconds: Math.ceil(asked / 1000) }), 'busy');
      }
      this.pause(url, Math.max(pause, asked));
    }
  }

  private pause({ host }: URL, ms: number) {
    this.pausedUntil.set(host, Math.max(this.pausedUntil.get(host) ?? 0, Date.now() + ms));
  }

  private async waitForHost({ host }: URL) {
    const { signal } = this.visit;
    const left = () => (this.pausedUntil.get(host) ?? 0) - Date.now();
    while (left() > 0 && !signal?.aborted) await sleep(left(), undefined, { signal }).catch(() => {});
    signal?.throwIfAborted();
  }

  private async attempt(url: URL, wish: Wish): Promise<Answer> {
    const { timeout, locale } = this.settings;
    const late = AbortSignal.timeout(Math.ceil(timeout * 1000));
    const signal = this.visit.signal ? AbortSignal.any([late, this.visit.signal]) : late;
    const { address, headers: own } = present(url, this.visit);
    const headers = { accept: 'text/html,*/*', 'accept-encoding': 'gzip', 'accept-language': locale, ...own };
    let response: IncomingMessage | undefined;
    try {
      response = await get(address, headers, this.settings, signal);
      return await read(url, response, wish);
    } catch (error) {
      if (error instanceof ValueError) throw new FetchFailure(url, error.data, 'unreadable');
      throw late.aborted ? new FetchFailure(url, say('unread.slow', { seconds: timeout }), 'unreachable') : error;
    } finally {
      response?.destroy();
    }
  }
}

/** A password that the user wrote into a URL holds for that origin. One that a server wrote is dropped. */
export function withPasswordOf(given: URL, next: URL): URL {
  const { username = '', password = '' } = next.origin === given.origin ? given : {};
  return Object.assign(new URL(next), { username, password });
}

function present(url: URL, { credentials, query = new URLSearchParams() }: Visit) {
  const written = splitUserInfo(url.href);
  const address = new URL(written.url);
  const own = credentials?.origins.includes(url.origin) ? credentials : undefined;
  if (credentials?.origins[0] === url.origin) {
    for (const [name, value] of query) if (!url.searchParams.has(name)) address.searchParams.append(name, value);
  }
  const basic = written.basic ?? own?.basic;
  const cookies = (own?.cookies ?? [])
    .filter(({ origin, cookie }) => origin === url.origin && isUnder(url.pathname, cookie.path.replace(/\/$/, '')))
    .filter(({ cookie }) => !cookie.secure || url.protocol === 'https:')
    .map(({ cookie }) => `${cookie.name}=${cookie.value}`);
  const headers: Record<string, string> = {
    ...(basic && { authorization: basicHeader(basic) }),
    // Node writes a header one byte to a character.
    ...(cookies.length > 0 && { cookie: Buffer.from(cookies.join('; ')).toString('latin1') }),
    ...own?.headers,
  };
  return { address, headers };
}

async function read(url: URL, response: IncomingMessage, { mostBytes, type }: Wish): Promise<Answer> {
  const status = response.statusCode ?? 0;
  const headers = Object.fromEntries(Object.entries(response.headers).map(([name, value]) => [name, String(value)]));
  const answer: Answer = { url, status, headers, robotsTags: response.headersDistinct['x-robots-tag'] ?? [], text: '' };
  if (status >= 300 && status < 400 && headers.location) {
    answer.redirect = webUrl(Buffer.from(headers.location, 'latin1').toString(), url);
  }
  if (!isOk(answer) || type?.test(headers['content-type'] ?? '') === false) return answer;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response) {
    size += chunk.length;
    if (size > mostBytes) throw tooLarge(mostBytes);
    chunks.push(chunk);
  }
  return { ...answer, text: textOf(Buffer.concat(chunks), mostBytes, headers) };
}

/** An address that a site gave, if it is http or https, and without a password. */
export function webUrl(written: string, base?: URL): URL | undefined {
  const url = URL.canParse(written, base?.href) ? new URL(written, base) : undefined;
  return url && /^https?:$/.test(url.protocol) ? Object.assign(url, { username: '', password: '' }) : undefined;
}
