// Has the page itself ask for a file, so that `resolve`, `block` and the side's credentials apply hop by hop.
// The answer is taken on its way in, since the page may not read one from another origin.
import type { Protocol } from 'devtools-protocol';
import type { CDPSession, Frame } from 'playwright-core';
import { within } from '../deadline.ts';
import type { Tab } from '../tab.ts';

const MAX_BYTES = 30_000_000;
const MAX_REDIRECTS = 10;
const PATIENCE_MS = 20_000;

type Paused = Protocol.Fetch.RequestPausedEvent;
export type Download = Buffer | 'missing' | 'large' | 'unreachable';

async function bodyOf(cdp: CDPSession, { requestId, responseStatusCode = 0 }: Paused): Promise<Download> {
  if (!responseStatusCode) return 'unreachable';
  if (responseStatusCode >= 400) return [404, 410].includes(responseStatusCode) ? 'missing' : 'unreachable';
  const { stream: handle } = await cdp.send('Fetch.takeResponseBodyAsStream', { requestId });
  const parts: Buffer[] = [];
  for (let bytes = 0; bytes <= MAX_BYTES; bytes += parts.at(-1)?.length ?? 0) {
    const { data, base64Encoded, eof } = await cdp.send('IO.read', { handle, size: 1_000_000 });
    parts.push(Buffer.from(data, base64Encoded ? 'base64' : 'utf8'));
    if (eof) return Buffer.concat(parts);
  }
  return 'large';
}

/** A redirect gives where it leads. Each hop is asked for anew, as CORS would end a chain of them. */
async function answerOf(cdp: CDPSession, paused: Paused): Promise<Download | URL> {
  const { request, responseHeaders = [], responseStatusCode = 0 } = paused;
  const location = responseHeaders.find(({ name }) => /^location$/i.test(name))?.value;
  const isRedirect = location && responseStatusCode >= 300 && responseStatusCode < 400;
  return isRedirect ? new URL(location.replace(/#.*/, ''), request.url) : bodyOf(cdp, paused);
}

async function ask(tab: Tab, frame: Frame, url: string, patience: number): Promise<Download | URL> {
  // The tab's own session intercepts for the gate.
  const cdp = await tab.page.context().newCDPSession(tab.page);
  try {
    const answer = new Promise<Download | URL>((resolve, reject) =>
      cdp.on('Fetch.requestPaused', (paused) => {
        if (paused.request.url === url) answerOf(cdp, paused).then(resolve, reject);
        else cdp.send('Fetch.continueRequest', { requestId: paused.requestId }).catch(() => {});
      }),
    );
    await cdp.send('Fetch.enable', { patterns: [{ requestStage: 'Response' }] });
    const refused = tab.tryIn(frame, 'requestFile', url).then((): Download => 'unreachable');
    const first = within(patience, Promise.race([answer, refused]), () => new Error());
    return await first.catch((): Download => 'unreachable');
  } finally {
    await tab.tryIn(frame, 'dropFileRequest');
    await cdp.detach().catch(() => {});
  }
}

export async function download(tab: Tab, frame: Frame, url: string): Promise<Download> {
  if (url.startsWith('data:')) {
    const decoded = fetch(url).then(async (response) => Buffer.from(await response.arrayBuffer()));
    return decoded.catch(() => 'unreachable');
  }
  const deadline = Date.now() + Math.min(PATIENCE_MS, tab.options.timeout * 500);
  let answer: Download | URL = new URL(url);
  for (let hops = 0; answer instanceof URL; hops++) {
    if (!tab.cdp || !answer.protocol.startsWith('http') || hops > MAX_REDIRECTS) return 'unreachable';
    answer = await ask(tab, frame, answer.href, deadline - Date.now());
  }
  return answer;
}
