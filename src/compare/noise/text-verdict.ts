// Splits a difference in text into the tokens that vary from load to load and those that do not.
import { type Both, both, otherSide, SIDES, type Side } from '../../model/sides.ts';
import { type Hunk, spanOn } from '../text/diff.ts';
import type { PageText } from '../text/page-text.ts';
import { type Span, type Token, tokenise } from '../text/tokens.ts';
import { type Alternative, wordCount } from './text-variation.ts';

/** What reloads have shown of one side's text, asked in the offsets that it has now. */
export interface TextRecord {
  page: PageText;
  isReplaced(token: Token): boolean;
  absences(token: Token): number;
  alternativesAt(span: Span): Alternative[];
  /** Whether its lines had more words, or fewer, in some load. */
  isResized(span: Span): boolean;
}

export interface TextVerdict {
  /** The parts that are noise. */
  noise: Hunk[];
  /** Nothing else is left. */
  whole: boolean;
}

const NONE: TextVerdict = { noise: [], whole: false };

/** A time that became "NaN" or "undefined" is no other time. */
const areAlike = (varying: Token[], steady: Token[]) =>
  !varying.every(({ key }) => /^\W*\d/.test(key)) || steady.some(({ key }) => /\d/.test(key));

function stretches(tokens: Token[], varying: Set<Token>): Span[] {
  const spans: Span[] = [];
  for (const [i, token] of tokens.entries()) {
    const last = spans.at(-1);
    if (varying.has(token) && last && varying.has(tokens[i - 1] as Token)) last.end = token.end;
    else if (varying.has(token)) spans.push({ start: token.start, end: token.end });
  }
  return spans;
}

/** Whether a hyphen of a UUID is a token depends on the digits around it, so it varies with them. */
function varyingAmong(tokens: Token[], record: TextRecord): Set<Token> {
  const varies = (token?: Token): token is Token => !!token && record.isReplaced(token);
  const joins = ({ key, start, end }: Token, before?: Token, after?: Token) =>
    key === '-' && varies(before) && varies(after) && before.end === start && after.start === end;
  return new Set(tokens.filter((token, i) => joins(token, tokens[i - 1], tokens[i + 1]) || varies(token)));
}

/** Whether the side showed these very tokens in that place on some load. */
function hasShown(record: TextRecord, span: Span, tokens: Token[]): boolean {
  const shown = new Set(record.alternativesAt(span).flatMap(({ keys }) => keys));
  return tokens.every(({ key }) => shown.has(key));
}

/** For text that only `side` has. */
function comesAndGoes(
  side: Side,
  hunk: Hunk,
  records: Both<TextRecord>,
  isRare: (absences: number) => boolean,
): boolean {
  const [own, other] = [records[side], records[otherSide(side)]];
  const [span, place] = [spanOn(side, hunk), spanOn(otherSide(side), hunk)];
  const tokens = tokenise(own.page.text, span);
  if (hasShown(other, place, tokens)) return true;
  const varying = varyingAmong(tokens, own);
  if (!tokens.every((token) => varying.has(token) || own.absences(token))) return false;
  const isPartOfWord = /\S/.test(own.page.text.charAt(span.start - 1) + own.page.text.charAt(span.end));
  if (other.alternativesAt(place).some(({ isResized }) => isResized || isPartOfWord || own.isResized(span)))
    return true;
  // What production mostly shows and the test side never does is missing there.
  return tokens.every((token) => (side === 'test' ? own.absences(token) : isRare(own.absences(token))));
}

/** `isRare` tells from the number of loads that did without a thing whether it is too rare to be missed. */
export function judgeText(hunk: Hunk, records: Both<TextRecord>, isRare: (absences: number) => boolean): TextVerdict {
  const all = { noise: [hunk], whole: true };
  const tokens = both((side) => tokenise(records[side].page.text, spanOn(side, hunk)));
  const alone = SIDES.find((side) => !tokens[otherSide(side)].length);
  if (alone) return comesAndGoes(alone, hunk, records, isRare) ? all : NONE;

  const varying = both((side) => varyingAmong(tokens[side], records[side]));
  const steady = both((side) => tokens[side].filter((token) => !varying[side].has(token)));
  const keys = both((side) => steady[side].map(({ key }) => key).join(' '));
  // Two random words on one side and always one on the other leave a word missing.
  const words = both((side) => wordCount(records[side].page, spanOn(side, hunk)));
  const isWordLost =
    words.production !== words.test && !SIDES.some((side) => records[side].isResized(spanOn(side, hunk)));
  if (varying.test.size && keys.production === keys.test && !isWordLost) return all;
  if (!steady.production.length && !varying.test.size && hasShown(records.production, hunk.a, tokens.test)) return all;

  if (tokens.production.length === tokens.test.length) {
    const pairs = tokens.production
      .map((a, i) => ({ a, b: tokens.test[i] as Token }))
      .filter(({ a, b }) => a.key !== b.key);
    const noise = pairs.filter(({ a, b }) =>
      varying.test.has(b)
        ? varying.production.has(a) || areAlike([b], [a])
        : varying.production.has(a) && hasShown(records.production, a, [b]),
    );
    return noise.length && noise.length === pairs.length ? all : { noise, whole: false };
  }
  if (isWordLost) return NONE;
  // Production may come from a cache, and so stand still.
  if (!varying.production.size) return !steady.test.length && areAlike(tokens.test, tokens.production) ? all : NONE;
  const spans = both((side) => stretches(tokens[side], varying[side]));
  if (spans.production.length !== spans.test.length) return NONE;
  return { noise: spans.production.map((a, i) => ({ a, b: spans.test[i] as Span })), whole: false };
}
