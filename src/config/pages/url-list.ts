// Splits a URL list into the cells of each page. Whether the cells are good URLs is decided later.
import { narrow, startsWithHost } from '../values/address.ts';

export interface ListRow {
  line: number;
  /** The production URL, then the test URL if there is one. Anything more is a mistake. */
  cells: string[];
}

interface Line {
  line: number;
  content: string;
  /** The line with its comment. */
  whole?: string;
}

const COLUMN_TITLE =
  /(?<![a-z])(?:ur[li]s?|prod(?:uction)?|test|staging|pages?|paths?|links?|address)(?![a-z])|本番|テスト|ページ|パス|アドレス|リンク/i;
const TEST_TITLE = /(?<![a-z])(?:test|stag(?:e|ing)|stg|preview|dev)(?![a-z])|テスト|検証|ステージング|開発/i;
const PRODUCTION_TITLE = /(?<![a-z])(?:prod(?:uction)?|live)(?![a-z])|本番/i;
const QUOTED_OR_BARE = /"((?:[^"]|"")*)"|'(\S*?)'(?=[\s,;]|$)|[“”„‘’「<]([^“”‘’」>]*)[“”‘’」>]|([^\s,;，；、]\S*)/g;
/** A spreadsheet that holds both URLs in one cell puts one pair of quotes around them. */
const WHOLE_LINE_GAP = /(?:[,;]?\s+|(?<!\?.*)[,;])(?=https?:\/\/)/;
const SEPARATOR = /[,;，；、]+/g;

