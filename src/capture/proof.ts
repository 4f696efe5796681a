// Sums up a settled page, so that two with the same fingerprint need neither reading nor a screenshot.
import type { Size } from '../model/geometry.ts';
import { hashOf } from './resources.ts';
import type { Tab } from './tab.ts';

export interface Fingerprint {
  /** Of all but the content of `sheets`. */
  digest: string;
  /** The stylesheet files of the main frame, in the order of the cascade. */
  sheets: { url: string; digest: string }[];
  size: Size;
  hasText: boolean;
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

  const factsOf = (urls: string[]) => Promise.all(urls.map(async (url) => ({ url, ...(await resources.facts(url)) })));
  // With frames, each of which may use a sheet its own way, all sheets count byte for byte.
  const ownSheets = frames.length > 1 ? [] : top.sheets;
  const otherUrls = PAINTED.flatMap((type) => resources.urlsOf(type)).filter((url) => !ownSheets.includes(url));
  const [documents, sheets, others] = await tab.bounded(
    Promise.all([factsOf(resources.urlsOf('document')), factsOf(ownSheets), factsOf(otherUrls)]),
  );
  const all = [...documents, ...sheets, ...others];
  // No script can see into a closed shadow root that came with the markup.
  if (all.some(({ unreadable, hasClosedRoot }) => unreadable || hasClosedRoot)) return undefined;

  const relative = (url: string) => url.replaceAll(origin, '');
  const selectsByUrl = [...frames, ...all].some((each) => each?.selectsByUrl);
  const summary = [
    selectsByUrl && frames.some((frame) => frame?.namesOrigin) && origin,
    frames.map((frame) => [frame?.digest, frames.length > 1 && frame?.sheets.map(relative)]),
    documents.map(({ served }) => served),
    // A sheet's name may hold a hash, but its folder decides what its URLs mean.
    sheets.map(({ url, served }) => [relative(url).replace(/[^/]*(\?.*)?$/, ''), served]),
    others.map(({ url, digest, served }) => `${relative(url)} ${digest} ${served}`).sort(),
  ];
  return {
    digest: hashOf(JSON.stringify(summary)),
    sheets: sheets.map(({ url, digest }) => ({ url, digest })),
    size: top.size,
    hasText: top.hasText,
  };
}
