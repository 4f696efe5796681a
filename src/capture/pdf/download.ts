// Has the page itself ask for a file, so that `resolve`, `block` and the side's credentials apply hop by hop.
// The answer is taken on its way in, since the page may not read one from another origin.
import type { Protocol } from 'devtools-protocol';
import type { CDPSession, Frame } from 'playwright-core';
import { within } from '../deadline.ts';
import type { Tab } from '../tab.ts';

const MAX_BYTES = 30_000_000;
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

function answerTo(cdp: CDPSession, url: string): Promise<Download> {
  let awaited = url;
  return new Promise((resolve) => {
    const take = async (paused: Paused) => {
      const { requestId, request, responseHeaders = [], responseStatusCode = 0 } = paused;
      const location = responseHeaders.find(({ name }) => /^location$/i.test(name))?.value;
      const isOurs = request.url === awaited;
      const leadsOn = isOurs && location && responseStatusCode >= 300 && responseStatusCode < 400;
      if (leadsOn) awaited = new URL(location, awaited).href.replace(/#.*/, '');
      if (leadsOn || !isOurs) return cdp.send('Fetch.continueRequest', { requestId });
      const body = await bodyOf(cdp, paused);
      resolve(body);
      return cdp.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' });
    };
    cdp.on('Fetch.requestPaused', (paused) => take(paused).catch(() => resolve('unreachable')));
  });
}

export async function download(tab: Tab, frame: Frame, url: string): Promise<Download> {
  if (url.startsWith('data:')) {
    const decoded = fetch(url).then(async (response) => Buffer.from(await response.arrayBuffer()));
    return decoded.catch(() => 'unreachable');
  }
  if (!tab.cdp || !url.startsWith('http')) return 'unreachable';
  // The tab's own session intercepts for the gate.
  const cdp = await tab.page.context().newCDPSession(tab.page);
  try {
    const answer = answerTo(cdp, url);
    await cdp.send('Fetch.enable', { patterns: [{ requestStage: 'Response' }] });
    const asked = tab.tryIn(frame, 'requestFile', url).then((): Download => 'unreachable');
    const patience = Math.min(PATIENCE_MS, tab.options.timeout * 500);
    const download = await within(patience, Promise.race([answer, asked]), () => new Error()).catch(() => undefined);
    await tab.tryIn(frame, 'dropFileRequest');
    return download ?? 'unreachable';
  } finally {
    await cdp.detach().catch(() => {});
  }
}
