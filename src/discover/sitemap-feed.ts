// Reads the pages of an RSS or Atom feed, which the sitemap protocol allows in a sitemap's place.
import { Parser } from 'htmlparser2';
import { ValueError } from '../config/values/values.ts';
import { say } from '../messages/message.ts';
import { webUrl } from './client.ts';
import { withoutPassingParts } from './links.ts';

const ROOTS = ['rss', 'rdf', 'feed'];
const ENTRIES = ['item', 'entry'];

/** Goes by the first element, as a post may quote any other, and a page may hold a feed's. */
export function isFeed(text: string): boolean {
  let root: string | undefined;
  const parser = new Parser(
    {
      onopentagname(tag) {
        root ??= nameOf(tag);
        parser.pause();
      },
    },
    { xmlMode: true },
  );
  parser.write(text);
  return ROOTS.includes(root ?? '');
}

const nameOf = (tag: string) => tag.replace(/^.*:/, '').toLowerCase();

/** One page for each entry that has one. Throws a ValueError. */
export function parseFeed(text: string): string[] {
  const pages: string[] = [];
  const open: { name: string; attributes: Record<string, string>; base?: URL }[] = [];
  let entry: { link?: string; guid?: string } = {};
  let content = '';
  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        const [outer, own] = [open.at(-1)?.base, attributes['xml:base']];
        open.push({ name: nameOf(tag), attributes, base: own ? webUrl(own, outer) : outer });
        content = '';
      },
      ontext(part) {
        content += part;
      },
      onclosetag() {
        const { name = '', attributes = {}, base } = open.pop() ?? {};
        if (ENTRIES.includes(name)) {
          const page = entry.link ?? entry.guid;
          if (page) pages.push(page);
          entry = {};
        }
        if (!ENTRIES.includes(open.at(-1)?.name ?? '')) return;
        const { href = content, rel = 'alternate', type = 'text/html', isPermaLink } = attributes;
        const written = href.trim();
        const url = written ? webUrl(written, base) : undefined;
        // Feeds tag their links for analytics, which would list each page a second time.
        const page = url && withoutPassingParts(url, new URLSearchParams()).href;
        if (name === 'link' && written && rel === 'alternate' && /html/i.test(type)) entry.link ??= page ?? written;
        if (name === 'guid' && isPermaLink !== 'false') entry.guid = page;
      },
    },
    { xmlMode: true },
  );
  // Never ended, as the parser would then close what the file left open.
  parser.write(text);
  if (ROOTS.includes(open[0]?.name ?? '')) throw new ValueError(say('unread.cut-short'));
  return pages;
}
