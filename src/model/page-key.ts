// Names a page alike on a laptop, in CI and on a preview deployment. Accepted files store these names.
import type { PageResult } from './report.ts';

export type PageIdentity = Pick<PageResult, 'production' | 'viewport' | 'state'>;

/** Decodes letters only: spaces, invisible characters and what is not UTF-8 stay as the URL spells them. */
export const decodeLetters = (text: string) =>
  text.replace(/(?:%[89a-f][\da-f])+/gi, (escaped) => {
    try {
      return decodeURIComponent(escaped).replace(/[\p{C}\p{Z}]/gu, encodeURIComponent);
    } catch {
      return escaped;
    }
  });

/** Production's host, and its path with the query and the fragment. A masked secret may have left no valid URL. */
export function placeOf({ production }: PageIdentity): { host: string; path: string } {
  const [, host = '', path = ''] = /^(?:\w+:\/\/([^/]*))?(.*)$/s.exec(production) ?? [];
  return { host, path: decodeLetters(path) };
}

function variantOf({ viewport, state }: PageIdentity): string {
  if (state !== 'default') return ` (${viewport}, ${state})`;
  return viewport === 'desktop' ? '' : ` (${viewport})`;
}

/** Names the page of this one site, whatever else the run holds. */
export function keyWithHost(page: PageIdentity): string {
  const { host, path } = placeOf(page);
  return host + path + variantOf(page);
}

/** All that an entry may call a page whose key in this run is `key`. */
export const namesOf = (page: PageIdentity | undefined, key = '') => [
  ...new Set([key, page ? keyWithHost(page) : key]),
];

/** Such as `/pricing?plan=2`, `/pricing (mobile)` or `/ (desktop, menu)`. A host leads only where two share a path. */
export function pageKeys(pages: PageIdentity[]): string[] {
  const hosts = new Map<string, Set<string>>();
  for (const { host, path } of pages.map(placeOf)) hosts.set(path, (hosts.get(path) ?? new Set()).add(host));
  return pages.map((page) => {
    const { path } = placeOf(page);
    return hosts.get(path)?.size === 1 ? path + variantOf(page) : keyWithHost(page);
  });
}
