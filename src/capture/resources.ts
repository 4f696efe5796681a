// The files that a page loaded, named by their content, since a refactor renames files.
import { createHash } from 'node:crypto';
import type { Page, Response } from 'playwright-core';

export const hashOf = (content: string | Uint8Array) => createHash('sha256').update(content).digest('hex').slice(0, 16);

export const MISSING = 'missing';

export class Resources {
  private readonly responses = new Map<string, Response>();
  private readonly digests = new Map<Response, Promise<string>>();

  constructor(page: Page) {
    page.on('response', (response) => {
      // A redirect's own URL stands for where it leads.
      for (let request = response.request(), more = true; more; ) {
        this.responses.set(request.url(), response);
        const from = request.redirectedFrom();
        more = !!from;
        request = from ?? request;
      }
    });
  }

  urlsOf(type: string): string[] {
    return [...this.responses].filter(([, response]) => response.request().resourceType() === type).map(([url]) => url);
  }

  /** Nothing if the file failed, or is still arriving. */
  async body(url: string): Promise<Buffer | undefined> {
    const response = this.responses.get(url.replace(/#.*/, ''));
    if (!response?.ok() || response.request().timing().responseEnd < 0) return undefined;
    return response.body().catch(() => undefined);
  }

  digest(url: string): Promise<string> {
    if (url.startsWith('data:')) return Promise.resolve(hashOf(url));
    const response = this.responses.get(url.replace(/#.*/, ''));
    if (!response) return Promise.resolve(url.startsWith('http') ? MISSING : '');
    const digest = this.digests.get(response) ?? this.body(url).then((body) => (body ? hashOf(body) : MISSING));
    this.digests.set(response, digest);
    return digest;
  }
}
