// Where a link leads, in words that are the same on either side.
import { percentDecoded } from '../model/percent-decoded.ts';
import type { Both, Side } from '../model/sides.ts';

export interface Site {
  /** A link to any of these stays on the site. */
  origins: string[];
  /** The path that this side is served under, and production's in its place. */
  base: { own: string; shown: string };
}

/** `page` is the check's two URLs, and `landed` where this side's led. */
export function siteOf(page: Both<string>, side: Side, landed: string): Site {
  const segments = (url: string) => new URL(url).pathname.replace(/\/$/, '').split('/');
  const [own, shown] = [segments(page[side]), segments(page.production)];
  while (own.length > 1 && shown.length > 1 && own.at(-1) === shown.at(-1)) {
    own.pop();
    shown.pop();
  }
  return {
    origins: [page[side], landed, page.production].map((url) => new URL(url).origin),
    base: { own: own.join('/'), shown: shown.join('/') },
  };
}

export interface Destination {
  /** With the origin, if it is another site's. */
  path: string;
  query: string;
  fragment: string;
}

export function destinationOf(href: string, { origins, base }: Site, isProductions = false): Destination {
  const url = new URL(href);
  const isOwn = origins.includes(url.origin);
  const { pathname } = url;
  const isUnderBase = isOwn && !isProductions && `${pathname}/`.startsWith(`${base.own}/`);
  const path = isUnderBase ? base.shown + pathname.slice(base.own.length) || '/' : pathname;
  const start = isOwn ? '' : url.protocol + (url.host && `//${url.host}`);
  const parameters = url.search
    .slice(1)
    .split('&')
    .filter((each) => each && !each.startsWith('utm_'))
    .map((each) => percentDecoded(each, decodeURIComponent))
    // A link that shares the page names its origin.
    .map((each) => origins.reduce((rest, origin) => rest.replaceAll(origin, ''), each));
  return {
    path: start + percentDecoded(path),
    query: parameters.length ? `?${parameters.join('&')}` : '',
    fragment: percentDecoded(url.hash),
  };
}

export const written = ({ path, query, fragment }: Destination) => path + query + fragment;

/** Servers take these spellings for one page. */
export const plainPath = (path: string) => path.replace(/\/(?:index\.html?)?$/, '');

/** A single-page app keeps its path here. */
export const isRoute = (fragment: string) => /^#!?\//.test(fragment);

const isSamePage = (a: Destination, b: Destination) => plainPath(a.path) === plainPath(b.path) && a.query === b.query;

/** A link to a part of the wanted page leads there too, unless the reader is on that page already. */
export function leadsTo(link: Destination, wanted: Destination, here: Destination): boolean {
  if (!isSamePage(link, wanted)) return false;
  return link.fragment === wanted.fragment || (!wanted.fragment && !isRoute(link.fragment) && !isSamePage(link, here));
}
