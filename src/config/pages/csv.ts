// Splits delimited text into records.
import { CsvError, parse } from 'csv-parse/sync';

export interface CsvRecord {
  /** The lines of the text that it covers, as for `slice`. */
  start: number;
  end: number;
  cells: string[];
}

/** Text whose quotes do not pair was typed or pasted, so its quotes join no lines. */
export function csvRecords(text: string, delimiter: string): CsvRecord[] {
  try {
    const records = split(text, delimiter, '"');
    // The parser keeps the opening quote of a cell that was not properly closed.
    if (!records.some((cells) => cells.some((cell) => /^"[^"]*\n/.test(cell)))) return numbered(records);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
  }
  const lines = text.split('\n');
  if (lines.length === 1) return numbered(split(text, delimiter, false));
  return lines.map((line, start) => ({ start, end: start + 1, cells: csvCells(line, delimiter) }));
}

export const csvCells = (line: string, delimiter: string): string[] => csvRecords(line, delimiter)[0]?.cells ?? [];

const split = (text: string, delimiter: string, quote: string | false): string[][] =>
  parse(text, { delimiter, quote, record_delimiter: '\n', ltrim: true, relax_quotes: true, relax_column_count: true });

function numbered(records: string[][]): CsvRecord[] {
  let end = 0;
  return records.map((cells) => {
    const start = end;
    end += cells.join('').split('\n').length;
    return { start, end, cells: cells.map((cell) => cell.trim().replace(/^["'‘“](.*)["'’”]$/, '$1')) };
  });
}
