// Reads `sitemap`, `test-sitemap` and `crawl`: where pages are to be looked for, and on which site.
import { InputError } from '../../model/input-error.ts';
import type { Both } from '../../model/sides.ts';
import type { Secrets } from '../access/secrets.ts';
import { splitUserInfo, tokensIn } from '../access/url-secrets.ts';
import type { LoadedSettings } from '../settings.ts';
import { hasWebScheme, isPath, narrow, onSite, parseAddress, quote, startsWithHost } from '../values/address.ts';
import { ValueError } from '../values/values.ts';
import { isFile } from './page-list.ts';
import { pairOf } from './pairs.ts';

/** A URL, or the path of a file. */
export type Source = URL | string;

export interface Sources {
  /** `production`, or else the origin of the first URL. With files alone, only their content tells. */
  site?: URL;
  sitemaps: Source[];
  /** Absent to look where production has its own; empty for `none`. */
  testSitemaps?: Source[];
  crawl: URL[];
}

export function sourcesOf(loaded: LoadedSettings): Sources | undefined {
  const { settings, placeOf, writtenAt } = loaded;
  if (settings['test-sitemap'] && !settings.sitemap && !isNone(loaded)) {
    throw new InputError(`${placeOf(['test-sitemap'])}: \`test-sitemap\` is compared with \`sitemap\`. Set that too.`);
  }
  if (!settings.sitemap && !settings.crawl) return undefined;

  const each = <T>(name: 'sitemap' | 'test-sitemap' | 'crawl', read: (entry: string, written: string) => T) =>
    settings[name]?.map((entry, index) => {
      const written = String(writtenAt([name, index]));
      return explained(`${placeOf([name, index])}: ${name} ${quote(written)}`, () => read(entry, written));
    });
  const configured = settings.production ? new URL(settings.production) : undefined;
  const sitemaps = each('sitemap', (entry, written) => sitemapAt(entry, written, configured)) ?? [];
  let site = configured ?? rootOf(sitemaps.find((source) => source instanceof URL));
  const crawl = each('crawl', (entry) => {
    const start = crawlStart(entry, site);
    site ??= rootOf(start);
    return start;
  });
  const testSite = site && new URL(homeOf(site, loaded).test);
  const testSitemaps = isNone(loaded) ? [] : each('test-sitemap', (...entry) => sitemapAt(...entry, testSite));
  return { site, sitemaps, testSitemaps, crawl: crawl ?? [] };
}

const isNone = ({ writtenAt }: LoadedSettings) => /^(?:none|false|off|no)$/i.test(String(writtenAt(['test-sitemap'])));

function explained<T>(subject: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof ValueError ? new InputError(`${subject} ${error.message}`) : error;
  }
}

/** Keeps the password, which the site's pages need as well. */
const rootOf = (url?: URL) => url && new URL('/', url);

function sitemapAt(entry: string, written: string, site?: URL): Source {
  if (hasWebScheme(entry)) return parseAddress(entry);
  if (isFile(entry)) return entry;
  if (site && isPath(written)) return onSite(site, narrow(entry));
  if (written.includes('/') && !written.includes('${') && startsWithHost(narrow(written))) return parseAddress(written);
  throw new ValueError('is neither a URL nor a file. Write it as in https://example.com/sitemap.xml.');
}

function crawlStart(entry: string, site?: URL): URL {
  if (isPath(entry)) {
    if (site) return onSite(site, narrow(entry));
    throw new ValueError('is a path. Write the full URL, or set `production` to the site it belongs to.');
  }
  const start = parseAddress(entry);
  if (!site || start.origin === site.origin) return start;
  throw new ValueError(`is not on ${site.origin}. A run finds the pages of one site.`);
}

/** The site's first page, on both sides. */
export function homeOf(site: URL, { settings, placeOf }: LoadedSettings): Both<string> {
  const name = (['production', 'sitemap', 'crawl'] as const).find((each) => settings[each]) ?? 'production';
  return explained(`${placeOf([name])}:`, () => pairOf([site.href], settings, site.origin));
}

export function addSourceSecrets(secrets: Secrets, { sitemaps, testSitemaps = [], crawl }: Sources) {
  for (const source of [...sitemaps, ...testSitemaps, ...crawl]) {
    if (typeof source === 'string') continue;
    const { url, basic } = splitUserInfo(source.href);
    if (basic) secrets.addBasic(basic);
    secrets.add(...tokensIn(url).filter((token) => token.length >= 8));
  }
}
