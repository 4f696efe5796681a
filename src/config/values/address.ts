// Web addresses as people type them.
import { isIP } from 'node:net';
import { say } from '../../messages/message.ts';
import { redactUrls } from '../access/url-secrets.ts';
import { ValueError } from './values.ts';

const SCHEME = /^[a-z][a-z\d+.-]*:(?!\d+(?:[/?#]|$))/i;
const HOST =
  /^(?:localhost|\[[\da-f:.]+\]|[\p{L}\p{M}\p{N}_-]+(?:\.[\p{L}\p{M}\p{N}_-]+)+\.?|[a-z][\w-]*(?=:\d))(?::\d+)?(?:[/?#]|$)/iu;
const PAGE_FILE = /^[^/]*\.(?:s?html?|php|aspx?|jsp|cgi|pdf|png|jpe?g|gif|svg|xml|json|txt|[ct]sv|ya?ml)(?:[?#]|$)/i;
/** Such as 0.5, 2.1e-01, 1.5s or v1.2.3: no top-level domain starts with a digit. */
const NUMBER = /^[-v]?\d+(?:\.\d+){1,2}(?:[a-z][\w-]*)?(?:[/?#]|$)/i;

/** An input method can leave the scheme and host full-width. The path stays as it is: there, width matters. */
export function narrow(written: string): string {
  if (/^(?:[ｈＨ][ｔＴ]|／)/.test(written)) return written.normalize('NFKC');
  return written.replace(/^(?:[^/／]*[/／]{2})?[^/]*/, (start) => start.normalize('NFKC').replaceAll('。', '.'));
}

export const hasWebScheme = (written: string) => /^https?:\/\//i.test(narrow(written));

export const isPath = (written: string) => /^\/(?!\/)/.test(narrow(written));

export const startsWithHost = (written: string) =>
  HOST.test(written) && !PAGE_FILE.test(written) && !NUMBER.test(written);

export const isIpOrLocalhost = (hostname: string) =>
  hostname === 'localhost' || isIP(hostname.replace(/^\[|\]$/g, '')) !== 0;

/** With no scheme written, a development server gets http and anything else gets `scheme`. */
export function parseAddress(written: string, scheme = 'https:'): URL {
  const address = narrow(written).replace(/^\/\//, '');
  const hasScheme = SCHEME.test(address);
  if (hasScheme ? !/^https?:\/\/[^/]/i.test(address) : !startsWithHost(address)) {
    throw new ValueError(say('cell.scheme'));
  }
  const url = toUrl(hasScheme ? address : `https://${address}`);
  if (hasScheme) return url;
  const isLocal = isIpOrLocalhost(url.hostname) || !url.hostname.includes('.') || url.hostname.endsWith('.localhost');
  return toUrl(`${isLocal && !/^[^/]*:443\b/.test(address) ? 'http:' : scheme}//${address}`);
}

function toUrl(address: string): URL {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  const isValid = url && /^(?:\[.+\]|[\w-]+(?:\.[\w-]+)*\.?)$/.test(url.hostname) && !/^https?$/.test(url.hostname);
  if (!isValid) throw new ValueError(say('cell.invalid'));
  return url;
}

export const isUnder = (path: string, base: string) => path === base || path.startsWith(`${base}/`);

export const basePathOf = (site: URL) => site.pathname.replace(/\/+$/, '');

/** Puts a path, with its query, on a site. The site's own path comes first, unless `path` already has it. */
export function onSite(site: URL, path: string): URL {
  const url = new URL(site.origin + path);
  const base = basePathOf(site);
  if (!isUnder(url.pathname, base)) url.pathname = base + url.pathname;
  if (site.search) url.search = url.search ? `${url.search}&${site.search.slice(1)}` : site.search;
  url.username = site.username;
  url.password = site.password;
  return url;
}

/** Quotes what the user wrote for a message: short, on one line, and without a password or token. */
export function quote(written: string): string {
  const shown = redactUrls(written)
    .replace(/(^|\/\/?)[^/\s]*:(?!\/)\S*@/g, '$1***@')
    .replace(/\p{Cc}/gu, ' ');
  return `"${shown.length > 120 ? `${shown.slice(0, 120)}…` : shown}"`;
}
