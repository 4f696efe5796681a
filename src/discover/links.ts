// Which links of a page lead to other pages, and are safe to open.
import { Parser } from 'htmlparser2';
import { decoded } from '../config/access/url-secrets.ts';
import { webUrl } from './client.ts';
import { ROBOT, saysNofollow } from './robots.ts';

const FILE =
  /\.(?:pdf|docx?|xlsx?|pptx?|od[tsp]|epub|zip|t?gz|tar|bz2|xz|7z|rar|dmg|exe|msi|pkg|apk|iso|png|jpe?g|gif|webp|avif|svg|ico|bmp|tiff?|mp[34]|m4[av]|mov|avi|webm|wav|ogg|woff2?|[ot]tf|xml|rss|atom|ics|[ct]sv|txt)$/i;
const ACT =
  '(?:log|sign)[-_]?(?:out|off)|delete|destroy|remove|unsubscribe|add[-_]?to[-_]?(?:cart|wishlist)|ログアウト';
/** A whole segment only: /help/how-to-delete-a-file is a page. */
const ACTING_PATH = new RegExp(String.raw`/(?:(?:${ACT})(?:\.\w+)?(?:[/;]|$)|cart/add\b|cdn-cgi/)`, 'i');
const ACTING_QUERY = new RegExp(`[?&=](?:${ACT})(?:[=&]|$)|[?&][\\w-]*(?:nonce|csrf)[\\w-]*=|[?&]replytocom=`, 'i');
const ACTING_TEXT = /^(?:(?:log|sign) ?(?:out|off)|ログアウト|サインアウト)$/i;
/** These differ from one visit or link to the next, and lead to the same page. */
const PASSING_PARAMETER = /^(?:utm_\w+|gclid|fbclid|msclkid|_ga|_gl|phpsessid|jsessionid)(?:=|$)/i;

/** A fragment that a script routes by, and so names a page of its own. */
const ROUTE = /^#!?\/./;

export const isFileUrl = ({ pathname }: URL) => FILE.test(pathname);

/** Whether a GET may change something, such as end the session that the comparison needs. */
export const acts = ({ pathname, search, hash }: URL) =>
  [pathname, hash].some((path) => ACTING_PATH.test(decoded(path))) || ACTING_QUERY.test(search);

/** Also drops the parameters in `siteQuery`, which the site's address adds again. */
export function withoutPassingParts(url: URL, siteQuery: URLSearchParams): URL {
  const search = url.search
    .slice(1)
    .split('&')
    .filter((part) => part && !PASSING_PARAMETER.test(part) && !siteQuery.has(decoded(part.split('=')[0] ?? '')))
    .join('&');
  const pathname = url.pathname.replace(/;jsessionid=[^/]*/i, '');
  return Object.assign(new URL(url), {
    pathname,
    search,
    hash: ROUTE.test(url.hash) ? url.hash : '',
    username: '',
    password: '',
  });
}

export function linksOf(html: string, page: URL): URL[] {
  const links: { href: string; text: string }[] = [];
  let open: (typeof links)[number] | undefined;
  let base: string | undefined;
  let nofollow = false;
  new Parser({
    onopentag(tag, attributes) {
      const { href, name = '', content = '', rel = '' } = attributes;
      if (tag === 'base') base ??= href;
      if (tag === 'meta' && ['robots', ROBOT].includes(name.toLowerCase())) nofollow ||= saysNofollow(content);
      if ((tag !== 'a' && tag !== 'area') || href === undefined) return;
      const method = attributes['data-method'] ?? attributes['data-turbo-method'] ?? 'get';
      if (/\bnofollow\b/i.test(rel) || 'download' in attributes || method.toLowerCase() !== 'get') return;
      open = { href, text: '' };
      links.push(open);
    },
    ontext(text) {
      if (open) open.text += text;
    },
    onclosetag(tag) {
      if (tag === 'a' || tag === 'area') open = undefined;
    },
  }).end(html);
  if (nofollow) return [];
  const from = webUrl(base ?? '', page) ?? page;
  return links.flatMap(({ href, text }) => (ACTING_TEXT.test(text.trim()) ? [] : (webUrl(href, from) ?? [])));
}
