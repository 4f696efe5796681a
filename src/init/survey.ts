// A quick look at a site: where it really is, and which pages it has.
import type { Credentials } from '../capture/access/credentials.ts';
import { splitUserInfo, tokensIn } from '../config/access/url-secrets.ts';
import type { Plan } from '../config/plan.ts';
import type { Settings } from '../config/schema.ts';
import { type Answer, Client, FetchFailure, isOk, type Visit } from '../discover/client.ts';
import { nameOf } from '../discover/entries.ts';
import { Frontier, PAGE } from '../discover/frontier.ts';
import { LinkReader } from '../discover/link-reader.ts';
import { acts, withoutPassingParts } from '../discover/links.ts';
import { shownUrl } from '../discover/request.ts';
import { readRobots, saysNofollow } from '../discover/robots.ts';
import { SitemapFailure } from '../discover/sitemap.ts';
import { productionPages, readProductionSitemaps } from '../discover/sitemap-pages.ts';
import { english } from '../messages/render.ts';
import { InputError } from '../model/input-error.ts';
import { type Login, loginOn } from './login.ts';
import { sampleOf } from './sample.ts';

const MOST_PAGES = 50;
const MOST_REQUESTS = 100;
const LINKS_A_ROUND = 20;
/** For the sitemaps, and again for the links. */
const PATIENCE_MS = 15_000;
const BROWSER_PATIENCE_MS = 60_000;
const LOGIN_PATH = /(?:log|sign)[-_]?(?:in|on)\b/i;

export interface Survey {
  /** Has the password and the tokens that were given. */
  site: URL;
  /** Sorted, and with neither. */
  pages: URL[];
  source: 'sitemap' | 'links';
  /** How many pages were seen. With links, the site may have more. */
  seen: number;
  isSample: boolean;
  /** Why the sitemap or the links were of no use, if the user can do something about it. */
  problem?: string;
  /** What stands before the pages. Their links could then not be followed. */
  login?: Login;
}

type Found = Pick<Survey, 'pages' | 'problem'> & { hasMore?: boolean };

/** Throws an InputError when the address does not lead to a page. */
export async function survey(given: URL, settings: Settings, planOf: (site: URL) => Plan): Promise<Survey> {
  const answer = await landingOf(given, settings);
  const landed = answer.url;
  // Credentials hold for the origin that they were given for.
  const { username, password, searchParams } = landed.origin === given.origin ? given : landed;
  const tokens = [...searchParams].filter(([name, value]) => tokensIn(`?${name}=${value}`).length);
  const at = (pathname: string) =>
    Object.assign(new URL(landed.origin), {
      pathname,
      search: String(new URLSearchParams(tokens)),
      username,
      password,
    });
  const reader = new LinkReader(at('/'), planOf(at('/')));
  try {
    reader.startAt(answer.text, landed);
    const login = await loginAt(given, answer, reader);
    if (login) {
      const wanted = at(LOGIN_PATH.test(given.pathname) ? '/' : given.pathname);
      return { ...(await surveyUnder(at('/'), wanted, settings, async () => ({ pages: [] }))), login };
    }
    const under = (site: URL) => surveyUnder(site, landed, settings, () => fromLinks(site, landed, reader, settings));
    // An address that ends in a slash is a site in a folder, unless there is nothing more under it.
    if (given.pathname !== '/' && landed.pathname.endsWith('/')) {
      const folder = await under(at(landed.pathname));
      if (folder.seen > 1) return folder;
    }
    return await under(at('/'));
  } finally {
    await reader.close();
  }
}

async function loginAt(given: URL, { url, text }: Answer, reader: LinkReader): Promise<Login | undefined> {
  const isSure = (page: URL) =>
    LOGIN_PATH.test(page.pathname + page.hash) || (page.pathname !== given.pathname && !!page.search);
  const plain = loginOn(text, url, isSure(url));
  if (plain) return plain;
  const drawn = await reader.draw(url);
  // Steps for another site's form would type the password there.
  return drawn?.isLoginForm && drawn.url.origin === url.origin
    ? loginOn(drawn.html, drawn.url, isSure(drawn.url))
    : undefined;
}

async function landingOf(given: URL, settings: Settings): Promise<Answer> {
  const refuse = (problem: string, fix: string) => new InputError(`${problem}. ${fix} Nothing was written.`);
  const answer = await new Client(settings, visitOf(given))
    .follow(given, PAGE, (next) => nameOf(next) === nameOf(given))
    .catch((error) => {
      throw error instanceof FetchFailure ? refuse(error.message, "Check the production site's address.") : error;
    });
  const name = shownUrl(answer.url);
  if (answer.redirect)
    throw refuse(`${name} redirects to ${shownUrl(answer.redirect)}`, 'If that is the site, give its address.');
  if (answer.status === 401)
    throw refuse(`${name} answers 401`, 'Give its password in the address, as in https://user:password@host.');
  if (!isOk(answer)) throw refuse(`${name} answers ${answer.status}`, 'Give the address of a page that opens.');
  if (!PAGE.type.test(answer.headers['content-type'] ?? ''))
    throw refuse(`${name} is not an HTML page`, "Give the site's own address.");
  return answer;
}

