// Follows a tab's requests, to wait for those that will end and give up on those that will not.
import type { Page, Request, Response } from 'playwright-core';

const DATA_PATIENCE_MS = 10_000;
const ASSET_PATIENCE_MS = 20_000;
/** An answer of unknown length that is still going after this long is taken for a stream. */
const BODY_PATIENCE_MS = 4000;
/** For an endpoint that never ended on another page. */
const ENDLESS_PATIENCE_MS = 1000;
/** An endpoint that is asked again and again is a poll, and is waited for this long in all. */
const POLL_PATIENCE_MS = 3000;
/** The same where a small number in the URL changes, as it also does from one page of a list to the next. */
const SERIES_PATIENCE_MS = 12_000;
const POLL_REPEATS = 3;
/** The next request of a poll may be reported just before the end of the last. */
const OVERLAP_MS = 50;

const NOT_AWAITED = new Set(['eventsource', 'websocket', 'media', 'ping', 'manifest', 'texttrack', 'cspreport']);
const STREAM_TYPE = /event-stream|ndjson|x-mixed-replace/;

interface Waiting {
  startedAt: number;
  giveUpAt: number;
}

interface History {
  answers: number;
  waited: number;
  lastEnd: number;
}

/** The same endpoint, whatever timestamp or random number the request carries. */
const endpointOf = (request: Request) =>
  `${request.url()} ${request.postData() ?? ''}`.replace(/(?<=[?=:])(\d{10,}|0\.\d{6,})/g, '');
const seriesOf = (request: Request) => `series ${endpointOf(request).replace(/(?<=[?&]\w+=|":)\d+/g, '')}`;
const isData = (request: Request) => ['fetch', 'xhr', 'other'].includes(request.resourceType());

export class Traffic {
  /** Requests that we stopped waiting for and that have not ended since. */
  readonly abandoned = new Set<Request>();
  /** Counts up with every request, so that callers can tell whether any began. */
  begun = 0;
  private readonly waiting = new Map<Request, Waiting>();
  private readonly histories = new Map<string, History>();
  private scriptCame = false;
  private wake = () => {};

  /** `endless` holds the endpoints that never ended on other pages of this run. */
  constructor(
    page: Page,
    private readonly endless: Set<string>,
  ) {
    page.on('request', (request) => this.begin(request));
    page.on('response', (response) => this.answer(response));
    page.on('requestfinished', (request) => {
      // It was only slow.
      endless.delete(endpointOf(request));
      this.end(request);
    });
    page.on('requestfailed', (request) => this.end(request));
    page.on('framedetached', (frame) => this.forget((request) => request.frame() === frame));
    page.on('close', () => this.forget(() => true));
  }

  get open(): Request[] {
    return [...this.waiting.keys(), ...this.abandoned];
  }

  /** The URLs of the abandoned requests, as the page asked for them and as they were redirected. */
  get givenUp(): string[] {
    const urlsOf = (request: Request | null): string[] =>
      request ? [request.url(), ...urlsOf(request.redirectedFrom())] : [];
    return [...this.abandoned].flatMap(urlsOf);
  }

  /** Whether a script has come since this was last asked. */
  takeScriptCame(): boolean {
    const came = this.scriptCame;
    this.scriptCame = false;
    return came;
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
    let patience = isData(request) || type === 'image' ? DATA_PATIENCE_MS : ASSET_PATIENCE_MS;
    if (this.endless.has(endpoint)) patience = ENDLESS_PATIENCE_MS;
    const retried = [...this.abandoned].some((other) => endpointOf(other) === endpoint);
    const polled = this.hasHad(endpoint, POLL_PATIENCE_MS) || this.hasHad(seriesOf(request), SERIES_PATIENCE_MS);
    if (retried || polled) patience = 0;
    this.begun++;
    this.waiting.set(request, { startedAt: Date.now(), giveUpAt: Date.now() + patience });
  }

  private hasHad(key: string, patience: number): boolean {
    const { answers = 0, waited = 0 } = this.histories.get(key) ?? {};
    return answers >= POLL_REPEATS && waited >= patience;
  }

  /** Requests that run side by side count once. */
  private record(key: string, startedAt: number) {
    const { answers = 0, waited = 0, lastEnd = 0 } = this.histories.get(key) ?? {};
    const now = Date.now();
    this.histories.set(key, {
      answers: answers + (startedAt >= lastEnd - OVERLAP_MS ? 1 : 0),
      waited: waited + now - Math.max(startedAt, lastEnd),
      lastEnd: now,
    });
  }

  private answer(response: Response) {
    const request = response.request();
    const waiting = this.waiting.get(request);
    if (!waiting || !['fetch', 'xhr', 'image'].includes(request.resourceType())) return;
    const headers = response.headers();
    const isStream = STREAM_TYPE.test(headers['content-type'] ?? '');
    if (!isStream && (headers['content-length'] || request.resourceType() === 'image')) return;
    waiting.giveUpAt = Math.min(waiting.giveUpAt, Date.now() + BODY_PATIENCE_MS);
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
    if (waiting) for (const key of [endpointOf(request), seriesOf(request)]) this.record(key, waiting.startedAt);
    this.scriptCame ||= request.resourceType() === 'script';
    this.waiting.delete(request);
    this.abandoned.delete(request);
    if (!this.waiting.size) this.wake();
  }
}
