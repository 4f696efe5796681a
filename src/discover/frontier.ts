// The links that a crawl may open, and has not yet.

import type { Settings } from '../config/schema.ts';
import { basePathOf, isUnder } from '../config/values/address.ts';
import { isExcluded } from '../config/values/path-pattern.ts';
import { type Message, say } from '../messages/message.ts';
import { MEGABYTE } from './body.ts';
import { type Answer, type Client, FetchFailure, isOk } from './client.ts';
import { acts, isFileUrl, withoutPassingParts } from './links.ts';
import { shownUrl } from './request.ts';
import type { Robots } from './robots.ts';

export const PAGE = { mostBytes: 10 * MEGABYTE, type: /html|^$/i };
/** A calendar or a filter has no end. */
export const MOST_QUERIES_PER_PATH = 50;

export class Frontier {
  readonly endless = new Set<string>();
  private readonly seen = new Set<string>();
  private readonly queries = new Map<string, number>();
  private readonly offered = new Set<string>();

  constructor(
    private readonly site: URL,
    private readonly robots: Robots,
    private readonly bounds: Pick<Settings, 'exclude'>,
  ) {}

  /** Opens a start, which has to be a page. */
  async enter(start: URL, client: Client): Promise<[URL, Answer]> {
    const refuse = (problem: Message) => new FetchFailure(start, problem, 'unreadable');
    if (!this.robots.allows(start)) throw refuse(say('unread.robots'));
    const answer = await client.follow(start, PAGE, (next) => this.mayOpen(next));
    if (answer.redirect) throw refuse(say('unread.redirect-away', { url: shownUrl(answer.redirect) }));
    if (!isOk(answer)) throw refuse(say('unread.status', { status: answer.status }));
    if (!PAGE.type.test(answer.headers['content-type'] ?? '')) throw refuse(say('unread.not-html'));
    const url = withoutPassingParts(answer.url, this.site.searchParams);
    this.seen.add(url.href);
    return [url, answer];
  }

  offer(links: URL[]) {
    for (const link of links) this.offered.add(withoutPassingParts(link, this.site.searchParams).href);
  }

  /** Sorted, as a page may shuffle its links. */
  nextLevel(): URL[] {
    const fresh = [...this.offered].filter((href) => !this.seen.has(href)).sort();
    this.offered.clear();
    for (const href of fresh) this.seen.add(href);
    return fresh
      .map((href) => new URL(href))
      .filter((url) => this.mayOpen(url) && !isFileUrl(url) && !isExcluded(this.bounds, url.href) && this.hasRoom(url));
  }

  private mayOpen(url: URL): boolean {
    const isOnSite = url.origin === this.site.origin && isUnder(url.pathname, basePathOf(this.site));
    return isOnSite && !acts(url) && this.robots.allows(url);
  }

  private hasRoom({ pathname, search }: URL): boolean {
    if (!search) return true;
    const count = (this.queries.get(pathname) ?? 0) + 1;
    this.queries.set(pathname, count);
    if (count > MOST_QUERIES_PER_PATH) this.endless.add(pathname);
    return count <= MOST_QUERIES_PER_PATH;
  }
}
