// Reads a page's outline, with what only the browser's side knows: files of other origins, and each file's digest.
import type { Secrets } from '../config/access/secrets.ts';
import { type Outline, type OutlinedDeclaration, UNREADABLE } from '../model/exploring.ts';
import { maskedUrl } from './access/mask-data.ts';
import { hashOf } from './resources.ts';
import type { Tab } from './tab.ts';

async function foreignSheets({ resources, page }: Tab): Promise<Record<string, string>> {
  const { origin } = new URL(page.url());
  const isOwn = (url = '') => url.startsWith(`${origin}/`);
  const urls = resources.urlsOf('stylesheet').filter((url) => !isOwn(url) || !isOwn(resources.answerTo(url)?.url()));
  const texts = await Promise.all(urls.map(async (url) => [url, await resources.text(url)] as const));
  return Object.fromEntries(texts.flatMap(([url, text]) => (text === undefined ? [] : [[url, text]])));
}

export async function readOutline(tab: Tab, secrets: Secrets): Promise<Outline> {
  const { resources } = tab;
  const outline = await tab.call('readOutline', await tab.bounded(foreignSheets(tab)));
  const digestsOf = (type: string) =>
    tab.bounded(Promise.all(resources.urlsOf(type).map(async (url) => [url, await resources.digest(url)] as const)));
  const sheets = new Map(await digestsOf('stylesheet'));
  const { origin } = new URL(tab.page.url());
  const portable = ([property, value, ...rest]: OutlinedDeclaration): OutlinedDeclaration => {
    const sheet = value.startsWith(UNREADABLE) ? value.slice(1) : undefined;
    const own = sheet ? UNREADABLE + (sheets.get(sheet) || hashOf(sheet)) : value.replaceAll(origin, '');
    return [property, secrets.mask(own), ...rest];
  };
  const { asked, blocks, unread } = outline;
  const scripts = asked && (await digestsOf('script')).map(([, digest]) => digest).sort();
  return {
    ...outline,
    blocks: blocks.map((block) => block.map(portable)),
    asked: asked && { ...asked, code: hashOf(asked.code + scripts) },
    // A sheet that did not arrive has no rules to read.
    unread: unread
      .filter((each) => !URL.canParse(each) || (sheets.has(each) && resources.answerTo(each)?.ok()))
      .map((each) => maskedUrl(each, secrets)),
  };
}
