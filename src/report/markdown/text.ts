// Makes untrusted text safe for GitHub's Markdown. Only a code span stops all of markup, HTML, links,
// mentions, issue references and emoji codes, so whatever could be one of those goes into one.
import { clip, oneLine } from '../plain-text.ts';

const shorten = (text: string, most: number) => clip(oneLine(text), most);

/** A code span for a table cell; outside a table its pipes would show a backslash. */
export function code(text: string, most = 120): string {
  // Parsers disagree on whether `\\|` ends a cell, so an invisible joiner keeps the page's backslash apart from ours.
  const content = shorten(text, most).replaceAll('\\|', '\\\u2060|').replaceAll('|', '\\|');
  if (!content.trim()) return '';
  const longestRun = Math.max(0, ...(content.match(/`+/g) ?? []).map((run) => run.length));
  const fence = '`'.repeat(longestRun + 1);
  const padding = longestRun ? ' ' : '';
  return fence + padding + content + padding + fence;
}

/** What was written for a cell, for a paragraph. */
export const outsideTable = (cell: string) => cell.replaceAll('\\|', '|');

/** Japanese may break anywhere, so a narrow column would stand a label on end. */
export const unbroken = (label: string) => label.replace(/(?<=\P{ASCII})(?=\P{ASCII})/gu, '\u2060');

const ASCII_RUN = /(?:`[^`]+`|[!-~])+/g;
const QUOTED_CODE = /^(\(?)`([^`]+)`([),.;:]*)$/;
const HARMLESS = /^[("']*[A-Za-z0-9,.'%/+-]*[)"',.;:?!]*$/;
const LINKED_BY_GITHUB = /www\.|gh-\d|cve-\d|[0-9a-f]{7}/i;

/** A sentence that reads as written. What it has in backticks stays code. */
export function prose(text: string, most = 400): string {
  return shorten(text, most).replace(ASCII_RUN, (run) => {
    const [, opening, quoted, closing] = QUOTED_CODE.exec(run) ?? [];
    if (quoted) return opening + code(quoted, most) + closing;
    return HARMLESS.test(run) && !LINKED_BY_GITHUB.test(run) ? run : code(run, most);
  });
}

/** `prose`, with each of `terms` as code where it stands apart, so that no two code spans touch. */
export function proseWithCode(text: string, terms: string[], most: number): string {
  // The longest first, or `0` would be taken for all of `0 auto`.
  const patterns = terms
    .filter((term) => term?.trim())
    .map(oneLine)
    .sort((a, b) => b.length - a.length)
    .map((term) => term.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  if (patterns.length === 0) return prose(text, most);
  return shorten(text, most)
    .split(new RegExp(`(?<=^| \\(?|[（、])(${patterns.join('|')})(?=\\)?[,;:]?(?: |$)|[）、（。])`))
    .map((part, index) => (index % 2 ? code(part, most) : prose(part, most)))
    .join('');
}

/** `label` is Markdown already. */
export function link(label: string, address: string): string {
  if (!URL.canParse(address)) return label;
  const url = new URL(address);
  if (!['http:', 'https:'].includes(url.protocol) || url.href.length > 500) return label;
  url.username = url.password = '';
  const encode = (character: string) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
  return `[${label}](${url.href.replace(/[()|\\`<>]/g, encode)})`;
}

/** Several lines, as a program printed them. */
export function codeBlock(text: string, most = 4000): string {
  return clip(text, most)
    .trim()
    .split(/\r\n?|\n/)
    .map((line) => `    ${oneLine(line)}`)
    .join('\n');
}
