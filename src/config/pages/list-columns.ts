// Decides from a table's titles and cells which column is production and which is test.

import { type Message, say } from '../../messages/message.ts';
import { quote } from '../values/address.ts';
import { looksLikeAddress } from './list-line.ts';

/** English titles match as whole words. Japanese has no spaces to go by. */
const words = (english: string, japanese: string) => new RegExp(`(?<![a-z])(?:${english})(?![a-z])|${japanese}`, 'i');

const ADDRESS = words('ur[li]s?|paths?|links?|address', 'パス|アドレス|リンク');
const PAGE = words('pages?', 'ページ');
const HEADER = words('prod(?:uction)?|test|staging', '本番|テスト');
const PRODUCTION = words('prod(?:uction)?|live', '本番');
const TEST = words('test|stag(?:e|ing)|stg|preview|dev', 'テスト|検証|ステージング|開発');
const OLD = words('old|before|current|existing|original|legacy|baseline', '旧|現行|現在|(?:変更|移行|改修|比較)[前元]');
const NEW = words('new|after|candidate|development|local(?:host)?|qa|uat', '新|ローカル|(?:変更|移行|改修|比較)[後先]');
const NEUTRAL = words('source|target|destination|from|to|reference|expected|actual|site|full|[ab]', 'サイト|環境|の');
const NOTE = /note|memo|comment|備考|メモ/i;
const CANONICAL_OR_IMAGE = words(
  'canonicals?|images?|img|thumb(?:nail)?s?|screenshots?|photos?|pictures?|(?:fav)?icons?|logos?',
  '正規|カノニカル|画像|サムネ|写真|スクリーンショット|アイキャッチ',
);
/** What a crawler reports about a page. These addresses are on production too. */
const CRAWLED = words('encoded|alternate|amp(?:html)?|hreflang|rel|referr?er|parent', 'エンコード|参照元|リンク元');
const REDIRECT = words('redirect(?:s|ed)?', 'リダイレクト|転送');
const ONLY_TEST = /^(?:test|staging|テスト|検証)[ _-]?(?:url)?$/i;
const IMAGE_FILE = /\.(?:png|jpe?g|gif|svg|webp|avif|ico)(?:[?#]|$)/i;
const NUMBER = /^[-+]?\d[\d.,]*(?:e[-+]?\d+)?$/i;
const MOST_NAMED = 6;

interface Column {
  index: number;
  written: string;
  /** With plain letters, and the words of `testUrl` apart. */
  title: string;
  filled: string[];
}

export interface Choice {
  /** Production's column, then test's if there is one. */
  indexes: number[];
  /** Why the choice is only a guess. */
  problem?: Message;
}

const has = (title: string, ...kinds: RegExp[]) => kinds.some((kind) => kind.test(title));
const plainTitle = (written: string) => written.normalize('NFKC').replace(/(?<=[a-z])(?=[A-Z])/g, ' ');

export const holdsColumnTitle = (line: string) => has(line.normalize('NFKC'), ADDRESS, PAGE, HEADER);

export function chooseColumns(titles: string[], rows: string[][]): Choice {
  const columns = titles
    .map((written, index) => {
      return { index, written, title: plainTitle(written), filled: rows.flatMap((cells) => cells[index] || []) };
    })
    .filter(holdsAddresses);
  const pages = columns.filter((column) => !isAboutPage(column, columns));
  const tests = preferring(
    pages.filter(({ title }) => TEST.test(title)),
    ({ filled }) => filled.length > 0,
  );
  const untested = (some: Column[]) => some.filter(({ title }) => !TEST.test(title));
  // A canonical column can still be the list of pages, where nothing else is.
  const others = untested(untested(pages).length > 0 ? pages : columns);

  let chosen: Column[] | undefined;
  if (tests.length === 0) chosen = others.length > 1 ? asPair(others) : others;
  else {
    const productions = preferring(
      preferring(others, ({ title }) => PRODUCTION.test(title)),
      ({ title }) => isPlain(title),
    );
    if (tests.length === 1 && productions.length <= 1) chosen = [...productions, ...tests];
  }
  if (chosen) return { indexes: chosen.map(({ index }) => index) };
  const rivals = [...others, ...tests].sort((a, b) => a.index - b.index);
  return { indexes: rivals.slice(0, 1).map(({ index }) => index), problem: ambiguity(rivals) };
}

const preferring = (columns: Column[], isBetter: (column: Column) => boolean) =>
  columns.some(isBetter) ? columns.filter(isBetter) : columns;

/** Under a title that promises addresses one is enough, so that the mistyped ones are reported. */
function holdsAddresses({ title, filled }: Column): boolean {
  if (filled.length > 0 && filled.every((cell) => NUMBER.test(cell) && !looksLikeAddress(cell))) return false;
  if (ONLY_TEST.test(title)) return true;
  if (NOTE.test(title) && !ADDRESS.test(title)) return false;
  const isPromised = has(title, ADDRESS, PRODUCTION, TEST) || (has(title, OLD, NEW) && isPlain(title));
  return isPromised ? filled.some(looksLikeAddress) : filled.filter(looksLikeAddress).length > filled.length / 2;
}

/** Its addresses describe the row's page, and are no page to compare. */
function isAboutPage(column: Column, all: Column[]): boolean {
  const holdsImages = ({ filled }: Column) => filled.length > 0 && filled.every((cell) => IMAGE_FILE.test(cell));
  if (CANONICAL_OR_IMAGE.test(column.title) || (holdsImages(column) && !all.every(holdsImages))) return true;
  if (has(column.title, PRODUCTION, TEST)) return false;
  // Beside an old URL, a redirect says where the page moves to.
  return CRAWLED.test(column.title) || (REDIRECT.test(column.title) && !all.some(({ title }) => OLD.test(title)));
}

const KNOWN_WORDS = new RegExp(
  [ADDRESS, PAGE, PRODUCTION, OLD, NEW, NEUTRAL].map(({ source }) => source).join('|'),
  'gi',
);

/** `New URL` and `Page 2` are, `Ticket URL` is not. */
const isPlain = (title: string) => /\p{L}/u.test(title) && !/\p{L}/u.test(title.replace(KNOWN_WORDS, ''));

/** Two columns that are both titled as pages, production's first. */
function asPair(columns: Column[]): Column[] | undefined {
  const [first, second, third] = columns;
  if (!first || !second || third) return undefined;
  if (!columns.every(({ title }) => has(title, ADDRESS, PAGE, PRODUCTION) || isPlain(title))) return undefined;
  const lateness = ({ title }: Column) => (has(title, PRODUCTION, OLD) ? -1 : Number(NEW.test(title)));
  // Beside a bare `URL`, a `Ticket URL` or a `Final URL` may be anything.
  const isUnclear = isPlain(first.title) !== isPlain(second.title) && columns.every((each) => lateness(each) === 0);
  return isUnclear ? undefined : columns.toSorted((a, b) => lateness(a) - lateness(b));
}

function ambiguity(columns: Column[]): Message {
  const names = columns
    .slice(0, MOST_NAMED)
    .map(({ written, index }) => (written ? quote(written) : say('list.untitled', { number: index + 1 })));
  return say('list.columns', { names: [...names, ...(columns.length > MOST_NAMED ? ['…'] : [])] });
}
