// Splits a URL list into the cells of each page. Whether the cells are good URLs is decided later.

import { type Message, say } from '../../messages/message.ts';
import { csvCells, csvRecords } from './csv.ts';
import { chooseColumns, holdsColumnTitle } from './list-columns.ts';
import { looksLikeAddress, splitLine, withoutComment } from './list-line.ts';

export interface ListRow {
  line: number;
  /** The production URL, then the test URL if there is one. Anything more is a mistake. */
  cells: string[];
}

export interface Line {
  line: number;
  content: string;
}

export interface ListProblem {
  line?: number;
  message: Message;
}

export interface UrlList {
  rows: ListRow[];
  /** The lines that were taken for a title, and the header below them. */
  passedOver?: { title: Line[]; header: Line };
  /** With any of these, the rows are only a guess. */
  problems: ListProblem[];
}

export function parseUrlList(text: string): UrlList {
  const written = text
    // In "#,URL", the # is the title of a column of row numbers.
    .replace(/^#([,;][^/\n]*\n)/, (first, titles) => (holdsColumnTitle(titles) ? `No${titles}` : first))
    .split('\n');
  const lines = written.map((whole, index) => ({ line: index + 1, content: withoutComment(whole) })).filter(isFilled);

  const firstPage = lines.findIndex(hasAddress);
  const headerAt = (firstPage < 0 ? lines : lines.slice(0, firstPage)).findLastIndex(isHeader);
  const header = lines[headerAt];
  const body = lines.slice(headerAt + 1);
  const passedOver = header && headerAt > 0 ? { title: lines.slice(0, headerAt), header } : undefined;
  const delimiter = header && delimiterOf(header, body[0]);
  if (delimiter) return { ...readTable(header, written.slice(header.line), delimiter), passedOver };
  return { rows: body.map(({ line, content }) => ({ line, cells: splitLine(content) })), passedOver, problems: [] };
}

const isFilled = ({ content }: Line) => !/^(?:[\s,;"]*|"?sep=."?\s*)$/.test(content);

const hasAddress = (line: Line) =>
  line.content.split(/[\s,;"']+/).some((word) => word !== '/' && looksLikeAddress(word)) ||
  (/(?<![^\s,;"'])\/(?![^\s,;"'])/.test(line.content) && !isHeader(line));

/** `pages/about` holds a title's word too, but is a page that lacks its first slash. */
const isHeader = ({ content }: Line) =>
  holdsColumnTitle(content) && (/[\s,;]/.test(content.trim()) || !/[/.]/.test(content));

/** A title such as "Size, bytes" holds a delimiter too, so the first row has a say. */
function delimiterOf(header: Line, first?: Line): string | undefined {
  const width = (line: Line | undefined, delimiter: string) => csvCells(line?.content ?? '', delimiter).length;
  const splits = (delimiter: string) => width(header, delimiter) > 1;
  const fits = (delimiter: string) => splits(delimiter) && width(first, delimiter) === width(header, delimiter);
  return ['\t', ';', ','].find(fits) ?? ['\t', ',', ';'].find(splits);
}

/** Under a header, the columns of pages are read and the others (names, notes) are left alone. */
function readTable(header: Line, below: string[], delimiter: string): UrlList {
  const titles = csvCells(header.content, delimiter);
  const records = csvRecords(below.join('\n'), delimiter).flatMap(({ start, end, cells }) => {
    const whole = below.slice(start, end).join(' ');
    const line = { line: header.line + start + 1, content: withoutComment(whole) };
    if (!isFilled(line)) return [];
    if (line.content === whole) return { ...line, cells };
    const beforeComment = csvCells(line.content, delimiter);
    // In a name such as "Plan #2", the # starts no comment: the row's other cells follow it.
    const isComment = beforeComment.length >= titles.length || looksLikeAddress(beforeComment.at(-1) ?? '');
    return { ...line, cells: isComment ? beforeComment : cells.map((cell) => withoutComment(cell).trim()) };
  });
  const overflows = (cells: string[]) => cells.slice(titles.length).some(Boolean);
  const fits = (cells: string[]) => cells.length > 1 && !overflows(cells);
  const { indexes, problem } = chooseColumns(titles, records.map(({ cells }) => cells).filter(fits));
  const problems: ListProblem[] = problem ? [{ line: header.line, message: problem }] : [];
  // Only where every column is a page can a row be split without the header.
  const hasOtherColumns = titles.filter(Boolean).length > (indexes.length || 2);

  const rows = records.map(({ line, content, cells }) => {
    if (hasOtherColumns && overflows(cells)) {
      problems.push({
        line,
        message: say('list.extra-cells'),
      });
    }
    if (!fits(cells) || indexes.length === 0) return { line, cells: splitLine(content) };
    const [first = '', ...rest] = indexes.map((index) => cells[index] ?? '');
    return { line, cells: [first, ...rest.filter(Boolean)] };
  });
  return { rows, problems };
}
