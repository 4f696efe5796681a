// Reads a side's sitemaps, down through their indexes.
import { basename, dirname, join } from 'node:path';
import { decoded } from '../config/access/url-secrets.ts';
import { readBytes, shownPath } from '../config/files/text-file.ts';
import { isFile } from '../config/pages/page-list.ts';
import type { Source } from '../config/pages/sources.ts';
import { basePathOf, isUnder } from '../config/values/address.ts';
import { ValueError } from '../config/values/values.ts';
import { MessageError } from '../messages/error.ts';
import { type Message, say } from '../messages/message.ts';
import { MEGABYTE, textOf } from './body.ts';
import { type Client, isOk, webUrl, withPasswordOf } from './client.ts';
import { shownUrl } from './request.ts';
import { readRobots } from './robots.ts';
import { type Listing, parseSitemap } from './sitemap-text.ts';
import { quote } from './words.ts';

/** The protocol's own limit. */
const MOST_BYTES = 50 * MEGABYTE;
const MOST_LEVELS = 5;
const MOST_FILES = 1000;
const MOST_ENTRIES = 500_000;

/** The message names the sitemap and what is wrong, with no full stop. */
export class SitemapFailure extends MessageError {
  constructor(
    source: Source,
    problem: Message,
    /** There is no sitemap, as opposed to a broken one. */
    readonly isAbsent = false,
  ) {
    super(say('about', { subject: typeof source === 'string' ? shownPath(source) : shownUrl(source), problem }));
  }
}

export interface SitemapSite {
  client: Client;
  root?: URL;
  /** Where this side serves a sitemap that is listed under whatever host. */
  own(listed: URL): URL | undefined;
  /** Whether a sitemap may be read from where it is listed, or redirected to. */
  mayRead(url: URL): boolean;
}

/** Every page entry, as it is written. Throws a SitemapFailure or a FetchFailure. */
export async function readSitemaps(sources: Source[], site: SitemapSite): Promise<string[]> {
  const seen = new Set<string>();
  const entries: string[] = [];

  /** Reads the first of `places` that has a sitemap. */
  async function visit([source, ...others]: [Source, ...Source[]], level: number): Promise<void> {
    if (seen.has(String(source))) return;
    if (seen.size >= MOST_FILES) throw new SitemapFailure(source, say('unread.many-sitemaps', { count: MOST_FILES }));
    if (level > MOST_LEVELS) throw new SitemapFailure(source, say('unread.deep', { count: MOST_LEVELS }));
    seen.add(String(source));
    let listing: Listing;
    try {
      listing = await load(source, site);
    } catch (error) {
      if (!(error instanceof SitemapFailure && error.isAbsent)) throw error;
      if (others[0]) return visit([others[0], ...others.slice(1)], level);
      // An index with a part missing is broken.
      throw level > 0 ? Object.assign(error, { isAbsent: false }) : error;
    }
    for (const page of listing.pages) entries.push(page);
    if (entries.length > MOST_ENTRIES)
      throw new SitemapFailure(source, say('unread.many-entries', { count: MOST_ENTRIES }));
    for (const child of listing.sitemaps) await visit(placesOf(child, source, site), level + 1);
  }

  for (const source of sources) {
    if (typeof source === 'string' || !isSiteAddress(source, site)) await visit([source], 0);
    else {
      // A site in a folder shares robots.txt with its neighbours.
      const base = basePathOf(source);
      const sitemaps = (await readRobots(source, site.client)).sitemaps.filter((url) => isUnder(url.pathname, base));
      for (const { href } of sitemaps) await visit(placesOf(href, source, site), 0);
      if (sitemaps.length === 0) await visit([new URL(`${base}/sitemap.xml`, source)], 0);
    }
  }
  return entries;
}

/** `/?sitemap=1` is a sitemap. */
const isSiteAddress = (url: URL, { root }: SitemapSite) =>
  ['', root?.search].includes(url.search) && ['', root && basePathOf(root)].includes(basePathOf(url));

/** A built site's index names the public host wherever it is served, so the copy at hand comes first. */
function placesOf(written: string, index: Source, site: SitemapSite): [Source, ...Source[]] {
  const isRemote = typeof index !== 'string';
  const listed = webUrl(written, isRemote ? index : site.root);
  if (!listed) throw new SitemapFailure(index, say('unread.entry', { entry: quote(written) }));
  if (isRemote && listed.origin === index.origin) return [withPasswordOf(index, listed)];
  const beside = !isRemote && !listed.search && join(dirname(index), basename(decoded(listed.pathname)));
  if (beside && beside !== index && isFile(beside)) return [beside];
  const own = site.own(listed);
  if (!own) return [listed];
  return own.origin !== listed.origin && site.mayRead(listed) ? [own, listed] : [own];
}

async function load(source: Source, site: SitemapSite): Promise<Listing> {
  try {
    const text =
      typeof source === 'string'
        ? textOf(readBytes(source, shownPath(source), 'A sitemap is a file or a URL.'), MOST_BYTES)
        : await download(source, site);
    const listing = parseSitemap(text);
    if (listing) return listing;
    throw new SitemapFailure(source, say('unread.no-sitemap'), true);
  } catch (error) {
    throw error instanceof ValueError ? new SitemapFailure(source, error.data) : error;
  }
}

async function download(url: URL, { client, mayRead }: SitemapSite): Promise<string> {
  const answer = await client.follow(url, { mostBytes: MOST_BYTES }, mayRead);
  if (isOk(answer)) return answer.text;
  if (answer.redirect) throw new SitemapFailure(url, say('unread.redirect', { url: shownUrl(answer.redirect) }), true);
  const { status } = answer;
  const id = status === 401 || status === 403 ? 'unread.unauthorised' : 'unread.status';
  throw new SitemapFailure(url, say(id, { status }), status < 500);
}
