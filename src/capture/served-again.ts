// Fetches a page's document or stylesheet again as a new visitor would get it.
import { STEADY_REPEATS } from '../model/steady.ts';
import { hashOf } from './resources.ts';
import type { Tab } from './tab.ts';

const DRAIN_MS = 1000;
const MAX_SHEET_LENGTH = 10_000_000;

/** A cookie that the load has set could hold the server to the variant that it first chose. */
async function credentialsOfNewVisitor({ page, options }: Tab): Promise<RequestCredentials | undefined> {
  const seeded = options.credentials.cookies.map(({ cookie }) => `${cookie.name}=${cookie.value}`);
  if (!seeded.length) return 'omit';
  const held = await page.context().cookies(page.url());
  return held.every(({ name, value }) => seeded.includes(`${name}=${value}`)) ? 'include' : undefined;
}

export async function countServed(tab: Tab, texts: string[]): Promise<number[] | undefined> {
  const { answer } = tab;
  const credentials = await credentialsOfNewVisitor(tab);
  if (!credentials || answer?.request().method() !== 'GET' || answer.request().redirectedFrom()) return undefined;
  const count = () => tab.call('countServed', answer.url(), credentials, texts);
  const [counts, ...others] = await Promise.all(Array.from({ length: STEADY_REPEATS }, count));
  await tab.traffic.drain(Date.now() + DRAIN_MS);
  return others.every((each) => each?.join() === counts?.join()) ? counts : undefined;
}

/** Whether each stylesheet that came with this content does so once more. Nothing if it cannot be read, as from a CDN. */
export async function isSheetServedAgain(tab: Tab, digest: string): Promise<boolean | undefined> {
  const digests = await tab.bounded(tab.resources.digestsOf('stylesheet'));
  const own = [...digests.keys()].filter((url) => digests.get(url) === digest);
  const credentials = await credentialsOfNewVisitor(tab);
  if (!credentials || !own.length) return undefined;
  const request: RequestInit = { cache: 'no-store', credentials, headers: { accept: 'text/css,*/*;q=0.1' } };
  const texts = await Promise.all(own.map((url) => tab.call('fetchText', url, MAX_SHEET_LENGTH, request)));
  await tab.traffic.drain(Date.now() + DRAIN_MS);
  return texts.every(Boolean) ? texts.every((text) => hashOf(text) === digest) : undefined;
}
