// The files that a page loaded, named by their content, since a refactor renames files.
import { createHash } from 'node:crypto';
import type { CDPSession, Page, Request, Response } from 'playwright-core';

export const hashOf = (content: string | Uint8Array) => createHash('sha256').update(content).digest('hex').slice(0, 16);

export const MISSING = 'missing';

export interface FileFacts {
  digest: string;
  /** The headers that change how the same bytes are read. */
  served?: string;
  /** It came, but the browser no longer has its bytes. */
  unreadable?: boolean;
  selectsByUrl?: boolean;
  hasClosedRoot?: boolean;
}

/** What is known of the files in a tab's cache, by URL. An entry goes when its file comes from the network again. */
export type KnownFiles = Map<string, Promise<FileFacts>>;

async function factsOf(response: Response): Promise<FileFacts> {
  if (response.status() >= 400) return { digest: MISSING };
  const body = await response.body().catch(() => undefined);
  if (!body) return { digest: MISSING, unreadable: true };
  const { 'content-type': type, 'content-language': language } = response.headers();
  const kind = response.request().resourceType();
  const text = kind === 'document' || kind === 'stylesheet' ? body.toString('latin1') : '';
  return {
    digest: hashOf(body),
    served: `${type} ${language}`,
    selectsByUrl: /\[\s*(href|src|action)\s*[\^*$~|]?=/.test(text),
    hasClosedRoot: /shadowrootmode\s*=\s*["']?closed/i.test(text),
  };
}

export class Resources {
  private readonly responses = new Map<string, Response>();
  private readonly finished = new Set<Request>();

  constructor(
    page: Page,
    private readonly known: KnownFiles,
  ) {
    page.on('response', (response) => {
      // A redirect's own URL stands for where it leads.
      for (let request: Request | null = response.request(); request; request = request.redirectedFrom()) {
        this.responses.set(request.url(), response);
      }
    });
    page.on('requestfinished', (request) => this.finished.add(request));
  }

  urlsOf(type: string): string[] {
    return [...this.responses].filter(([, response]) => response.request().resourceType() === type).map(([url]) => url);
  }

  async facts(url: string): Promise<FileFacts> {
    const response = this.responses.get(url.replace(/#.*/, ''));
    if (!response) return { digest: url.startsWith('http') ? MISSING : '' };
    if (!this.finished.has(response.request())) return { digest: MISSING };
    const facts = this.known.get(response.url()) ?? factsOf(response);
    this.known.set(response.url(), facts);
    return facts;
  }

  async digest(url: string): Promise<string> {
    return url.startsWith('data:') ? hashOf(url) : (await this.facts(url)).digest;
  }
}

/** Keeps `known` true to the cache. */
export function forgetRefetched(cdp: CDPSession, known: KnownFiles) {
  const fromMemory = new Set<string>();
  cdp.on('Network.requestServedFromCache', ({ requestId }) => fromMemory.add(requestId));
  cdp.on('Network.responseReceived', ({ requestId, response }) => {
    if (!fromMemory.delete(requestId) && !response.fromDiskCache) known.delete(response.url.replace(/#.*/, ''));
  });
}
