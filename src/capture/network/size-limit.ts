// Ends a load at a stated size, before a huge or endless response can use up the machine's memory.

import type { Page } from 'playwright-core';
import { say } from '../../messages/message.ts';
import type { Side } from '../../model/sides.ts';
import { CaptureFailure } from '../failure.ts';
import type { Session } from '../sessions.ts';

const MEGABYTE = 1_000_000;
const LIMITS = { page: 30 * MEGABYTE, file: 100 * MEGABYTE };

type Fail = (failure: CaptureFailure) => void;

function check(side: Side, { type, url, bytes }: { type: string; url: string; bytes: number }, fail: Fail) {
  const kind = /^document$/i.test(type) ? 'page' : 'file';
  // A video is never loaded whole.
  if (bytes <= LIMITS[kind] || /^media$/i.test(type)) return;
  const values = { side, path: new URL(url).pathname, megabytes: LIMITS[kind] / MEGABYTE };
  fail(new CaptureFailure(say(`failure.large-${kind}`, values)));
}

export function limitStatedSizes(page: Page, side: Side, fail: Fail) {
  page.on('response', (response) => {
    const request = response.request();
    const bytes = Number(response.headers()['content-length']) || 0;
    if (request.method() !== 'HEAD') check(side, { type: request.resourceType(), url: response.url(), bytes }, fail);
  });
}

/** Counts what has no stated length, after decompression. */
export function limitArrivingSizes(cdp: Session, side: Side, fail: Fail) {
  const arriving = new Map<string, { type: string; url: string; bytes: number }>();
  cdp.on('Network.responseReceived', ({ requestId, type, response }) => {
    arriving.set(requestId, { type, url: response.url, bytes: 0 });
  });
  cdp.on('Network.dataReceived', ({ requestId, dataLength }) => {
    const response = arriving.get(requestId);
    if (!response) return;
    response.bytes += dataLength;
    check(side, response, fail);
  });
  for (const end of ['Network.loadingFinished', 'Network.loadingFailed'] as const) {
    cdp.on(end, ({ requestId }) => arriving.delete(requestId));
  }
}
