// Reads one sitemap, in XML, as a feed or as text.
import { Parser } from 'htmlparser2';
import { parseUrlList } from '../config/pages/url-list.ts';
import { hasWebScheme } from '../config/values/address.ts';
import { ValueError } from '../config/values/values.ts';
import { say } from '../messages/message.ts';
import { isFeed, parseFeed } from './sitemap-feed.ts';

export interface Listing {
  pages: string[];
  sitemaps: string[];
}

/** Nothing for what is no sitemap at all, such as a site's catch-all page. Throws a ValueError for a broken one. */
export function parseSitemap(text: string): Listing | undefined {
  if (isFeed(text)) return { pages: parseFeed(text), sitemaps: [] };
  if (/<(?:[\w-]+:)?(?:urlset|sitemapindex)[\s/>]/i.test(text)) return parseXml(text);
  if (/^\s*[<{]/.test(text) || text.includes('\0')) return undefined;
  const pages = parseUrlList(text).rows.map(({ cells }) => cells[0] ?? '');
  return pages.some(hasWebScheme) ? { pages, sitemaps: [] } : undefined;
}

/** The parser knows no DTD, so an entity can neither expand nor name a file. */
function parseXml(text: string): Listing {
  const listing: Listing = { pages: [], sitemaps: [] };
  const lists = new Map([
    ['url', listing.pages],
    ['sitemap', listing.sitemaps],
  ]);
  const open: string[] = [];
  let content = '';
  let isWhole = false;
  const parser = new Parser(
    {
      onopentag(tag) {
        open.push(tag.replace(/^.*:/, '').toLowerCase());
        content = '';
      },
      ontext(part) {
        if (open.at(-1) === 'loc') content += part;
      },
      onclosetag() {
        const tag = open.pop();
        // An image's or a video's `loc` lies deeper.
        if (tag === 'loc') lists.get(open.at(-1) ?? '')?.push(content.trim());
        if (tag === 'urlset' || tag === 'sitemapindex') isWhole = true;
      },
    },
    { xmlMode: true },
  );
  // Never ended, as the parser would then close what the file left open.
  parser.write(text);
  if (!isWhole || open.includes('urlset')) throw new ValueError(say('unread.cut-short'));
  return listing;
}
