import robotsParser from 'robots-parser';
import { say } from '../messages/message.ts';
import { MEGABYTE } from './body.ts';
import { type Client, FetchFailure, webUrl } from './client.ts';

export interface Robots {
  allows(url: URL): boolean;
  sitemaps: URL[];
}

/** The name that robots.txt, a meta tag and X-Robots-Tag can address. */
export const ROBOT = 'pageparity';

/** As RFC 9309 has it, a missing file allows everything and a server error nothing. */
export async function readRobots(site: URL, client: Client): Promise<Robots> {
  const url = new URL('/robots.txt', site);
  const { status, text } = await client.follow(url, { mostBytes: MEGABYTE });
  if (status >= 500) throw new FetchFailure(url, say('unread.status', { status }), 'unreadable');
  // The package's types describe an ES module, and it is CommonJS.
  const rules = (robotsParser as unknown as (url: string, text: string) => Rules)(`${url.origin}/robots.txt`, text);
  return {
    allows: (page) => rules.isAllowed(page.href, ROBOT) !== false,
    sitemaps: rules.getSitemaps().flatMap((written) => webUrl(written, url) ?? []),
  };
}

interface Rules {
  isAllowed(url: string, robot: string): boolean | undefined;
  getSitemaps(): string[];
}

const TAKES_VALUE = /^(?:max-[\w-]+|unavailable_after)$/;

/** Reads a robots meta tag or header, such as `noindex, nofollow` or `googlebot: none`. */
export function saysNofollow(directives: string): boolean {
  let robot = ROBOT;
  for (const directive of directives.toLowerCase().split(',')) {
    const [, name, rest = ''] = /^\s*(?:([\w-]+)\s*:)?(.*)$/s.exec(directive) ?? [];
    if (name && TAKES_VALUE.test(name)) continue;
    robot = name ?? robot;
    if (robot === ROBOT && /\b(?:nofollow|none)\b/.test(rest)) return true;
  }
  return false;
}
