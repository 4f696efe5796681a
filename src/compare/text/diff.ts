// Which spans of two pages' text are equal, changed or moved.
import type { Side } from '../../model/sides.ts';
import { gapsBetween, type Pairs } from '../sequence.ts';
import { matchLines } from './match-lines.ts';
import { matchTokens } from './match-tokens.ts';
import { haveSameNumbers } from './numbers.ts';
import type { Line, PageText } from './page-text.ts';
import { type Span, type Token, tokenise } from './tokens.ts';

/** A span of each text. An empty one marks the place of an insertion or a removal. */
export interface Hunk {
  a: Span;
  b: Span;
}

export interface TextDiff {
  /** In order. */
  equal: Hunk[];
  changed: Hunk[];
  moved: Hunk[];
}

export const spanOn = (side: Side, { a, b }: Hunk) => (side === 'production' ? a : b);

export const isEmpty = ({ start, end }: Span) => start >= end;

const spanOf = (parts: Span[], from: number, to: number, fallback: number): Span => {
  const place = parts[from]?.start ?? parts[from - 1]?.end ?? fallback;
  return from < to ? { start: place, end: parts[to - 1]?.end ?? place } : { start: place, end: place };
};

/** Cuts a stretch wherever corresponding lines start or end. */
function* cut(stretch: [number, number, number, number], cuts: Pairs): Generator<[number, number, number, number]> {
  const [, toA, , toB] = stretch;
  let [fromA, , fromB] = stretch;
  for (const [i, j] of [...cuts, [toA, toB] as const]) {
    if (i < fromA || i > toA || j < fromB || j > toB || (i === fromA && j === fromB)) continue;
    yield [fromA, i, fromB, j];
    [fromA, fromB] = [i, j];
  }
}

function diffLines(a: PageText, b: PageText, linesA: Line[], linesB: Line[], place: Hunk, diff: TextDiff) {
  const whole = (lines: Line[], fallback: number) => spanOf(lines, 0, lines.length, fallback);
  const all = { a: whole(linesA, place.a.start), b: whole(linesB, place.b.start) };
  const unbroken = (page: PageText, span: Span) => page.text.slice(span.start, span.end).replace(/[ \n]/g, '');
  const keys = (page: PageText, span: Span) => JSON.stringify(tokenise(page.text, span).map(({ key }) => key));
  const isOnlyBrokenOtherwise = () =>
    unbroken(a, all.a) === unbroken(b, all.b) &&
    haveSameNumbers(a.text.slice(all.a.start, all.a.end), b.text.slice(all.b.start, all.b.end));
  if (linesA.length !== linesB.length && (isOnlyBrokenOtherwise() || keys(a, all.a) === keys(b, all.b))) {
    return void diff.equal.push(all);
  }

  const [rowsA, rowsB] = [linesA.map((line) => tokenise(a.text, line)), linesB.map((line) => tokenise(b.text, line))];
  const [tokensA, tokensB] = [rowsA.flat(), rowsB.flat()];
  const { equal, cuts } = matchTokens(rowsA, rowsB);
  for (const [i, j] of equal) diff.equal.push({ a: tokensA[i] as Token, b: tokensB[j] as Token });
  for (const gap of gapsBetween(equal, tokensA.length, tokensB.length)) {
    for (const [fromA, toA, fromB, toB] of cut(gap, cuts)) {
      const hunk = { a: spanOf(tokensA, fromA, toA, place.a.start), b: spanOf(tokensB, fromB, toB, place.b.start) };
      // Words inserted at the end of a line belong to it, not to the next.
      for (const [side, page, tokens, from] of [['a', a, tokensA, fromA] as const, ['b', b, tokensB, fromB] as const]) {
        const [other, otherPage] = side === 'a' ? [hunk.b, b] : [hunk.a, a];
        const continuesLine = other.start > 0 && otherPage.text[other.start - 1] !== '\n';
        const end = tokens[from - 1]?.end;
        if (isEmpty(hunk[side]) && continuesLine && end !== undefined && page.text[hunk[side].start - 1] === '\n') {
          hunk[side] = { start: end, end };
        }
      }
      // Japanese has no word boundaries of its own, so a space that cuts it otherwise changes nothing.
      const respaced = unbroken(a, hunk.a) === unbroken(b, hunk.b) && !/[a-z\d]/i.test(unbroken(a, hunk.a));
      diff[respaced ? 'equal' : 'changed'].push(hunk);
    }
  }
}

export function diffText(a: PageText, b: PageText): TextDiff {
  const { kept, moved } = matchLines(a.lines, b.lines);
  const diff: TextDiff = { equal: [], changed: [], moved: [] };
  for (const [i, j] of kept) diff.equal.push({ a: a.lines[i] as Line, b: b.lines[j] as Line });
  for (const run of moved) {
    const [[firstA, firstB] = [0, 0], [lastA, lastB] = [0, 0]] = [run[0], run.at(-1)];
    diff.moved.push({ a: spanOf(a.lines, firstA, lastA + 1, 0), b: spanOf(b.lines, firstB, lastB + 1, 0) });
  }
  const [movedA, movedB] = [new Set(moved.flat().map(([i]) => i)), new Set(moved.flat().map(([, j]) => j))];
  for (const [fromA, toA, fromB, toB] of gapsBetween(kept, a.lines.length, b.lines.length)) {
    const linesA = a.lines.slice(fromA, toA).filter((_, i) => !movedA.has(fromA + i));
    const linesB = b.lines.slice(fromB, toB).filter((_, j) => !movedB.has(fromB + j));
    const place = { a: spanOf(a.lines, fromA, fromA, 0), b: spanOf(b.lines, fromB, fromB, 0) };
    if (linesA.length || linesB.length) diffLines(a, b, linesA, linesB, place, diff);
  }
  diff.equal.sort((x, y) => x.a.start - y.a.start);
  return diff;
}
