// Follows what a live page asks of the network.
import type { Request } from 'playwright-core';
import { isMainDocument } from '../network/gate.ts';
import type { Tab } from '../tab.ts';

const AWAITED = new Set(['document', 'script', 'stylesheet', 'fetch', 'xhr']);

export class Activity {
  /** Whether it has sent anything that could change data. */
  hasWritten = false;
  /** The request for the next document, until that document is there. */
  leaving?: Request;
  /** The request for a document, if the browser shows its own error page instead. */
  failed?: Request;
  private readonly open = new Set<Request>();
  private lastAt = Date.now();

  constructor({ page, gate, side }: Tab) {
    page.on('request', (request) => {
      if (isMainDocument(request, page)) [this.leaving, this.failed] = [request, undefined];
      if (gate.blocks(new URL(request.url()))) return;
      this.hasWritten ||= gate.isWrite(request) && request.resourceType() !== 'ping';
      if (!AWAITED.has(request.resourceType())) return;
      this.open.add(request);
      this.touch();
    });
    page.on('requestfinished', (request) => {
      if (request === this.leaving && request.existingResponse()?.status() === 204) this.leaving = undefined;
      this.end(request);
    });
    page.on('requestfailed', (request) => {
      const wasCancelled = /ABORTED|cancel/i.test(request.failure()?.errorText ?? '');
      if (request === this.leaving) [this.leaving, this.failed] = [undefined, wasCancelled ? undefined : request];
      this.end(request);
    });
    page.on('response', (response) => {
      const isArrival = response.request() === this.leaving && !response.headers().location;
      // The requests of the document before may never be heard of again.
      if (isArrival) for (const request of this.open) if (request !== this.leaving) this.open.delete(request);
    });
    page.on('domcontentloaded', () => {
      if (this.leaving?.existingResponse()) this.leaving = undefined;
    });
    // A development server talks on its socket all the time.
    if (side !== 'production') return;
    page.on('websocket', (socket) =>
      socket.on('framesent', () => {
        this.hasWritten = true;
      }),
    );
  }

  get isBusy(): boolean {
    return this.open.size > 0;
  }

  /** For how many milliseconds nothing has been under way. */
  get quietFor(): number {
    return this.isBusy ? 0 : Date.now() - this.lastAt;
  }

  touch() {
    this.lastAt = Date.now();
  }

  /** What has outlasted one wait is taken for a stream, and holds up no other. */
  stopWaiting() {
    this.open.clear();
  }

  private end(request: Request) {
    if (this.open.delete(request)) this.touch();
  }
}
