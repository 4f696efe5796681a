// The files that a page loaded, named by their content, since a refactor renames files.

import { createHash } from 'node:crypto';
import type { CDPSession, Page, Request, Response } from 'playwright-core';

export const hashOf = (content: string | Uint8Array) => createHash('sha256').update(content).digest('hex').slice(0, 16);

const MISSING = 'missing';

export interface FileFacts {
  /** Unset if the browser no longer has the bytes. */
  digest?: string;
  hasClosedRoot?: boolean;
}

/** What is known of the files in a tab's cache, by URL. An entry goes when its file comes from the network again. */
export type KnownFiles = Map<string, Promise<FileFacts>>;

/** The browser keeps no body for a request that its memory cache answered, but that cache still has the file. */
async function bodyOf(response: Response, cdp?: CDPSession): Promise<Buffer | undefined> {
  const body = await response.body().catch(() => undefined);
  if (body?.length || !cdp) return body;
  try {
    await cdp.send('Page.enable');
    const { frameTree } = await cdp.send('Page.getFrameTree');
    const file = await cdp.send('Page.getResourceContent', { frameId: frameTree.frame.id, url: response.url() });
    return Buffer.from(file.content, file.base64Encoded ? 'base64' : 'utf8');
  } catch {
    return response.headers()['content-length'] === '0' ? body : undefined;
  }
}

async function factsOf(response: Response, cdp?: CDPSession): Promise<FileFacts> {
  const body = await bodyOf(response, cdp);
  const markup = response.request().resourceType() === 'document' ? body?.toString('latin1') : undefined;
  return { digest: body && hashOf(body), hasClosedRoot: /shadowrootmode\s*=\s*["']?closed/i.test(markup ?? '') };
}

const isRedirect = (response: Response) => !!response.request().redirectedTo();

export class Resources {
  /** In the order in which they came. */
  readonly responses: Response[] = [];
  /** A redirect's own URL stands for where it leads. */
  private readonly byUrl = new Map<string, Response[]>();
  private readonly finished = new Set<Request>();

  constructor(
    page: Page,
    private readonly cdp: CDPSession | undefined,
    private readonly known: KnownFiles,
  ) {
    page.on('response', (response) => {
      this.responses.push(response);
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

  async factsOf(response: Response): Promise<FileFacts> {
    if (isRedirect(response)) return { digest: '' };
    if (!this.finished.has(response.request())) return {};
    // Two answers from one URL need not be the same file.
    if (this.byUrl.get(response.url())?.length !== 1) return factsOf(response, this.cdp);
    const facts = this.known.get(response.url()) ?? factsOf(response, this.cdp);
    this.known.set(response.url(), facts);
    return facts;
  }

  /** Empty if the bytes are not known. */
  async digest(url: string): Promise<string> {
    if (url.startsWith('data:')) return hashOf(url);
    const response = this.byUrl.get(url.replace(/#.*/, ''))?.find((each) => !isRedirect(each));
    if (!response) return url.startsWith('http') ? MISSING : '';
    if (response.status() >= 400 || !this.finished.has(response.request())) return MISSING;
    return (await this.factsOf(response)).digest ?? '';
  }
}

/** Keeps `known` true to the cache. */
export function forgetRefetched(cdp: CDPSession, known: KnownFiles) {
  const fromMemory = new Set<string>();
  cdp.on('Network.requestServedFromCache', ({ requestId }) => fromMemory.add(requestId));
  cdp.on('Network.responseReceived', ({ requestId, response }) => {
    const isCached = fromMemory.delete(requestId) || response.fromDiskCache || response.status === 304;
    if (!isCached) known.delete(response.url.replace(/#.*/, ''));
  });
}
