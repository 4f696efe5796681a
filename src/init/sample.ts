// Picks pages that stand for a site: some of every section, before more of any one.
import { decodeLetters } from '../model/page-key.ts';

interface Page {
  url: URL;
  segments: string[];
  length: number;
}

/** At most `limit` of them. The choice does not depend on their order. */
export function sampleOf(urls: URL[], limit: number): URL[] {
  const pages = [...new Map(urls.map((url) => [url.href, url])).values()].map((url) => ({
    url,
    segments: url.pathname.split('/').filter(Boolean),
    length: decodeLetters(url.pathname + url.search).length,
  }));
  // /pricing is more telling than /ten-tips-for-the-summer.
  pages.sort((a, b) => a.length - b.length || (a.url.href < b.url.href ? -1 : 1));
  return inTurns(pages, 0, limit).map(({ url }) => url);
}

/** A section's own page, then one from each of its parts in turn. Its single pages count as one part. */
function inTurns(pages: Page[], depth: number, limit: number): Page[] {
  const own: Page[] = [];
  const parts = new Map<string, Page[]>();
  for (const page of pages) {
    const name = page.segments[depth];
    if (name === undefined) own.push(page);
    else (parts.get(name) ?? parts.set(name, []).get(name))?.push(page);
  }
  const singles = [...parts.values()].filter((part) => part.length === 1).flat();
  const sections = [...parts.values()].filter((part) => part.length > 1).sort((a, b) => b.length - a.length);
  const queues = [singles, ...sections.slice(0, limit).map((part) => inTurns(part, depth + 1, limit)), own.slice(1)];
  const chosen = own.slice(0, 1);
  for (let turn = 0; chosen.length < limit && queues.some((queue) => queue[turn]); turn++) {
    chosen.push(...queues.flatMap((queue) => queue[turn] ?? []));
  }
  return chosen.slice(0, limit);
}
