// How large a URL list may be. The limits are checked before the list is parsed.
import { type ListProblem, parseUrlList, type UrlList } from './url-list.ts';

export const MOST_LIST_BYTES = 30 * 1024 * 1024;
const MOST_LINES = 100_000;
const LONGEST_LINE = 50_000;

export const TOO_MANY_BYTES =
  'a list may have up to 30 MB. Remove the columns that hold no pages, or split it between runs.';

/** A list past a limit has no rows, and that one problem. */
export function parseWithinLimits(text: string): UrlList {
  const problem = excessOf(text);
  return problem ? { rows: [], problems: [problem] } : parseUrlList(text);
}

function excessOf(text: string): ListProblem | undefined {
  // A pipe has no size until it is read.
  if (text.length > MOST_LIST_BYTES) return { message: TOO_MANY_BYTES };
  const lines = text.trimEnd().split('\n', MOST_LINES + 1);
  if (lines.length > MOST_LINES) return { message: 'a list may have up to 100,000 lines. Split it between runs.' };
  const line = lines.findIndex(({ length }) => length > LONGEST_LINE) + 1;
  return line ? { line, message: 'a line may have up to 50,000 characters. Write one page a line.' } : undefined;
}
