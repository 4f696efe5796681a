// Two settled pages with the same fingerprint paint the same, and need neither reading nor a screenshot.
import type { Size } from '../model/geometry.ts';
import { hashOf } from './resources.ts';
import type { Tab } from './tab.ts';

export interface Fingerprint {
  digest: string;
  size: Size;
}

/** The files that a picture is made from. `other` is how a `<use>` loads its sprite. */
const PAINTED = ['stylesheet', 'font', 'image', 'other'];

/** Nothing when in doubt. */
export async function takeFingerprint(tab: Tab): Promise<Fingerprint | undefined> {
  const { resources, traffic, page } = tab;
  if (!tab.cdp || traffic.open.length) return undefined;
  const { origin } = new URL(page.url());
  const frames = await tab.callEverywhere('readFingerprint', origin);
  const [top] = frames;
  if (!top || frames.includes(undefined) || frames.length < page.frames().length) return undefined;

  const facts = (type: string) =>
    Promise.all(resources.urlsOf(type).map(async (url) => ({ url, ...(await resources.facts(url)) })));
  const [documents, ...painted] = await tab.bounded(Promise.all([facts('document'), ...PAINTED.map(facts)]));
  const files = painted.flat();
  // No script can see into a closed shadow root that came with the markup.
  if (
    [...documents, ...files].some(({ unreadable }) => unreadable) ||
    documents.some(({ hasClosedRoot }) => hasClosedRoot)
  )
    return undefined;
  // A selector such as a[href^="https://example.com"] tells the two sides' own links apart.
  const selectsByUrl = [...frames, ...files].some((each) => each?.selectsByUrl);
  const host = selectsByUrl && frames.some((frame) => frame?.namesOrigin) ? origin : '';
  const named = files.map(({ url, digest, served }) => `${url.replaceAll(origin, '')} ${digest} ${served}`).sort();
  const digest = hashOf(
    JSON.stringify([host, frames.map((frame) => frame?.digest), documents.map(({ served }) => served), named]),
  );
  return { digest, size: top.size };
}
