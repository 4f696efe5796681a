// The PDFs that a page embeds. A headless browser draws none of them, so they are compared as files.
import type { Frame } from 'playwright-core';
import type { Secrets } from '../../config/access/secrets.ts';
import type { Embed } from '../../in-page/read/embeds.ts';
import type { EmbeddedFile } from '../../model/recording.ts';
import { maskedUrl } from '../access/mask-data.ts';
import { hashOf } from '../resources.ts';
import type { Tab } from '../tab.ts';
import { pdfDigest } from './digest.ts';
import { download } from './download.ts';

const MAX_FILES = 10;
const PDF_TYPE = /^application\/(x-)?pdf\b/i;

function isPdf(tab: Tab, { url, type }: Embed): boolean {
  const answered = tab.resources.answerTo(url)?.headers()['content-type'] ?? '';
  const types = [type, answered, /^data:(.{0,30})/.exec(url)?.[1] ?? ''];
  // A viewer that is a page of its own is compared as a frame.
  const isViewer = /html/.test(answered) && tab.resources.answerTo(url)?.ok();
  return !isViewer && (types.some((each) => PDF_TYPE.test(each)) || /^http[^?]*\.pdf(\?|$)/i.test(url));
}

async function contentOf(tab: Tab, frame: Frame, url: string): Promise<Omit<EmbeddedFile, 'url'>> {
  const file = await download(tab, frame, url);
  if (typeof file === 'string') return { unread: file };
  const digest = pdfDigest(file);
  if (digest) return { digest };
  // Equal bytes are an equal document, but not if they are a login page in its place.
  return { unread: 'unreadable', digest: file.subarray(0, 1024).includes('%PDF-') ? hashOf(file) : undefined };
}

/** `inMainFrame` came with the page's summary. */
export async function embeddedPdfs(tab: Tab, inMainFrame: Embed[], secrets: Secrets) {
  const inFrames = tab.childFrames().map(async (frame) => ({ frame, embeds: await tab.tryIn(frame, 'readEmbeds') }));
  const found = new Map<string, Frame>();
  for (const { frame, embeds = [] } of [
    { frame: tab.page.mainFrame(), embeds: inMainFrame },
    ...(await Promise.all(inFrames)),
  ])
    for (const embed of embeds)
      if (isPdf(tab, embed) && !tab.gate.blocks(new URL(embed.url))) found.set(embed.url, frame);
  const files: EmbeddedFile[] = [];
  for (const [url, frame] of found) {
    const content = files.length < MAX_FILES ? await contentOf(tab, frame, url) : { unread: 'many' as const };
    files.push({ url: url.startsWith('http') ? maskedUrl(url.replace(/\?.*/, ''), secrets) : 'inline', ...content });
  }
  return files.length ? files : undefined;
}
