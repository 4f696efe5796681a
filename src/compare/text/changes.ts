// Tells the hunks of a diff the way a reviewer reads them.
import type { TextChange } from '../../model/report.ts';
import { type Hunk, isEmpty, type TextDiff } from './diff.ts';
import type { PageText } from './page-text.ts';
import type { Span } from './tokens.ts';

const CONTEXT_LENGTH = 30;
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

function contextOf(page: PageText, span: Span): TextChange['context'] {
  const line = page.linesAround(span);
  // A value on a line of its own is known by the lines before it.
  const standsAlone = line.end - line.start - (span.end - span.start) < 8;
  const start = Math.max(standsAlone ? 0 : line.start, span.start - CONTEXT_LENGTH);
  const end = Math.min(line.end, span.end + CONTEXT_LENGTH);
  const leading = page.spell({ start, end: span.start });
  const trailing = page.spell({ start: span.end, end });
  const cutsLeading = start > 0 && page.text[start - 1] !== '\n';
  return {
    leading: cutsLeading ? `…${leading.replace(/^(\w* ?|\p{Cs})/u, '')}` : leading,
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
      context: isEmpty(hunk.b) ? contextOf(a, hunk.a) : contextOf(b, hunk.b),
    },
  });
  const kindOf = (hunk: Hunk) => (isEmpty(hunk.a) ? 'added' : isEmpty(hunk.b) ? 'removed' : 'changed');
  return [
    ...joinRewordings(a, b, changed).map((hunk) => describe(hunk, kindOf(hunk))),
    ...moved.map((hunk) => describe(hunk, 'moved')),
  ].sort((x, y) => x.b.start - y.b.start || x.a.start - y.a.start);
}
