// Decides which of a tab's requests go out, and which of them carry the side's secret headers.

import type { Protocol } from 'devtools-protocol';
import type { Page, Request, Route } from 'playwright-core';
import { basicHeader } from '../../config/access/access.ts';
import type { Settings } from '../../config/schema.ts';
import { matchesUrl, type UrlPattern } from '../../config/values/url-pattern.ts';
import type { Credentials } from '../access/credentials.ts';
import type { Session } from '../sessions.ts';
import { TRACKERS } from './trackers.ts';

const HARMLESS_METHOD = /^(?:GET|HEAD|OPTIONS)$/;

type Paused = Protocol.Fetch.RequestPausedEvent;

/** Of a request that is about to open a window, Playwright cannot tell the frame. */
export function isMainDocument(request: Request, page: Page): boolean {
  try {
    return request.isNavigationRequest() && request.frame() === page.mainFrame();
  } catch {
    return false;
  }
}

export class Gate {
  /** The non-GET requests that were stopped. */
  readonly stoppedWrites = new Set<Request>();
  private readonly trackers: UrlPattern[];
  private readonly ownHosts: string[];
  /** Until the browser has shown that it keeps cookies to their port, other ports of the host are not asked at all. */
  private cookiesStray: boolean;

  constructor(
    private readonly page: Page,
    private readonly settings: Settings,
    private readonly credentials: Credentials,
  ) {
    const own = credentials.origins.map((origin) => new URL(origin));
    this.ownHosts = own.map(({ hostname }) => hostname);
    // A site on the list can be compared too.
    this.trackers =
      settings.trackers === 'block' ? TRACKERS.filter((each) => !own.some((url) => matchesUrl([each], url))) : [];
    this.cookiesStray = credentials.hasSecretCookies;
  }

  /** Whether the request is one that we keep the page from making, so that its failure is not the page's fault. */
  blocks(url: URL): boolean {
    return matchesUrl(this.trackers, url) || matchesUrl(this.settings.block, url);
  }

  isWrite(request: Request): boolean {
    return (
      !HARMLESS_METHOD.test(request.method()) && !matchesUrl(this.settings['allow-requests'], new URL(request.url()))
    );
  }

  async open(cdp?: Session) {
    if (!cdp) {
      await this.page.context().route(
        (url) => this.blocks(url) || this.wouldLeak(url),
        (route) => this.judge(route, false),
      );
      return;
    }
    if (this.cookiesStray) this.cookiesStray = !(await bindsCookiesToPorts(cdp));
    const { origins, basic, headers } = this.credentials;
    const fragments = [...this.trackers, ...this.settings.block].map(({ fragment }) => fragment);
    const patterns = [
      ...[...fragments, ...(this.cookiesStray ? this.ownHosts : [])].map((fragment) => `*${fragment}*`),
      ...(basic || Object.keys(headers).length ? origins.map((origin) => `${origin}/*`) : []),
    ];
    if (!patterns.length) return;
    // Unlike Playwright's routing, this leaves the HTTP cache on, and asks again at each hop of a redirect.
    const [{ frameTree }] = await Promise.all([
      cdp.send('Page.getFrameTree'),
      cdp.send('Fetch.enable', { patterns: patterns.map((urlPattern) => ({ urlPattern })) }),
    ]);
    cdp.on('Fetch.requestPaused', (paused) => this.resume(cdp, paused, frameTree.frame.id).catch(() => {}));
  }

  /** From now on, nothing that could change data goes out. Routing also covers the windows that a form opens. */
  async stopWrites(onlyTo?: (url: URL) => boolean) {
    await this.page.context().route(onlyTo ?? '**', (route) => this.judge(route, true));
  }

  private wouldLeak({ hostname, origin }: URL) {
    return this.cookiesStray && this.ownHosts.includes(hostname) && !this.credentials.origins.includes(origin);
  }

  private refuses(url: URL, isThePage: boolean) {
    return this.wouldLeak(url) || (!isThePage && this.blocks(url));
  }

  private judge(route: Route, stopsWrites: boolean) {
    const request = route.request();
    const url = new URL(request.url());
    let answer: Promise<void>;
    if (this.refuses(url, isMainDocument(request, this.page))) answer = route.abort('blockedbyclient');
    else if (stopsWrites && this.isWrite(request)) {
      this.stoppedWrites.add(request);
      // Any other reason would put the browser's error page in the form's place.
      answer = route.abort('aborted');
    } else answer = route.continue();
    return answer.catch(() => {});
  }

  private async resume(cdp: Session, { requestId, request, frameId, resourceType }: Paused, mainFrameId: string) {
    const url = new URL(request.url);
    if (this.refuses(url, resourceType === 'Document' && frameId === mainFrameId)) {
      return cdp.send('Fetch.failRequest', { requestId, errorReason: 'BlockedByClient' });
    }
    if (!this.credentials.origins.includes(url.origin)) return cdp.send('Fetch.continueRequest', { requestId });
    const { basic, headers } = this.credentials;
    // An `Authorization` of the page's own, such as a bearer token, wins over basic auth as it does in any browser.
    const all = [basic ? { Authorization: basicHeader(basic) } : {}, request.headers, headers].flatMap(Object.entries);
    const byName = new Map(all.map(([name, value]) => [name.toLowerCase(), { name, value }]));
    return cdp.send('Fetch.continueRequest', { requestId, headers: [...byName.values()] });
  }
}

/** Asks the cookie jar alone; no request is made. */
async function bindsCookiesToPorts(cdp: Session): Promise<boolean> {
  const probe = { name: 'probe', url: 'http://pageparity.invalid:8001' };
  await cdp.send('Network.setCookie', { ...probe, value: '1' });
  const { cookies } = await cdp.send('Network.getCookies', { urls: ['http://pageparity.invalid:8002'] });
  await cdp.send('Network.deleteCookies', probe);
  return cookies.length === 0;
}
