// Follows a tab's requests, to wait for those that will end and give up on those that will not.
import type { Page, Request, Response } from 'playwright-core';

const DATA_PATIENCE_MS = 10_000;
const ASSET_PATIENCE_MS = 20_000;
/** An answer of unknown length that is still going after this long is taken for a stream. */
const BODY_PATIENCE_MS = 4000;
const STREAM_PATIENCE_MS = 1000;
/** A request that comes back this slowly, again and again, is a long poll. */
const LONG_POLL_MS = 500;
const LONG_POLL_REPEATS = 2;

const NOT_AWAITED = new Set(['eventsource', 'websocket', 'media', 'ping', 'manifest', 'texttrack', 'cspreport']);
const STREAM_TYPE = /event-stream|ndjson|x-mixed-replace/;

interface Waiting {
  startedAt: number;
  giveUpAt: number;
}

/** The same endpoint, whatever counter or timestamp the URL carries. */
const endpointOf = (request: Request) =>
  `${request.url()} ${request.postData() ?? ''}`.replace(/([?&]\w+=)[\d.]+/g, '$1');

export class Traffic {
  /** Requests that we stopped waiting for and that have not ended since. */
  readonly abandoned = new Set<Request>();
  /** Counts up with every request, so that callers can tell whether any began. */
  begun = 0;
  private readonly waiting = new Map<Request, Waiting>();
  private readonly slowAnswers = new Map<string, number>();
  private wake = () => {};

  /** `endless` holds the endpoints that never ended on other pages of this run. */
  constructor(
    page: Page,
    private readonly endless: Set<string>,
  ) {
    page.on('request', (request) => this.begin(request));
    page.on('response', (response) => this.answer(response));
    page.on('requestfinished', (request) => this.end(request));
    page.on('requestfailed', (request) => this.end(request));
    page.on('framedetached', (frame) => this.forget((request) => request.frame() === frame));
    page.on('close', () => this.forget(() => true));
  }

  get open(): Request[] {
    return [...this.waiting.keys(), ...this.abandoned];
  }

  /** For when the document that made the requests is gone. */
  forget(matches: (request: Request) => boolean) {
    for (const request of this.open) if (matches(request)) this.end(request);
  }

  async drain(deadline: number) {
    for (;;) {
      const now = Date.now();
      for (const [request, { giveUpAt }] of this.waiting)
        if (Math.min(giveUpAt, deadline) <= now) this.abandon(request);
      if (!this.waiting.size) return;
      const next = Math.min(deadline, ...[...this.waiting.values()].map(({ giveUpAt }) => giveUpAt));
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, next - now);
        this.wake = () => {
          clearTimeout(timer);
          resolve();
        };
      });
    }
  }

  private begin(request: Request) {
    const type = request.resourceType();
    if (NOT_AWAITED.has(type) || !request.url().startsWith('http')) return;
    const endpoint = endpointOf(request);
    const isData = type === 'fetch' || type === 'xhr' || type === 'other';
    let patience = isData ? DATA_PATIENCE_MS : ASSET_PATIENCE_MS;
    if (this.endless.has(endpoint)) patience = STREAM_PATIENCE_MS;
    const retried = [...this.abandoned].some((other) => endpointOf(other) === endpoint);
    if (retried || (this.slowAnswers.get(endpoint) ?? 0) >= LONG_POLL_REPEATS) patience = 0;
    this.begun++;
    this.waiting.set(request, { startedAt: Date.now(), giveUpAt: Date.now() + patience });
  }

  private answer(response: Response) {
    const request = response.request();
    const waiting = this.waiting.get(request);
    if (!waiting || !['fetch', 'xhr', 'image'].includes(request.resourceType())) return;
    const headers = response.headers();
    const isStream = STREAM_TYPE.test(headers['content-type'] ?? '');
    if (!isStream && (headers['content-length'] || request.resourceType() === 'image')) return;
    waiting.giveUpAt = Math.min(waiting.giveUpAt, Date.now() + (isStream ? STREAM_PATIENCE_MS : BODY_PATIENCE_MS));
    this.wake();
  }

  private abandon(request: Request) {
    const waiting = this.waiting.get(request);
    if (waiting && Date.now() - waiting.startedAt >= BODY_PATIENCE_MS) this.endless.add(endpointOf(request));
    this.waiting.delete(request);
    this.abandoned.add(request);
  }

  private end(request: Request) {
    const waiting = this.waiting.get(request);
    if (waiting && Date.now() - waiting.startedAt > LONG_POLL_MS) {
      const endpoint = endpointOf(request);
      this.slowAnswers.set(endpoint, (this.slowAnswers.get(endpoint) ?? 0) + 1);
    }
    this.waiting.delete(request);
    this.abandoned.delete(request);
    if (!this.waiting.size) this.wake();
  }
}
