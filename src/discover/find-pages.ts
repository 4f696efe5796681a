// Asks the sites for their pages.
import { credentialsOf } from '../capture/access/credentials.ts';
import type { Environment } from '../config/environment.ts';
import { homeOf, type Sources } from '../config/pages/sources.ts';
import { planFor } from '../config/plan.ts';
import type { LoadedSettings } from '../config/settings.ts';
import { onSite } from '../config/values/address.ts';
import { type Message, say } from '../messages/message.ts';
import { InputError } from '../model/input-error.ts';
import { both, type Side } from '../model/sides.ts';
import { Client, FetchFailure } from './client.ts';
import { crawl } from './crawl.ts';
import { mainOrigin, pathOf } from './entries.ts';
import { LinkReader } from './link-reader.ts';
import { SitemapFailure } from './sitemap.ts';
import { oneSided, productionPages, readProductionSitemaps, type Sites, testPages } from './sitemap-pages.ts';
import { safeToShow } from './words.ts';

export interface FoundPage {
  /** Has the password and the query of the site's address. */
  production: string;
  listedOnlyBy?: Side;
}

/** Sorted by URL, as a site may list its pages in another order each time. Throws an InputError. */
export async function findPages(sources: Sources, loaded: LoadedSettings, env: Environment, signal?: AbortSignal) {
  const { settings, placeOf } = loaded;
  const { redact } = planFor(sources.site ? [homeOf(sources.site, loaded)] : [], loaded, env, sources);
  const refuse = (option: string, problem: Message) =>
    new InputError(safeToShow(say('at-place', { place: placeOf([option]), problem }), redact));
  const about = <T>(option: string, id: 'sitemap.unread' | 'sitemap.test-unread' | 'crawl.unread', work: Promise<T>) =>
    work.catch((error) => {
      const isKnown = error instanceof FetchFailure || error instanceof SitemapFailure;
      throw isKnown ? refuse(option, say(id, { why: error.data })) : error;
    });

  const known = sources.site && sitesAt(sources.site, loaded, env, signal);
  const client = known?.clients.production ?? new Client(settings, { signal });
  const entries = await about(
    'sitemap',
    'sitemap.unread',
    readProductionSitemaps(sources.sitemaps, client, sources.site),
  );
  const site = sources.site ?? mainOrigin(entries);
  const listed = site ? productionPages(entries, site, settings) : { pages: [], warnings: [] };
  if (!site) throw refuse('sitemap', say('sitemap.no-page'));
  if (sources.sitemaps.length > 0 && listed.pages.length === 0) {
    const [own, other] = [site.origin + site.pathname, mainOrigin(entries)?.origin];
    throw refuse(
      'sitemap',
      other ? say('sitemap.other-site', { site: own, other }) : say('sitemap.no-page-of', { site: own }),
    );
  }

  const onTest = await about(
    sources.testSitemaps ? 'test-sitemap' : 'sitemap',
    'sitemap.test-unread',
    testPages(sources, known ?? sitesAt(site, loaded, env, signal)),
  );
  const lone = onTest.pages ? oneSided({ production: listed.pages, test: onTest.pages }) : new Map<string, Side>();
  const reader = new LinkReader(site, planFor([homeOf(site, loaded)], loaded, env));
  const crawled =
    sources.crawl.length > 0
      ? await about(
          'crawl',
          'crawl.unread',
          crawl(sources.crawl, site, client, reader, settings).finally(() => reader.close()),
        )
      : undefined;

  const warnings = [listed, onTest, crawled].flatMap((part) => part?.warnings ?? []);
  if (crawled && !reader.usesBrowser && settings.auth.production?.login) warnings.push(say('crawl.no-login'));
  const pages = [...new Set([...listed.pages, ...lone.keys(), ...(crawled?.pages ?? [])])]
    .sort()
    .map((page): FoundPage => ({ production: onSite(site, pathOf(new URL(page))).href, listedOnlyBy: lone.get(page) }));
  return { pages, warnings };
}

function sitesAt(site: URL, loaded: LoadedSettings, env: Environment, signal?: AbortSignal): Sites {
  const home = homeOf(site, loaded);
  const { settings, targets } = planFor([home], loaded, env);
  const roots = both((side) => new URL(home[side]));
  const credentialsOn = (side: Side) => targets[0] && credentialsOf(settings, targets[0], side);
  // The test URL of a page inherits production's query; a request of our own has no need to.
  for (const [name, value] of site.searchParams) roots.test.searchParams.delete(name, value);
  const clients = both(
    (side) => new Client(settings, { credentials: credentialsOn(side), query: roots[side].searchParams, signal }),
  );
  return { roots, clients };
}
