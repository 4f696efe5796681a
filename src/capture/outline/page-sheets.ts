// Gets a page's stylesheets from the run's memory, and from the page what that lacks.
import type { ListedSheet, ListedSheets } from '../../in-page/explore/sheet-list.ts';
import type { Tab } from '../tab.ts';
import { type ParsedRule, ParsedSheet } from './parsed-sheet.ts';

export class PageSheets {
  private texts?: Promise<Record<string, string>>;

  /** `digests` are those of the stylesheets that the page has loaded, by URL. */
  constructor(
    private readonly tab: Tab,
    private readonly listed: ListedSheets,
    private readonly digests: Map<string, string>,
  ) {}

  /** In the order of the list. */
  all(): Promise<ParsedSheet[]> {
    const { tab } = this;
    const isWhole = ({ unread }: ParsedSheet) => !unread.some((url) => tab.resources.answerTo(url)?.ok());
    return Promise.all(
      this.listed.sheets.map((sheet) => {
        const read = async () =>
          new ParsedSheet(await tab.call('readSheet', sheet.key, await this.foreignTexts(sheet)));
        const name = this.nameOf(sheet);
        return name ? tab.options.parsedSheets.get(name, read, isWhole) : read();
      }),
    );
  }

  /** Gives the rules their declarations, unless they are in a file that the browser no longer has. */
  async readBlocks(sheet: ListedSheet, rules: ParsedRule[]) {
    const unknown = [...new Set(rules)].filter(({ block }) => !block);
    if (!unknown.length) return;
    const places = unknown.map(({ path, nesting: { sheet, isForeign } }) => ({ path, sheet, isForeign }));
    const blocks = await this.tab.call('readBlocks', sheet.key, places, await this.foreignTexts(sheet));
    for (const [i, rule] of unknown.entries()) rule.block = blocks[i] ?? undefined;
  }

  /** All that its rules follow from. Nothing if that is not known. */
  private nameOf({ name, media, files, lengths, hasForeign }: ListedSheet): string | undefined {
    // What a sheet of another origin imports cannot be asked.
    const urls = hasForeign ? [...new Set([...files, ...this.digests.keys()])].sort() : files;
    const digests = urls.map((url) => this.digests.get(url));
    const isKnown = name && digests.every(Boolean);
    return isKnown ? JSON.stringify([this.listed.mode, name, media, lengths, urls, digests]) : undefined;
  }

  private async foreignTexts({ hasForeign }: ListedSheet): Promise<Record<string, string>> {
    const { resources, page } = this.tab;
    const read = async () => {
      const { origin } = new URL(page.url());
      const isOwn = (url = '') => url.startsWith(`${origin}/`);
      const urls = [...this.digests.keys()].filter((url) => !isOwn(url) || !isOwn(resources.answerTo(url)?.url()));
      const texts = await Promise.all(urls.map(async (url) => [url, await resources.text(url)] as const));
      return Object.fromEntries(texts.flatMap(([url, text]) => (text === undefined ? [] : [[url, text]])));
    };
    if (!hasForeign) return {};
    this.texts ??= this.tab.bounded(read());
    return this.texts;
  }
}
