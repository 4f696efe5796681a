// Ends a load at a stated size, before a huge or endless response can use up the machine's memory.
import { CaptureFailure } from '../failure.ts';
import type { Tab } from '../tab.ts';

const MEGABYTE = 1_000_000;
const LIMITS = { page: 30 * MEGABYTE, file: 100 * MEGABYTE };

export async function limitResponseSizes(tab: Tab) {
  const check = (type: string, url: string, bytes: number) => {
    const kind = /^document$/i.test(type) ? 'page' : 'file';
    // A video is never loaded whole.
    if (bytes <= LIMITS[kind] || /^media$/i.test(type)) return;
    const fix = kind === 'page' ? 'Check that it ends, or take it off the list.' : 'Keep it from loading with `block`.';
    const limit = `the limit of ${LIMITS[kind] / MEGABYTE} MB for a ${kind}`;
    tab.fail(
      new CaptureFailure(`${tab.side} sent too large a response: ${new URL(url).pathname} is past ${limit}. ${fix}`),
    );
  };
  tab.page.on('response', (response) => {
    const request = response.request();
    if (request.method() !== 'HEAD')
      check(request.resourceType(), response.url(), Number(response.headers()['content-length']) || 0);
  });

  const { cdp } = tab;
  if (!cdp) return;
  // Counts what has no stated length, after decompression.
  const arriving = new Map<string, { type: string; url: string; bytes: number }>();
  cdp.on('Network.responseReceived', ({ requestId, type, response }) => {
    arriving.set(requestId, { type, url: response.url, bytes: 0 });
  });
  cdp.on('Network.dataReceived', ({ requestId, dataLength }) => {
    const response = arriving.get(requestId);
    if (!response) return;
    response.bytes += dataLength;
    check(response.type, response.url, response.bytes);
  });
  for (const end of ['Network.loadingFinished', 'Network.loadingFailed'] as const) {
    cdp.on(end, ({ requestId }) => arriving.delete(requestId));
  }
  await cdp.send('Network.enable', { maxTotalBufferSize: 0, maxResourceBufferSize: 0, maxPostDataSize: 1 });
}
