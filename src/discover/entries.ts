// Sorts out which of a sitemap's entries are pages of the site.
import { narrow } from '../config/values/address.ts';
import { webUrl } from './client.ts';
import { isFileUrl } from './links.ts';

/** Sites list themselves with and without `www.`, and by the scheme and port that lie behind a proxy. */
export const nameOf = ({ hostname }: URL) => hostname.replace(/^www\./, '');

export const pathOf = ({ pathname, search, hash }: URL) => pathname + search + hash;

const urlOf = (entry: string, site?: URL) => webUrl(narrow(entry), entry.startsWith('/') ? site : undefined);

/** The origin that most entries have. */
export function mainOrigin(entries: string[]): URL | undefined {
  const counts = new Map<string, number>();
  for (const entry of entries) {
    const origin = urlOf(entry)?.origin;
    if (origin) counts.set(origin, (counts.get(origin) ?? 0) + 1);
  }
  const [most] = [...counts].sort(([a, countA], [b, countB]) => countB - countA || (a < b ? -1 : 1));
  return most && new URL(most[0]);
}

/**
 * The pages on the hosts of `sites`. With `adopts`, a sitemap that names none of them is taken to call the site by
 * another name. The rest are `strays`: they must not be opened, as a page gets its side's credentials.
 */
export function pagesAmong(entries: string[], sites: [URL, ...URL[]], adopts: boolean) {
  const names = new Set(sites.map(nameOf));
  const parsed = entries.map((entry) => ({ entry, url: urlOf(entry, sites[0]) }));
  const isOwn = (url?: URL): url is URL => url !== undefined && names.has(nameOf(url));
  const alias = adopts && !parsed.some(({ url }) => isOwn(url)) && mainOrigin(entries);
  if (alias) names.add(nameOf(alias));
  return {
    pages: parsed.flatMap(({ url }) => (isOwn(url) && !isFileUrl(url) ? url : [])),
    strays: parsed.filter(({ url }) => !isOwn(url)).map(({ entry }) => entry),
  };
}
