// Reads one line of a URL list as people type it, with no header to say where its cells end.
import { narrow, startsWithHost } from '../values/address.ts';

const QUOTED_OR_BARE = /"((?:[^"]|"")*)"|'(\S*?)'(?=[\s,;]|$)|[“”„‘’「<]([^“”„‘’「」<>]*)[“”‘’」>]|([^\s,;，；、]\S*)/g;
const SEPARATOR = /[,;，；、]+/g;
/** A host and its port fit in this many characters. Looking no further keeps a line of many commas linear. */
const LOOKAHEAD = 270;
/** The third is only there to be refused. */
const MOST_CELLS = 3;

/** A spreadsheet puts a comment in quotes when it holds a comma. */
export const withoutComment = (text: string) =>
  /^\s*"?[#＃]/.test(text) ? '' : text.replace(/("[^"]*")|\s[#＃].*/g, (_, quoted = '') => quoted);

/** Generous on purpose: a mistyped URL must be reported, never passed over as a title. */
export function looksLikeAddress(cell: string): boolean {
  const narrowed = narrow(cell);
  return /^\/\S*$|:\/|^\S*\/\/|\{host\}/.test(narrowed) || startsWithHost(narrowed);
}

/** Cells apart by white space or quotes, or by a comma or semicolon that is not part of the URL. */
export function splitLine(content: string): string[] {
  const text = content.replace(/^\s*(?:[-*•]\s|・)/, '');
  const cells: string[] = [];
  QUOTED_OR_BARE.lastIndex = 0;
  while (cells.length < MOST_CELLS) {
    const match = QUOTED_OR_BARE.exec(text);
    if (!match) break;
    const [, double, single, curly, bare] = match;
    const cell = bare ? firstCellOf(bare) : (double?.replaceAll('""', '"') ?? single ?? curly ?? '').trim();
    if (bare) QUOTED_OR_BARE.lastIndex = match.index + cell.length;
    cells.push(...urlsIn(cell).filter(Boolean).slice(0, MOST_CELLS));
  }
  return cells;
}

/** A spreadsheet that holds both URLs in one cell puts one pair of quotes around them. */
function urlsIn(cell: string): string[] {
  return cell.split(/(?<!\s)[,;]?\s+(?=https?:\/\/)/).flatMap((part) => {
    const queryAt = part.search(/\?|$/);
    const urls = part.slice(0, queryAt).split(/[,;](?=https?:\/\/)/);
    return urls.with(-1, urls.at(-1) + part.slice(queryAt));
  });
}

/** Commas and semicolons also occur inside URLs: /map/35.6,139.7 and /a;jsessionid=1. */
function firstCellOf(word: string): string {
  const hostAt = /^[a-z]+:\/\//i.exec(word)?.[0].length ?? 0;
  const pathAt = hostAt + word.slice(hostAt).search(/[/?]|$/);
  const queryAt = word.search(/\?|$/);
  for (const { index, 0: separator } of word.matchAll(SEPARATOR)) {
    const after = word.slice(index + separator.length, index + separator.length + LOOKAHEAD);
    if (index < pathAt || startsCell(narrow(after), index > queryAt)) return word.slice(0, index);
  }
  return word;
}

function startsCell(text: string, isInQuery: boolean): boolean {
  if (/^(?:$|["'“]|[a-z]+:\/\/|\{host\}|localhost\b)/i.test(text)) return true;
  if (text.startsWith('/')) return !isInQuery;
  return (
    /^(?:[^/,;]*(?:\.\p{L}{2,}\/|:\d+(?:\/|$))|[^/,;]+\.(?:test|com|net|org|jp)$)/u.test(text) && startsWithHost(text)
  );
}
