// Fetches a page's document again as a new visitor would get it.
import type { Tab } from './tab.ts';

const DRAIN_MS = 1000;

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
  const counts = await tab.call('countServed', answer.url(), credentials, texts);
  await tab.traffic.drain(Date.now() + DRAIN_MS);
  return counts;
}
