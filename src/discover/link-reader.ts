// Reads a page's links: from its HTML, or in the browser where scripts draw them.
import { CaptureFailure } from '../capture/failure.ts';
import type { PageLoader } from '../capture/page-loader.ts';
import type { Plan } from '../config/plan.ts';
import { onSite } from '../config/values/address.ts';
import { type Message, say } from '../messages/message.ts';
import { InputError } from '../model/input-error.ts';
import { pathOf } from './entries.ts';
import { isFileUrl, linksOf } from './links.ts';
import { countWithExamples } from './words.ts';

export interface Drawn {
  /** Where its scripts have taken it. */
  url: URL;
  /** Only its links and fields, with what governs them. */
  html: string;
  isLoginForm: boolean;
}

/** Whether the links of a site that starts with this page can only come from scripts. */
export function needsBrowser(html: string, page: URL): boolean {
  const leadsOn = (link: URL) =>
    link.origin === page.origin && link.pathname !== page.pathname && link.pathname !== '/' && !isFileUrl(link);
  return /<script[\s>]/i.test(html) && !linksOf(html, page).some(leadsOn);
}

export class LinkReader {
  /** Set by `startAt`. */
  usesBrowser = false;
  private loader?: Promise<PageLoader>;
  private noBrowser?: Message;
  private readonly drawn = new Map<string, Promise<Drawn | undefined>>();
  private readonly undrawn: string[] = [];

  /** The plan's first target is the site's first page. */
  constructor(
    private readonly site: URL,
    private readonly plan: Pick<Plan, 'settings' | 'targets'>,
  ) {}

  /** A site's first page decides for all, so that one with plain links never waits for a browser. */
  startAt(html: string, page: URL) {
    this.usesBrowser ||= needsBrowser(html, page);
  }

  async linksOf(html: string, page: URL): Promise<URL[]> {
    const drawn = await this.draw(page);
    return [...linksOf(html, page), ...(drawn ? linksOf(drawn.html, drawn.url) : [])];
  }

  /** Nothing for a site with plain links, or where the browser fails, which `warnings` then tells. */
  async draw(page: URL): Promise<Drawn | undefined> {
    if (!this.usesBrowser || this.noBrowser) return undefined;
    if (!this.drawn.has(page.href)) this.drawn.set(page.href, this.load(page));
    return this.drawn.get(page.href);
  }

  private async load(page: URL): Promise<Drawn | undefined> {
    const { settings, targets } = this.plan;
    if (!targets[0]) return undefined;
    // Loaded late, as most sites have no need of the browser's code.
    this.loader ??= import('../capture/page-loader.ts').then(({ PageLoader }) => new PageLoader(settings));
    const production = Object.assign(onSite(this.site, pathOf(page)), { username: '', password: '' }).href;
    const target = { ...targets[0], production, ignore: [], remove: [], scope: [], click: [], steps: [] };
    try {
      const seed = { startedAt: Date.now(), random: 1 };
      const open = await (await this.loader).load({ target, side: 'production', seed });
      const { url, loginForm } = open.summary;
      const html = await open.linksAndFields().finally(() => open.close());
      return { url: URL.canParse(url) ? new URL(url) : page, html, isLoginForm: !!loginForm };
    } catch (error) {
      if (error instanceof InputError) this.noBrowser = error.data;
      else if (error instanceof CaptureFailure) this.undrawn.push(page.pathname);
      else throw error;
      return undefined;
    }
  }

  get warnings(): Message[] {
    if (this.noBrowser) return [say('crawl.no-browser', { why: this.noBrowser })];
    return this.undrawn.length > 0
      ? [say('crawl.unread-links', { examples: countWithExamples(this.undrawn.sort()) })]
      : [];
  }

  async close() {
    await (await this.loader)?.close();
  }
}
