// Tells the hunks of a diff the way a reviewer reads them.
import type { TextChange } from '../../model/report.ts';
import { type Hunk, isEmpty, type TextDiff } from './diff.ts';
import { isBareValue } from './match-lines.ts';
import type { PageText } from './page-text.ts';
import type { Span } from './tokens.ts';

const CONTEXT_LENGTH = 30;
/** With fewer characters around it than this, a change is known by the line above. */
const MIN_OWN_CONTEXT = 8;
const MAX_LINES_TO_LABEL = 8;
/** Edits with no more than a small word or two between them are one rewording. */
const MAX_BRIDGE = 8;

export interface PlacedChange extends Hunk {
  change: TextChange;
}

function joinRewordings(a: PageText, b: PageText, hunks: Hunk[]): Hunk[] {
  const hasNumber = (hunk: Hunk) => /\p{N}/u.test(a.spell(hunk.a) + b.spell(hunk.b));
  const joined: Hunk[] = [];
  for (const hunk of hunks) {
    const last = joined.at(-1);
    const bridge = last ? a.text.slice(last.a.end, hunk.a.start) + b.text.slice(last.b.end, hunk.b.start) : '\n';
    // A Japanese character says as much as several letters.
    const isShort = Buffer.byteLength(bridge) <= 2 * MAX_BRIDGE && !/[\n\p{N}]/u.test(bridge);
    if (last && isShort && !hasNumber(last) && !hasNumber(hunk)) {
      joined[joined.length - 1] = {
        a: { start: last.a.start, end: hunk.a.end },
        b: { start: last.b.start, end: hunk.b.end },
      };
    } else joined.push(hunk);
  }
  return joined;
}

/** The nearest line above that has words of its own, such as a row's heading. */
function labelAbove(page: PageText, lineStart: number): string {
  let start = lineStart;
  for (let skipped = 0; start > 0 && skipped < MAX_LINES_TO_LABEL; skipped++) {
    const line = page.linesAround({ start: start - 1, end: start - 1 });
    const text = page.spell(line);
    const cut = skipped > 0 || text.length > CONTEXT_LENGTH;
    if (!isBareValue(text)) return `${[...text].slice(0, CONTEXT_LENGTH).join('')}${cut ? ' … ' : ' '}`;
    start = line.start;
  }
  return '';
}

function contextOf(page: PageText, span: Span, replaces: boolean): TextChange['context'] {
  const line = page.linesAround(span);
  const start = Math.max(line.start, span.start - CONTEXT_LENGTH);
  const end = Math.min(line.end, span.end + CONTEXT_LENGTH);
  const leading = page.spell({ start, end: span.start });
  const trailing = page.spell({ start: span.end, end });
  const label = replaces && (leading + trailing).length < MIN_OWN_CONTEXT ? labelAbove(page, line.start) : '';
  return {
    leading: start > line.start ? `…${leading.replace(/^(\p{Cs}|\w* ?)/u, '')}` : label + leading,
    trailing: end < line.end ? `${trailing.replace(/( ?\w*|\p{Cs})$/u, '')}…` : trailing,
  };
}

export function describeChanges(a: PageText, b: PageText, { changed, moved }: TextDiff): PlacedChange[] {
  const describe = (hunk: Hunk, kind: TextChange['kind']): PlacedChange => ({
    ...hunk,
    change: {
      kind,
      before: a.spell(hunk.a) || undefined,
      after: b.spell(hunk.b) || undefined,
      context: isEmpty(hunk.b) ? contextOf(a, hunk.a, false) : contextOf(b, hunk.b, kind === 'changed'),
    },
  });
  const kindOf = (hunk: Hunk) => (isEmpty(hunk.a) ? 'added' : isEmpty(hunk.b) ? 'removed' : 'changed');
  return [
    ...joinRewordings(a, b, changed).map((hunk) => describe(hunk, kindOf(hunk))),
    ...moved.map((hunk) => describe(hunk, 'moved')),
  ].sort((x, y) => x.b.start - y.b.start || x.a.start - y.a.start);
}
