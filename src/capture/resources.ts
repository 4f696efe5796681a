// The files that a page loaded, named by their content, since a refactor renames files.

import { createHash } from 'node:crypto';
import type { Page, Request, Response } from 'playwright-core';
import type { Session } from './sessions.ts';

export const hashOf = (content: string | Uint8Array) => createHash('sha256').update(content).digest('hex').slice(0, 16);

const MISSING = 'missing';

export interface FileFacts {
  /** Unset if the browser no longer has the bytes. */
  digest?: string;
  hasClosedRoot?: boolean;
}

/** What is known of the files in a tab's cache, by URL. */
export class KnownFiles {
  /** An entry goes when its file comes from the network again. */
  readonly facts = new Map<string, Promise<FileFacts>>();
  /** Those of the last whole answer, which a 304 leaves standing. */
  readonly headers = new Map<string, Record<string, string>>();
  /** The style inspector loads stylesheets by itself, and a later page that reuses them from memory is not heard of. */
  wereInspected = false;
}

/** The browser keeps no body for a request that its memory cache answered, but that cache still has the file. */
async function bodyOf(response: Response, known: KnownFiles, cdp?: Session): Promise<Buffer | undefined> {
  const body = await response.body().catch(() => undefined);
  if (body?.length || !cdp) return body;
  try {
    known.wereInspected = true;
    await cdp.send('Page.enable');
    const { frameTree } = await cdp.send('Page.getFrameTree');
    const file = await cdp.send('Page.getResourceContent', { frameId: frameTree.frame.id, url: response.url() });
    return Buffer.from(file.content, file.base64Encoded ? 'base64' : 'utf8');
  } catch {
    return response.headers()['content-length'] === '0' ? body : undefined;
  }
}

async function factsOf(response: Response, known: KnownFiles, cdp?: Session): Promise<FileFacts> {
  const body = await bodyOf(response, known, cdp);
  const markup = response.request().resourceType() === 'document' ? body?.toString('latin1') : undefined;
  return { digest: body && hashOf(body), hasClosedRoot: /shadowrootmode\s*=\s*["']?closed/i.test(markup ?? '') };
}

const isRedirect = (response: Response) => !!response.request().redirectedTo();

/** An image is shown whatever its status, but these are not. */
const isUnused = (response: Response) =>
  response.status() >= 400 && /^(stylesheet|script|font)$/.test(response.request().resourceType());

export class Resources {
  /** In the order in which they came. */
  readonly responses: Response[] = [];
  /** A redirect's own URL stands for where it leads. */
  private readonly byUrl = new Map<string, Response[]>();
  private readonly finished = new Set<Request>();
  private readonly facts = new Map<Response, Promise<FileFacts>>();

  constructor(
    page: Page,
    private readonly cdp: Session | undefined,
    readonly known: KnownFiles,
  ) {
    page.on('response', (response) => {
      this.responses.push(response);
      if (response.status() === 200) known.headers.set(response.url(), response.headers());
      for (let request: Request | null = response.request(); request; request = request.redirectedFrom()) {
        this.byUrl.set(request.url(), [...(this.byUrl.get(request.url()) ?? []), response]);
      }
    });
    page.on('requestfinished', (request) => this.finished.add(request));
  }

  urlsOf(type: string): string[] {
    return [...this.byUrl]
      .filter(([, responses]) => responses.some((response) => response.request().resourceType() === type))
      .map(([url]) => url);
  }

  has(url: string): boolean {
    return this.byUrl.has(url.replace(/#.*/, ''));
  }

  /** Where its redirects end. */
  answerTo(url: string): Response | undefined {
    return this.byUrl.get(url.replace(/#.*/, ''))?.find((each) => !isRedirect(each));
  }

  /** As the page gets it: a 304 stands for the answer before it. Nothing if that is not known. */
  headOf(response: Response): { status: number; headers: Record<string, string> } | undefined {
    if (response.status() !== 304) return { status: response.status(), headers: response.headers() };
    const earlier = this.known.headers.get(response.url());
    return earlier && { status: 200, headers: { ...earlier, ...response.headers() } };
  }

  async factsOf(response: Response): Promise<FileFacts> {
    if (isRedirect(response) || isUnused(response)) return { digest: '' };
    if (!this.finished.has(response.request())) return {};
    const facts = this.facts.get(response) ?? this.findFacts(response);
    this.facts.set(response, facts);
    return facts;
  }

  /** Nothing if the file did not arrive, was served as a vector image, or is gone from the browser. */
  async bitmapFile(url: string): Promise<Buffer | undefined> {
    const inline = /^data:(?!image\/svg)[^,]*;base64,/i.exec(url);
    if (inline) return Buffer.from(url.slice(inline[0].length), 'base64');
    const answers = this.byUrl.get(url.replace(/#.*/, ''))?.filter((each) => !isRedirect(each)) ?? [];
    const [response] = answers;
    // Two answers from one URL need not be the same file.
    if (!response || answers.length > 1 || !this.finished.has(response.request())) return undefined;
    if (/svg/i.test(this.headOf(response)?.headers['content-type'] ?? '')) return undefined;
    return bodyOf(response, this.known, this.cdp);
  }

  /** Nothing if the file did not arrive, or is gone from the browser. */
  async text(url: string): Promise<string | undefined> {
    const response = this.answerTo(url);
    if (!response || isUnused(response) || !this.finished.has(response.request())) return undefined;
    return (await bodyOf(response, this.known, this.cdp))?.toString();
  }

  /** Empty if the bytes are not known. */
  async digest(url: string): Promise<string> {
    if (url.startsWith('data:')) return hashOf(url);
    const response = this.answerTo(url);
    if (!response) return url.startsWith('http') ? MISSING : '';
    if (response.status() >= 400 || !this.finished.has(response.request())) return MISSING;
    return (await this.factsOf(response)).digest ?? '';
  }

  /** By URL. */
  async digestsOf(type: string): Promise<Map<string, string>> {
    return new Map(await Promise.all(this.urlsOf(type).map(async (url) => [url, await this.digest(url)] as const)));
  }

  private findFacts(response: Response): Promise<FileFacts> {
    // Two answers from one URL need not be the same file.
    if (this.byUrl.get(response.url())?.length !== 1) return factsOf(response, this.known, this.cdp);
    const facts = this.known.facts.get(response.url()) ?? factsOf(response, this.known, this.cdp);
    this.known.facts.set(response.url(), facts);
    return facts;
  }
}

/** Keeps `known` true to the cache. */
export function forgetRefetched(cdp: Session, known: KnownFiles) {
  const cached = new Set<string>();
  const urls = new Map<string, string>();
  cdp.on('Network.requestServedFromCache', ({ requestId }) => cached.add(requestId));
  // The page is told of a 200 where it was the disk's copy that the server found unchanged.
  cdp.on(
    'Network.responseReceivedExtraInfo',
    ({ requestId, statusCode }) => statusCode === 304 && cached.add(requestId),
  );
  cdp.on('Network.responseReceived', ({ requestId, response }) => {
    if (!response.fromDiskCache && response.status !== 304) urls.set(requestId, response.url.replace(/#.*/, ''));
  });
  for (const end of ['Network.loadingFinished', 'Network.loadingFailed'] as const) {
    cdp.on(end, ({ requestId }) => {
      if (!cached.delete(requestId)) known.facts.delete(urls.get(requestId) ?? '');
      urls.delete(requestId);
    });
  }
}
