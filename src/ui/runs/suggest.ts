// Fills in the form for a page that the bookmarklet brings.
import type { Order } from '../order.ts';
import type { Entry } from '../store/shelf.ts';
import type { RunRecord } from '../store/store.ts';

const siteOf = (url: string) => (URL.canParse(url) ? new URL(url).origin : undefined);

/**
 * Takes the options of the last run on the same site, whichever side of it one is looking at.
 * Another site's run lends nothing: its test site may hold a password.
 */
export function orderForPage(address: string, runs: Entry<RunRecord>[], blank: Order): { order: Order; from?: string } {
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) return { order: blank };
  const url = new URL(address);
  const path = url.pathname + url.search + url.hash;
  for (const { id, record } of runs) {
    const [production, test] = [siteOf(record?.first.production ?? ''), siteOf(record?.first.test ?? '')];
    if (!record || (url.origin !== production && url.origin !== test)) continue;
    // Where the list itself paired the sites, the field for the test site does not lead to the same one.
    const isPaired = record.order.urls.split(/[\s,;"]+/).some((cell) => siteOf(cell) === test);
    return { order: { ...record.order, urls: production + path, ...(isPaired && { test }) }, from: id };
  }
  url.hostname = url.hostname.replace(/(\..+)\.test$/, '$1');
  return { order: { ...blank, urls: url.href } };
}