export function parseUrlList(content: string): ListRow[] {
  const lines = content
    // In "#,URL", the # is the title of a column of row numbers.
    .replace(/^#([,;][^/\n]*\n)/, (first, titles) => (COLUMN_TITLE.test(titles) ? `No${titles}` : first))
    .split('\n')
    .map((text, index) => ({ line: index + 1, content: withoutComment(text), whole: text }))
    .filter((line) => !/^(?:[\s,;"]*|"?sep=."?\s*)$/.test(line.content));

  const firstPage = lines.findIndex((line) => hasAddress(line.content));
  const headerAt = (firstPage < 0 ? lines : lines.slice(0, firstPage)).findLastIndex(isHeader);
  const body = lines.slice(headerAt + 1);
  const header = lines[headerAt]?.content ?? '';
  const delimiter = ['\t', ',', ';'].find((candidate) => splitRecord(header, candidate).length > 1);
  if (delimiter) return readTable(splitRecord(header, delimiter), body, delimiter);
  return body.map(({ line, content }) => ({ line, cells: splitLine(content) }));
}

/** A spreadsheet puts a comment in quotes when it holds a comma. */
const withoutComment = (text: string) =>
  /^\s*"?[#＃]/.test(text) ? '' : text.replace(/("[^"]*")|\s[#＃].*/g, (_, quoted = '') => quoted);

/** Generous on purpose: a mistyped URL must be reported, never passed over as a title. */
const looksLikeAddress = (cell: string) =>
  /^\/\S*$|:\/|^\S*\/\/|\{host\}/.test(narrow(cell)) || startsWithHost(narrow(cell));

const hasAddress = (content: string) =>
  content.split(/[\s,;"']+/).some((word) => looksLikeAddress(word) && (word !== '/' || !isHeader({ content })));

/** `pages/about` holds a title's word too, but is a page that lacks its first slash. */
const isHeader = ({ content }: Pick<Line, 'content'>) =>
  COLUMN_TITLE.test(content.normalize('NFKC')) && !/^[^\s,;]*[/.][^\s,;]*$/.test(content.trim());

/** Cells apart by white space or quotes, or by a comma or semicolon that is not part of the URL. */
export function splitLine(content: string): string[] {
  const withoutBullet = content.replace(/^\s*(?:[-*•]\s|・)/, '');
  return [...withoutBullet.matchAll(QUOTED_OR_BARE)]
    .flatMap(([, double, single, curly, bare]) =>
      bare ? splitWord(bare) : [(double?.replaceAll('""', '"') ?? single ?? curly ?? '').trim()],
    )
    .flatMap((cell) => cell.split(WHOLE_LINE_GAP))
    .filter(Boolean);
}

function splitWord(word: string): string[] {
  for (const { index, 0: separator } of word.matchAll(SEPARATOR)) {
    const [before, after] = [word.slice(0, index), word.slice(index + separator.length)];
    if (startsAnotherCell(before, narrow(after))) return [before, ...splitLine(after)];
  }
  return [word];
}

/** Commas and semicolons also occur inside URLs: /map/35.6,139.7 and /a;jsessionid=1. */
function startsAnotherCell(before: string, after: string): boolean {
  if (/^(?:$|["'“]|[a-z]+:\/\/|\{host\}|localhost\b)/i.test(after)) return true;
  if (!/[/?]/.test(before.replace(/^[a-z]+:\/\//i, ''))) return true;
  if (after.startsWith('/')) return !before.includes('?');
  return (
    startsWithHost(after) && /^(?:[^/,;]*(?:\.\p{L}{2,}\/|:\d+(?:\/|$))|[^/,;]+\.(?:test|com|net|org|jp)$)/u.test(after)
  );
}

/** Under a header, the columns that hold addresses are read and the others (names, notes) are left alone. */
function readTable(titles: string[], body: Line[], delimiter: string): ListRow[] {
  const records = joinQuotedLines(body).map((line) => ({ ...line, cells: cellsOf(line, titles.length, delimiter) }));
  const fits = ({ cells }: { cells: string[] }) => cells.length > 1 && !cells.slice(titles.length).some(Boolean);
  const columns = titles
    .map((title, index) => ({ title: title.normalize('NFKC'), index }))
    .filter(({ title, index }) => {
      const filled = records.filter(fits).flatMap(({ cells }) => cells[index] || []);
      const addresses = filled.filter(looksLikeAddress).length;
      if (/^(?:test|staging|テスト|検証)[ _-]?(?:url)?$/i.test(title)) return true;
      const isNamed = COLUMN_TITLE.test(title) || TEST_TITLE.test(title) || PRODUCTION_TITLE.test(title);
      return isNamed ? addresses > 0 : addresses > filled.length / 2 && !/note|memo|comment|備考|メモ/i.test(title);
    });
  const test = columns.find(({ title }) => TEST_TITLE.test(title));
  const production = columns.find((column) => column !== test && PRODUCTION_TITLE.test(column.title));
  const others = columns.filter((column) => column !== test);
  const chosen = production && test ? [production, test] : [...others, ...(test ? [test] : [])];

  return records.map((record) => {
    if (!fits(record) || chosen.length === 0) return { line: record.line, cells: splitLine(record.content) };
    const [first = '', ...rest] = chosen.map(({ index }) => record.cells[index] ?? '');
    return { line: record.line, cells: [first, ...rest.filter(Boolean)] };
  });
}

/** In a name such as "Plan #2", the # starts no comment: the row's other cells follow it. */
function cellsOf({ content, whole = content }: Line, columns: number, delimiter: string): string[] {
  const cells = splitRecord(content, delimiter);
  if (cells.length >= columns || looksLikeAddress(cells.at(-1) ?? '')) return cells;
  return splitRecord(whole, delimiter).map((cell) => withoutComment(cell).trim());
}

/** A quoted cell, such as a note, can run over several lines. */
function joinQuotedLines(lines: Line[]): Line[] {
  const joined: Line[] = [];
  let start = 0;
  let isOpen = false;
  for (const [index, { line, content, whole }] of lines.entries()) {
    const togglesQuote = content.split('"').length % 2 === 0;
    if (isOpen && togglesQuote && /^(?:[^"]|"")*"(?:[\t,;]|$)/.test(content)) {
      const [first, ...rest] = joined.splice(joined.length - (index - start));
      joined.push({
        line: first?.line ?? line,
        content: [first, ...rest, { content }].map((l) => l?.content).join(' '),
      });
      isOpen = false;
      continue;
    }
    if (togglesQuote) [isOpen, start] = [/(?:^|[\t,;])"(?:[^"]|"")*$/.test(content), index];
    joined.push({ line, content, whole });
  }
  return joined;
}

function splitRecord(content: string, delimiter: string): string[] {
  const cell = new RegExp(`(?:^|${delimiter})(?: *"((?:[^"]|"")*)" *(?=${delimiter}|$)|([^${delimiter}]*))`, 'g');
  // The space keeps an empty first cell from swallowing the delimiter after it.
  return [...` ${content}`.matchAll(cell)].map(([, quoted, bare = '']) =>
    (quoted?.replaceAll('""', '"') ?? bare).trim().replace(/^['‘“](.*)['’”]$/, '$1'),
  );
}
