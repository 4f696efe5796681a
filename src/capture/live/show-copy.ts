// Has a tab show a copy at the address of its original, so that it loads the same stylesheets, fonts and images.
import { htmlOf } from '../../model/page-copy.ts';
import { isMainDocument } from '../network/gate.ts';
import { API_KEY, type Tab } from '../tab.ts';
import type { PageCopy } from './visit.ts';

export async function serveCopy({ page, gate }: Tab, copy: PageCopy) {
  const body = htmlOf(copy.document, API_KEY);
  // A frame of another origin is loaded anew, with its scripts.
  await gate.stopWrites();
  await page.route('**', (route) =>
    (isMainDocument(route.request(), page)
      ? route.fulfill({ contentType: 'text/html; charset=utf-8', body })
      : route.fallback()
    ).catch(() => {}),
  );
}
