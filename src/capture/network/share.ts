// `share`: keeps the answers that production's page gets, and gives them to the test page. It sends nothing itself.
import { STATUS_CODES } from 'node:http';
import type { Protocol } from 'devtools-protocol';
import type { CDPSession } from 'playwright-core';
import { matchesPath, parsePathPattern } from '../../config/values/path-pattern.ts';
import { say } from '../../messages/message.ts';
import type { PatternUse } from '../../model/patterns.ts';
import type { Remark } from '../../model/report.ts';
import type { Tab } from '../tab.ts';
import { type Answer, type Asked, answerOf, type SharedAnswers, type Slot } from './shared-answers.ts';

type Paused = Protocol.Fetch.RequestPausedEvent;

const MAX_NOTES = 20;
/** These do not end, so waiting for the body would hold the page up. */
const STREAM_TYPE = /event-stream|x-mixed-replace/;

const headerOf = ({ request }: Paused, name: string) =>
  Object.entries(request.headers).find(([each]) => each.toLowerCase() === name)?.[1];

const isPreflight = (paused: Paused) =>
  paused.request.method === 'OPTIONS' && headerOf(paused, 'access-control-request-method') === 'GET';

/** Production's own would name production's origin. */
const corsHeaders = (paused: Paused, { headers }: Answer) =>
  Object.entries({
    'access-control-allow-origin': headerOf(paused, 'origin') ?? '*',
    'access-control-allow-credentials': 'true',
    'access-control-allow-headers': headerOf(paused, 'access-control-request-headers'),
    'access-control-expose-headers': headers.map(({ name }) => name).join(', '),
  }).flatMap(([name, value]) => (value ? [{ name, value }] : []));

const framesIn = ({ frame, childFrames = [] }: Protocol.Page.FrameTree): Protocol.Page.Frame[] => [
  frame,
  ...childFrames.flatMap(framesIn),
];

export class Sharing {
  /** They stay up to date while the page is open. */
  readonly uses: PatternUse[];
  private readonly patterns: RegExp[];
  /** Production's requests under way, by id. */
  private readonly slots = new Map<string, Slot>();
  /** How often the test page has asked for each URL. */
  private readonly repeats = new Map<string, number>();
  private readonly unshared = new Set<string>();

  private constructor(
    private readonly tab: Tab,
    private readonly cdp: CDPSession,
    private readonly answers: SharedAnswers,
    written: string[],
  ) {
    this.patterns = written.map(parsePathPattern);
    this.uses = written.map((value) => ({ option: 'share', value: this.masked(value), matched: false }));
  }

  /** The tab must bypass its cache, and serve no other load. */
  static async start(tab: Tab, patterns: string[], answers: SharedAnswers): Promise<Sharing> {
    // A session has one set of patterns, and the gate uses the tab's.
    const cdp = await tab.page.context().newCDPSession(tab.page);
    const sharing = new Sharing(tab, cdp, answers, patterns);
    if (tab.side === 'production') answers.clear();
    const [{ frameTree }] = await Promise.all([cdp.send('Page.getFrameTree'), cdp.send('Fetch.enable')]);
    cdp.on('Fetch.requestPaused', (paused) =>
      sharing
        .resume(paused, frameTree.frame.id)
        .catch(() => cdp.send('Fetch.continueRequest', { requestId: paused.requestId }))
        .catch(() => {}),
    );
    return sharing;
  }

  notes(): Omit<Remark, 'side'>[] {
    const paths = [...this.unshared].sort().slice(0, MAX_NOTES);
    return paths.map((path) => ({ kind: 'no-match', message: say('note.not-shared', { path }) }));
  }

  private masked(text: string) {
    return this.tab.options.settings.secrets.mask(text);
  }

  private async resume(paused: Paused, mainFrameId: string) {
    const { requestId, request, redirectedRequestId = '' } = paused;
    if (paused.responseStatusCode || paused.responseErrorReason) return this.keep(paused);
    // Where a redirect leads is the answer to the first request.
    let slot = this.slots.get(redirectedRequestId);
    const use = this.uses[this.patterns.findIndex((pattern) => matchesPath(pattern, request.url))];
    if (!slot && use && (await this.isShareable(paused, mainFrameId))) {
      use.matched = true;
      const url = new URL(request.url);
      const asked = { url, isOwn: url.origin === new URL(this.tab.page.url()).origin };
      if (this.tab.side === 'test') return this.answer(paused, asked, use);
      if (!isPreflight(paused)) slot = this.answers.reserve(asked);
    }
    if (slot) this.slots.set(requestId, slot);
    return this.cdp.send('Fetch.continueRequest', { requestId, interceptResponse: !!slot });
  }

  /** A frame of another origin is someone else's page, and must not get the site's data. */
  private async isShareable(paused: Paused, mainFrameId: string): Promise<boolean> {
    const { request, frameId, resourceType } = paused;
    if ((request.method !== 'GET' && !isPreflight(paused)) || this.tab.gate.blocks(new URL(request.url))) return false;
    if (frameId === mainFrameId) return resourceType !== 'Document';
    const frames = framesIn((await this.cdp.send('Page.getFrameTree')).frameTree);
    const origin =
      resourceType === 'Document'
        ? new URL(request.url).origin
        : frames.find(({ id }) => id === frameId)?.securityOrigin;
    return origin === frames[0]?.securityOrigin;
  }

  private async keep({ requestId, responseStatusCode: status, responseHeaders: headers = [] }: Paused) {
    const slot = this.slots.get(requestId);
    const header = (wanted: string) => headers.find(({ name }) => name.toLowerCase() === wanted)?.value ?? '';
    const isRedirect = status && status >= 300 && status < 400 && header('location');
    if (slot && status && !isRedirect && !STREAM_TYPE.test(header('content-type'))) {
      const { body, base64Encoded } = await this.cdp.send('Fetch.getResponseBody', { requestId });
      slot.answer = answerOf(status, headers, base64Encoded ? body : Buffer.from(body).toString('base64'));
    }
    return this.cdp.send('Fetch.continueRequest', { requestId });
  }

  private answer(paused: Paused, asked: Asked, use: PatternUse) {
    const { requestId } = paused;
    const answers = this.answers.answersTo(asked);
    const repeats = this.repeats.get(asked.url.href) ?? 0;
    const answer = answers[repeats] ?? answers.at(-1);
    const path = this.masked(asked.url.pathname);
    if (!answer) {
      this.unshared.add(path);
      return this.cdp.send('Fetch.continueRequest', { requestId });
    }
    const cors = corsHeaders(paused, answer);
    if (isPreflight(paused))
      return this.cdp.send('Fetch.fulfillRequest', { requestId, responseCode: 204, responseHeaders: cors });
    this.repeats.set(asked.url.href, repeats + 1);
    use.shared = [...new Set([...(use.shared ?? []), path])];
    return this.cdp.send('Fetch.fulfillRequest', {
      requestId,
      responseCode: answer.status,
      // The browser refuses a status that it has no phrase for.
      responsePhrase: STATUS_CODES[answer.status] ?? 'Unknown',
      responseHeaders: [...answer.headers, ...cors],
      body: answer.body,
    });
  }
}
