// Splits delimited text into records.
import { CsvError, type Options, parse } from 'csv-parse/sync';

export interface CsvRecord {
  /** The lines of the text that it covers, as for `slice`. */
  start: number;
  end: number;
  cells: string[];
}

/** Text whose quotes do not pair was typed or pasted, so an open quote must not swallow the cells after it. */
export function csvRecords(text: string, delimiter: string): CsvRecord[] {
  const records = split(text, { delimiter }) ?? withStrayQuotes(text, delimiter);
  if (records) return numbered(records);
  if (!text.includes('\n')) return numbered(split(text, { delimiter, quote: false }) ?? []);
  return text.split('\n').map((line, start) => ({ start, end: start + 1, cells: csvCells(line, delimiter) }));
}

export const csvCells = (line: string, delimiter: string): string[] => csvRecords(line, delimiter)[0]?.cells ?? [];

function split(text: string, options: Options): string[][] | undefined {
  try {
    return parse(text, { ...options, record_delimiter: '\n', ltrim: true, relax_column_count: true });
  } catch (error) {
    if (error instanceof CsvError) return undefined;
    throw error;
  }
}

/** As in `5" wide` or `"Sale" banner`. The parser leaves such a cell its quotes. */
function withStrayQuotes(text: string, delimiter: string): string[][] | undefined {
  const records = split(text, { delimiter, relax_quotes: true });
  const hasRunOn = (cell: string) =>
    cell.startsWith('"') && (cell.includes(delimiter) || cell.includes('\n')) && !/^"[^"]*"\s*(?:#.*)?$/.test(cell);
  return records?.some((cells) => cells.some(hasRunOn)) ? undefined : records;
}

function numbered(records: string[][]): CsvRecord[] {
  let end = 0;
  return records.map((cells) => {
    const start = end;
    end += cells.join('').split('\n').length;
    return { start, end, cells: cells.map((cell) => cell.trim().replace(/^["'‘“](.*)["'’”]$/, '$1')) };
  });
}
