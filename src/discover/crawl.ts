// Finds a site's pages by following its links, nearest first.

import type { Settings } from '../config/schema.ts';
import { isWanted } from '../config/values/path-pattern.ts';
import { say } from '../messages/message.ts';
import { type Answer, type Client, FetchFailure, isOk } from './client.ts';
import { Frontier, MOST_QUERIES_PER_PATH, PAGE } from './frontier.ts';
import type { LinkReader } from './link-reader.ts';
import { readRobots, saysNofollow } from './robots.ts';
import { countWithExamples } from './words.ts';

type Bounds = Pick<Settings, 'crawl-limit' | 'include' | 'exclude' | 'host-concurrency' | 'shard'>;

/** Redirects, dead links and pages outside `include` cost a request and yield no page. */
const REQUESTS_PER_PAGE = 5;
const MOST_FAILURES_IN_A_ROW = 10;

/** The pages are sorted. Throws a FetchFailure when a start cannot be crawled, or the site stops answering. */
export async function crawl(starts: URL[], site: URL, client: Client, reader: LinkReader, bounds: Bounds) {
  const frontier = new Frontier(site, await readRobots(site, client), bounds);
  const harvest = new Harvest(frontier, bounds);
  const linksIn = async (url: URL, answer?: Answer) =>
    answer && hasLinks(answer) ? reader.linksOf(answer.text, url) : [];
  for (const start of starts) {
    const [url, answer] = await frontier.enter(start, client);
    reader.startAt(answer.text, url);
    harvest.take(url, answer, await linksIn(url, answer));
  }

  // Every shard crawls, at about the same time.
  const width = Math.max(1, Math.floor(bounds['host-concurrency'] / (bounds.shard?.count ?? 1)));
  let cutShort = false;
  for (let level = frontier.nextLevel(); level.length > 0 && !cutShort; level = frontier.nextLevel()) {
    for (let at = 0; at < level.length && !cutShort; at += width) {
      const batch = level.slice(at, at + width).map(async (url) => {
        const answer = await tryPage(url, client);
        return [url, answer, await linksIn(url, answer)] as const;
      });
      // Taken in the level's order, so that the list never depends on which answer came first.
      for (const [url, answer, links] of await Promise.all(batch)) {
        cutShort ||= harvest.isFull;
        if (!cutShort) harvest.take(url, answer, links);
      }
    }
  }
  const { pages, dead, unread } = harvest;
  const endless = [...frontier.endless];
  const warnings = [
    ...reader.warnings,
    cutShort && say('crawl.limit', { count: pages.length }),
    dead.length > 0 && say('crawl.dead-links', { examples: countWithExamples(dead) }),
    unread.length > 0 && say('crawl.unread-links', { examples: countWithExamples(unread) }),
    endless.length > 0 && say('crawl.queries', { count: MOST_QUERIES_PER_PATH, examples: countWithExamples(endless) }),
  ];
  return { pages: pages.sort(), warnings: warnings.filter((warning) => warning !== false) };
}

const hasLinks = (answer: Answer) =>
  isOk(answer) && PAGE.type.test(answer.headers['content-type'] ?? '') && !answer.robotsTags.some(saysNofollow);

async function tryPage(url: URL, client: Client): Promise<Answer | undefined> {
  try {
    return await client.fetch(url, PAGE);
  } catch (error) {
    if (error instanceof FetchFailure && error.kind !== 'busy') return undefined;
    throw error;
  }
}

/** What the answers have yielded. */
class Harvest {
  readonly pages: string[] = [];
  readonly dead: string[] = [];
  readonly unread: string[] = [];
  private requests = 0;
  private failuresInARow = 0;

  constructor(
    private readonly frontier: Frontier,
    private readonly bounds: Bounds,
  ) {}

  get isFull() {
    const limit = this.bounds['crawl-limit'];
    return this.pages.length >= limit || this.requests >= limit * REQUESTS_PER_PAGE;
  }

  take(url: URL, answer: Answer | undefined, links: URL[]) {
    this.requests++;
    this.failuresInARow = answer ? 0 : this.failuresInARow + 1;
    if (this.failuresInARow >= MOST_FAILURES_IN_A_ROW) {
      throw new FetchFailure(url, say('unread.silent', { count: this.failuresInARow }), 'unreachable');
    }
    if (!answer || answer.status >= 500 || answer.redirect?.href === url.href) {
      // It stays in the list, where the browser gets its own try and a failure is reported.
      this.unread.push(url.pathname);
      this.keep(url);
    } else if (answer.redirect) this.frontier.offer([answer.redirect]);
    else if (!isOk(answer)) this.dead.push(url.pathname);
    else if (PAGE.type.test(answer.headers['content-type'] ?? '')) {
      this.keep(url);
      this.frontier.offer(links);
    }
  }

  private keep({ href }: URL) {
    if (isWanted(this.bounds, href) && !this.pages.includes(href)) this.pages.push(href);
  }
}
