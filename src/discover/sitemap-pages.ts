// The pages that either side's sitemap has, as production URLs.

import { holdsSecret } from '../config/access/url-secrets.ts';
import type { Source, Sources } from '../config/pages/sources.ts';
import type { Settings } from '../config/schema.ts';
import { basePathOf, isUnder } from '../config/values/address.ts';
import { canonical } from '../config/values/path-pattern.ts';
import { causeOf } from '../messages/error.ts';
import { type Message, say } from '../messages/message.ts';
import type { Both, Side } from '../model/sides.ts';
import { type Client, FetchFailure } from './client.ts';
import { nameOf, pagesAmong, pathOf } from './entries.ts';
import { readSitemaps, SitemapFailure } from './sitemap.ts';
import { countWithExamples } from './words.ts';

export interface Sites {
  roots: Both<URL>;
  clients: Both<Client>;
}

export interface Found {
  pages: string[];
  warnings: Message[];
}

export const readProductionSitemaps = (sources: Source[], client: Client, root?: URL) =>
  readSitemaps(sources, {
    client,
    root,
    own: (listed) => root && new URL(root.origin + pathOf(listed)),
    mayRead: () => true,
  });

export function productionPages(entries: string[], root: URL, { production }: Pick<Settings, 'production'>): Found {
  const { pages, strays } = pagesAmong(entries, [root], production !== undefined);
  const inside = pages.filter(({ pathname }) => isUnder(pathname, basePathOf(root)));
  return {
    pages: inside.map((page) => root.origin + pathOf(page)),
    warnings: strayWarning(strays, 'production', root),
  };
}

const strayWarning = (strays: string[], side: Side, root: URL) =>
  strays.length > 0 ? [say('sitemap.strays', { side, host: root.host, examples: countWithExamples(strays) })] : [];

/** `pages` is absent when the test site has no sitemap to compare. */
export async function testPages(sources: Sources, { roots, clients }: Sites): Promise<Partial<Found>> {
  const places = sources.testSitemaps ?? twinsOf(sources.sitemaps, roots);
  if (places.length === 0) return {};
  const without = (why: Message) => ({ warnings: [say('sitemap.not-compared', { why })] });
  let entries: string[];
  try {
    entries = await readSitemaps(places, {
      client: clients.test,
      root: roots.test,
      own: (listed) => moved(listed, roots.production, roots.test),
      // Production's sitemap would always agree with itself.
      mayRead: (url) =>
        url.origin === roots.test.origin ||
        nameOf(url) !== nameOf(roots.production) ||
        url.port !== roots.production.port,
    });
  } catch (error) {
    // A site that is down is told better by the run, page by page.
    const isAbsent =
      error instanceof SitemapFailure ? error.isAbsent : error instanceof FetchFailure && error.kind === 'unreachable';
    if (!isAbsent || sources.testSitemaps) throw error;
    return without(causeOf(error));
  }
  // A site that is closed to search engines often serves an empty one.
  if (entries.length === 0) return without(say('sitemap.empty'));
  const { pages, strays } = pagesAmong(entries, [roots.test, roots.production], true);
  const inside = pages.filter(({ pathname }) =>
    Object.values(roots).some((root) => isUnder(pathname, basePathOf(root))),
  );
  return {
    pages: inside.map((page) => moved(page, roots.test, roots.production).href),
    warnings: strayWarning(strays, 'test', roots.test),
  };
}

/** Nothing if one is a file, as the rest would be only a part of test's list. */
function twinsOf(sitemaps: Source[], roots: Both<URL>): URL[] {
  if (!sitemaps.every((source) => source instanceof URL)) return [];
  return sitemaps.map((url) => {
    const twin = moved(url, roots.production, roots.test);
    for (const [name, value] of url.searchParams) {
      if (holdsSecret(name, value) || roots.production.searchParams.has(name)) twin.searchParams.delete(name);
    }
    return twin;
  });
}

/** The same place on the other site. Its path may have either site's base, whichever host it names. */
function moved(url: URL, from: URL, to: URL): URL {
  const bases = [basePathOf(from), basePathOf(to)].sort((a, b) => b.length - a.length);
  const base = bases.find((each) => isUnder(url.pathname, each));
  return new URL(to.origin + (base === undefined ? pathOf(url) : basePathOf(to) + pathOf(url).slice(base.length)));
}

/** One page, however its path is escaped and with or without a final slash. */
export function identityOf(page: string): string {
  const { origin, pathname, search, hash } = new URL(page);
  return origin + canonical(pathname) + canonical(search) + hash;
}

export function oneSided(pages: Both<string[]>): Map<string, Side> {
  const lacking = (own: string[], others: string[]) => {
    const known = new Set(others.map(identityOf));
    return own.filter((page) => !known.has(identityOf(page)));
  };
  return new Map([
    ...lacking(pages.production, pages.test).map((page) => [page, 'production'] as const),
    ...lacking(pages.test, pages.production).map((page) => [page, 'test'] as const),
  ]);
}
