// How large a URL list may be. The limits are checked before the list is parsed.

import { say } from '../../messages/message.ts';
import { type ListProblem, parseUrlList, type UrlList } from './url-list.ts';

export const MOST_LIST_BYTES = 30 * 1024 * 1024;
const MOST_LINES = 100_000;
const LONGEST_LINE = 50_000;

/** A list past a limit has no rows, and that one problem. */
export function parseWithinLimits(text: string): UrlList {
  const problem = excessOf(text);
  return problem ? { rows: [], problems: [problem] } : parseUrlList(text);
}

function excessOf(text: string): ListProblem | undefined {
  // A pipe has no size until it is read.
  if (text.length > MOST_LIST_BYTES) return { message: say('list.too-large') };
  const lines = text.trimEnd().split('\n', MOST_LINES + 1);
  if (lines.length > MOST_LINES) return { message: say('list.too-long') };
  const line = lines.findIndex(({ length }) => length > LONGEST_LINE) + 1;
  return line ? { line, message: say('list.long-line') } : undefined;
}
