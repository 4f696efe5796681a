// Has a tab show a copy at the address of its original, so that it loads the same stylesheets, fonts and images.
import type { Request } from 'playwright-core';
import { say } from '../../messages/message.ts';
import { htmlOf } from '../../model/page-copy.ts';
import { CaptureFailure } from '../failure.ts';
import { portable } from '../incidents.ts';
import { isMainDocument } from '../network/gate.ts';
import { API_KEY, type Tab } from '../tab.ts';
import type { PageCopy } from './visit.ts';

export async function serveCopy(tab: Tab, copy: PageCopy) {
  const { page, gate } = tab;
  const body = htmlOf(copy.document, API_KEY);
  insistOnStylesheets(tab, copy);
  // A frame of another origin is loaded anew, with its scripts.
  await gate.stopWrites();
  await page.route('**', (route) =>
    (isMainDocument(route.request(), page)
      ? route.fulfill({ contentType: 'text/html; charset=utf-8', body })
      : route.fallback()
    ).catch(() => {}),
  );
}

/** Two copies without their styles would look the same. One that the page itself lacked is no loss. */
function insistOnStylesheets(tab: Tab, { notes }: PageCopy) {
  const { page, gate, side } = tab;
  const failed = (request: Request) => {
    const path = portable(request.url());
    const isOwn = request.resourceType() === 'stylesheet' && request.frame() === page.mainFrame();
    if (!isOwn || gate.blocks(new URL(request.url())) || notes.some(({ message }) => message.values?.path === path))
      return;
    tab.fail(new CaptureFailure(say('checkpoint.stylesheet', { side, path })));
  };
  page.on('response', (response) => response.status() >= 400 && failed(response.request()));
  page.on('requestfailed', (request) => /ABORTED/.test(request.failure()?.errorText ?? '') || failed(request));
}
