// Keeps other websites out, those on another port of this machine included.
import type { IncomingMessage } from 'node:http';

/** Why the request is refused, if it is. */
export function refusalOf({ method, headers }: IncomingMessage, port: number): string | undefined {
  // A name that its owner points at 127.0.0.1 would make that site's scripts same-origin with this page.
  const hosts = ['localhost', '127.0.0.1', '[::1]'].map((name) => new URL(`http://${name}:${port}`).host);
  const host = headers.host?.toLowerCase() ?? '';
  if (!hosts.includes(host)) return `This page answers only as http://localhost:${port}/.`;

  const { origin, 'sec-fetch-site': site } = headers;
  const isOwn =
    (origin === undefined || origin === `http://${host}`) && (!site || ['same-origin', 'none'].includes(site));
  if (method !== 'GET' && method !== 'HEAD') {
    return isOwn && origin ? undefined : `Only this page may do that: Origin must be http://${host}.`;
  }
  // A link or the bookmarklet may open a page in a tab of its own, where its opener can read nothing.
  const opensTab = headers['sec-fetch-mode'] === 'navigate' && headers['sec-fetch-dest'] === 'document';
  return isOwn || opensTab ? undefined : 'Other websites may not read this page.';
}

/** On every answer. They also hold in a browser that sends no Sec-Fetch headers. */
export const SHIELD = {
  'cache-control': 'no-store',
  'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  // With no-referrer, a form would send `Origin: null`.
  'referrer-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
};