async function surveyUnder(site: URL, landed: URL, settings: Settings, linked: () => Promise<Found>): Promise<Survey> {
  const listed = await fromSitemap(site, settings);
  const found = listed.pages.length ? listed : await linked();
  const tidied = [landed, ...found.pages].map((url) => withoutPassingParts(url, site.searchParams));
  const usable = tidied.filter(({ href }) => !tokensIn(href).length && !acts(new URL(href)));
  const seen = new Set(usable.map(({ href }) => href)).size;
  const first = usable.slice(0, 1);
  const others = sampleOf(usable, MOST_PAGES).filter(({ href }) => href !== first[0]?.href);
  return {
    site,
    pages: [...first, ...others].slice(0, MOST_PAGES).sort((a, b) => (a.href < b.href ? -1 : 1)),
    source: found === listed ? 'sitemap' : 'links',
    seen,
    isSample: seen > MOST_PAGES || !!found.hasMore,
    problem: found.problem ?? listed.problem,
  };
}

function visitOf(site: URL): Visit {
  const { basic } = splitUserInfo(site.href);
  const credentials: Credentials = {
    origins: [site.origin],
    basic,
    headers: {},
    cookies: [],
    hasSecretCookies: false,
    storage: [],
  };
  return { credentials, query: site.searchParams };
}

/** Gives up when its time is over, with an error that `problemOf` knows. */
const clientFor = (site: URL, settings: Settings, patienceMs = PATIENCE_MS) =>
  new Client(settings, { ...visitOf(site), signal: AbortSignal.timeout(patienceMs) });

function problemOf(error: unknown, subject: string, patienceMs = PATIENCE_MS): string | undefined {
  if (error instanceof SitemapFailure) return error.isAbsent ? undefined : error.message;
  if (error instanceof FetchFailure) return error.message;
  if (/^(?:Timeout|Abort)Error$/.test((error as Error).name)) return `${subject} took over ${patienceMs / 1000} s`;
  throw error;
}

async function fromSitemap(site: URL, settings: Settings): Promise<Found> {
  try {
    const entries = await readProductionSitemaps([site], clientFor(site, settings), site);
    return { pages: productionPages(entries, site, { production: site.href }).pages.map((page) => new URL(page)) };
  } catch (error) {
    return { pages: [], problem: problemOf(error, 'Reading the sitemap') };
  }
}

/** Unlike a crawl, it spends its few requests on every section, and keeps what it has when time is up. */
async function fromLinks(site: URL, landed: URL, reader: LinkReader, settings: Settings): Promise<Found> {
  const patienceMs = reader.usesBrowser ? BROWSER_PATIENCE_MS : PATIENCE_MS;
  const client = clientFor(site, settings, patienceMs);
  const pages: URL[] = [];
  let waiting: URL[] = [];
  try {
    const frontier = new Frontier(site, await readRobots(site, client), settings);
    const [start, first] = await frontier.enter(landed, client);
    frontier.offer([site, ...(await reader.linksOf(first.text, start))]);
    const open = async (url: URL) => {
      const answer = await client.fetch(url, PAGE).catch((error) => {
        if (!(error instanceof FetchFailure) || error.kind === 'busy') throw error;
      });
      if (answer?.redirect) frontier.offer([answer.redirect]);
      if (!answer || !isOk(answer) || !PAGE.type.test(answer.headers['content-type'] ?? '')) return;
      pages.push(url);
      if (!answer.robotsTags.some(saysNofollow)) frontier.offer(await reader.linksOf(answer.text, url));
    };
    waiting = frontier.nextLevel();
    for (let requests = 0; waiting.length && requests < MOST_REQUESTS; ) {
      const round = sampleOf(waiting, Math.min(LINKS_A_ROUND, MOST_REQUESTS - requests));
      requests += round.length;
      const width = settings['host-concurrency'];
      for (let at = 0; at < round.length; at += width) await Promise.all(round.slice(at, at + width).map(open));
      waiting = [...waiting.filter((url) => !round.includes(url)), ...frontier.nextLevel()];
    }
    const [problem] = reader.warnings.map((warning) => english(warning).replace(/\.$/, ''));
    return { pages, hasMore: waiting.length > 0, problem };
  } catch (error) {
    return {
      pages: [...pages],
      hasMore: waiting.length > 0,
      problem: problemOf(error, 'Following the links', patienceMs),
    };
  }
}
