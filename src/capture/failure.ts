// Why one side of a page could not be captured, in words that name the cause and the fix.
import { STATUS_CODES } from 'node:http';
import { MessageError } from '../messages/error.ts';
import { type Message, say } from '../messages/message.ts';
import type { Side } from '../model/sides.ts';

export class CaptureFailure extends MessageError {
  constructor(
    message: Message,
    readonly details: {
      /** `origin`: every page there will fail alike. `suspect`: they may, if it keeps happening. */
      scope?: 'origin' | 'suspect';
      status?: number;
      /** Another try may well work. */
      transient?: boolean;
      /** How long the server asked us to wait, with `Retry-After`. */
      retryAfterMs?: number;
      /** The page kept sending the tab on. */
      loops?: boolean;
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
  if (status === 407) {
    const message = say('failure.proxy', { side, origin: new URL(url).origin, code: answer });
    return new CaptureFailure(message, { status, scope: 'suspect' });
  }
  if (status === 401 || status === 403) {
    const message = say('failure.unauthorised', { side, origin: new URL(url).origin, answer });
    return new CaptureFailure(message, { status, scope: 'suspect' });
  }
  const overloaded = [429, 502, 503, 504].includes(status);
  return new CaptureFailure(say(status >= 500 ? 'failure.server' : 'failure.status', { side, answer }), {
    status,
    scope: overloaded ? 'suspect' : undefined,
    retryAfterMs: retryAfterMs(headers),
  });
}

export const timeoutFailure = (side: Side, url: string, seconds: number) =>
  new CaptureFailure(say('failure.timeout', { side, origin: new URL(url).origin, seconds }), { scope: 'suspect' });

export const downloadFailure = (side: Side) => new CaptureFailure(say('failure.download', { side }));

export const crashFailure = (side: Side) => new CaptureFailure(say('failure.crash', { side }), { transient: true });

export const reloadFailure = (side: Side) => new CaptureFailure(say('failure.reload-loop', { side }), { loops: true });

/** `url` is the request that failed, which a redirect may have taken away from the page's own origin. */
export function networkFailure(side: Side, url: string, text: string, ownOrigin: boolean): CaptureFailure {
  const { origin, hostname, protocol } = new URL(url);
  const code = /net::(\w+)/.exec(text)?.[1] ?? text.split('\n')[0] ?? '';
  const scope = ownOrigin ? 'origin' : undefined;
  const failure = (message: Message, details: CaptureFailure['details'] = { scope }) =>
    new CaptureFailure(message, details);

  if (/Download is starting/i.test(text)) return downloadFailure(side);
  if (/NAME_NOT_RESOLVED|NAME_RESOLUTION_FAILED|UNKNOWN_HOST|resolve host|not known/i.test(text)) {
    return failure(say(hostname.endsWith('.test') ? 'failure.test-host' : 'failure.host', { side, host: hostname }));
  }
  if (/CONNECTION_REFUSED|Connection refused|Could not connect/i.test(text)) {
    const id = protocol === 'https:' ? 'failure.refused-https' : 'failure.refused';
    return failure(say(id, { side, origin }), { scope, transient: true });
  }
  if (/ERR_CERT_|SEC_ERROR|PKIX|certificate/i.test(text))
    return failure(say('failure.certificate', { side, origin, code }));
  if (/ERR_SSL_|SSL_ERROR/.test(text)) return failure(say('failure.not-https', { side, origin, code }));
  if (/UNSAFE_PORT/.test(text)) return failure(say('failure.port', { side, origin }));
  if (/PROXY|TUNNEL/.test(text)) return failure(say('failure.proxy', { side, origin, code }));
  if (/UNREACHABLE|INTERNET_DISCONNECTED|CONNECTION_TIMED_OUT/.test(text)) {
    return failure(say('failure.unreachable', { side, origin, code }));
  }
  if (/TOO_MANY_REDIRECTS|REDIRECT_LOOP|many redirects/i.test(text))
    return failure(say('failure.redirect-loop', { side }), { loops: true });
  if (/INVALID_AUTH_CREDENTIALS/.test(text)) return httpFailure(side, url, 401);
  return failure(say('failure.broken-off', { side, origin, code }), { scope: 'suspect', transient: true });
}
