// Why one side of a page could not be captured, in words that name the cause and the fix.
import { STATUS_CODES } from 'node:http';
import type { Side } from '../model/sides.ts';

export class CaptureFailure extends Error {
  constructor(
    message: string,
    readonly details: {
      /** `origin`: every page there will fail alike. `suspect`: they may, if it keeps happening. */
      scope?: 'origin' | 'suspect';
      status?: number;
      /** Another try may well work. */
      transient?: boolean;
      /** How long the server asked us to wait, with `Retry-After`. */
      retryAfterMs?: number;
    } = {},
  ) {
    super(message);
  }
}

/** `Retry-After` holds seconds or a date. A date is read against the server's own clock, as ours may differ. */
export function retryAfterMs(headers: Record<string, string>): number | undefined {
  const value = headers['retry-after']?.trim() ?? '';
  if (/^\d+(\.\d+)?$/.test(value)) return Number(value) * 1000;
  const wait = /[a-z]{3}/i.test(value)
    ? Date.parse(value) - (Date.parse(headers.date ?? '') || Date.now())
    : Number.NaN;
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}

export function httpFailure(side: Side, url: string, status: number, headers: Record<string, string> = {}) {
  const answer = `${status} ${STATUS_CODES[status] ?? ''}`.trim();
  if (status === 401 || status === 403 || status === 407) {
    const message = `${side} ${new URL(url).origin} answered ${answer}. It needs authentication, or must let this machine in.`;
    return new CaptureFailure(message, { status, scope: 'suspect' });
  }
  const overloaded = [429, 502, 503, 504].includes(status);
  const fix = status >= 500 ? "Check that server's log." : 'Check the URL.';
  return new CaptureFailure(`${side} answered ${answer}. ${fix}`, {
    status,
    scope: overloaded ? 'suspect' : undefined,
    retryAfterMs: retryAfterMs(headers),
  });
}

export const timeoutFailure = (side: Side, url: string, seconds: number) =>
  new CaptureFailure(
    `${side} ${new URL(url).origin} timed out: no answer within ${seconds} s. Check that it is up, or raise \`timeout\`.`,
    { scope: 'suspect' },
  );

export const downloadFailure = (side: Side) =>
  new CaptureFailure(`${side} sent a download, not a page. Take this URL off the list.`);

export const crashFailure = (side: Side) =>
  new CaptureFailure(`the browser crashed on the ${side} page. It may need more memory, or a lower \`concurrency\`.`, {
    transient: true,
  });

function unresolved(side: Side, hostname: string): string {
  const fix = hostname.endsWith('.test')
    ? "Start the test site and set `resolve: '*.test=127.0.0.1'`, or point `test` at it."
    : 'Check its spelling, or map it to an address with `resolve`.';
  return `${side} host ${hostname} does not resolve (DNS). ${fix}`;
}

/** `url` is the request that failed, which a redirect may have taken away from the page's own origin. */
export function networkFailure(side: Side, url: string, text: string, ownOrigin: boolean): CaptureFailure {
  const { origin, hostname, protocol } = new URL(url);
  const code = /net::(\w+)/.exec(text)?.[1] ?? text.split('\n')[0];
  const scope = ownOrigin ? 'origin' : undefined;
  const failure = (message: string, details: CaptureFailure['details'] = { scope }) =>
    new CaptureFailure(message, details);

  if (/Download is starting/i.test(text)) return downloadFailure(side);
  if (/NAME_NOT_RESOLVED|NAME_RESOLUTION_FAILED|UNKNOWN_HOST|resolve host|not known/i.test(text)) {
    return failure(unresolved(side, hostname));
  }
  if (/CONNECTION_REFUSED|Connection refused|Could not connect/i.test(text)) {
    const hint = protocol === 'https:' ? ' If it serves plain HTTP, give its URL with http://.' : '';
    return failure(`${side} ${origin} refused the connection. Start that server, or check the port.${hint}`, {
      scope,
      transient: true,
    });
  }
  if (/ERR_CERT_|SEC_ERROR|PKIX|certificate/i.test(text)) {
    return failure(`${side} ${origin} has an untrusted certificate (${code}). Fix it, or set \`ignore-https-errors\`.`);
  }
  if (/ERR_SSL_|SSL_ERROR/.test(text)) {
    return failure(
      `${side} ${origin} does not speak HTTPS (${code}). If it serves plain HTTP, give its URL with http://.`,
    );
  }
  if (/UNSAFE_PORT/.test(text))
    return failure(`${side} ${origin} is on a port that browsers refuse. Use another port.`);
  if (/UNREACHABLE|INTERNET_DISCONNECTED|CONNECTION_TIMED_OUT|PROXY|TUNNEL/.test(text)) {
    return failure(`${side} ${origin} is unreachable (${code}). Check the address, the network and any firewall.`);
  }
  if (/TOO_MANY_REDIRECTS|REDIRECT_LOOP|many redirects/i.test(text)) return failure(`${side} redirects in a loop.`, {});
  if (/INVALID_AUTH_CREDENTIALS/.test(text)) return httpFailure(side, url, 401);
  return failure(`${side} ${origin} broke off the connection (${code}). Check that server's log.`, {
    scope: 'suspect',
    transient: true,
  });
}
