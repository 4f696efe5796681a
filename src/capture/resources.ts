// The files that a page loaded, named by their content, since a refactor renames files.

import { createHash } from 'node:crypto';
import type { CDPSession, Page, Request, Response } from 'playwright-core';
import { SELECTS_BY_URL } from '../model/styles.ts';

export const hashOf = (content: string | Uint8Array) => createHash('sha256').update(content).digest('hex').slice(0, 16);

export const MISSING = 'missing';

export interface FileFacts {
  /** Empty if the bytes are not known. */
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
  if (response.status() >= 400) return { digest: MISSING };
  const body = await bodyOf(response, cdp);
  if (!body) return { digest: '', unreadable: true };
  const { 'content-type': type, 'content-language': language } = response.headers();
  const kind = response.request().resourceType();
  const text = kind === 'document' || kind === 'stylesheet' ? body.toString('latin1') : '';
  return {
    digest: hashOf(body),
    served: `${type} ${language}`,
    selectsByUrl: SELECTS_BY_URL.test(text),
    hasClosedRoot: /shadowrootmode\s*=\s*["']?closed/i.test(text),
  };
}

export class Resources {
  private readonly responses = new Map<string, Response>();
  private readonly finished = new Set<Request>();

  constructor(
    page: Page,
    private readonly cdp: CDPSession | undefined,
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
    const facts = this.known.get(response.url()) ?? factsOf(response, this.cdp);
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
    const isCached = fromMemory.delete(requestId) || response.fromDiskCache || response.status === 304;
    if (!isCached) known.delete(response.url.replace(/#.*/, ''));
  });
}
