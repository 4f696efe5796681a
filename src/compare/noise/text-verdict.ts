// Splits a difference in text into the tokens that vary from load to load and those that do not.
import { type Both, both, otherSide, SIDES, type Side } from '../../model/sides.ts';
import { type Hunk, spanOn } from '../text/diff.ts';
import type { PageText } from '../text/page-text.ts';
import { type Span, type Token, tokenise } from '../text/tokens.ts';
import type { Progress } from './evidence.ts';
import { type Alternative, unitOf, wordCount } from './text-variation.ts';

/** What reloads have shown of one side's text, asked in the offsets that it has now. */
export interface TextRecord {
  page: PageText;
  isReplaced(token: Token): boolean;
  /** Every load of this side has more amounts in the token's unit than any load of the other. */
  hasOwnUnit(token: Token): boolean;
  absences(token: Token): number;
  alternativesAt(span: Span): Alternative[];
  /** Whether its lines had more words, or fewer, in some load. */
  isResized(span: Span): boolean;
}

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
function comesAndGoes(side: Side, hunk: Hunk, records: Both<TextRecord>, progress: Progress): boolean {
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
  return tokens.every((token) => (side === 'test' ? own.absences(token) : progress.isRare(own.absences(token))));
}

/** The parts of the hunk that are noise. */
export function judgeText(hunk: Hunk, records: Both<TextRecord>, progress: Progress): Hunk[] {
  const tokens = both((side) => tokenise(records[side].page.text, spanOn(side, hunk)));
  const alone = SIDES.find((side) => !tokens[otherSide(side)].length);
  if (alone) return comesAndGoes(alone, hunk, records, progress) ? [hunk] : [];

  // A live price that is always in dollars on one side, and always in euros on the other, is no other price.
  const isOtherUnit = SIDES.every((side) =>
    tokens[side].some((token) => unitOf(token.key) !== token.key && records[side].hasOwnUnit(token)),
  );
  const varying = both((side) =>
    varyingAmong(
      tokens[side].filter((token) => !(isOtherUnit && records[side].hasOwnUnit(token))),
      records[side],
    ),
  );
  const steady = both((side) => tokens[side].filter((token) => !varying[side].has(token)));
  const keys = both((side) => steady[side].map(({ key }) => key).join(' '));
  // Two random words on one side and always one on the other leave a word missing.
  const words = both((side) => wordCount(records[side].page, spanOn(side, hunk)));
  const isWordLost =
    words.production !== words.test && !SIDES.some((side) => records[side].isResized(spanOn(side, hunk)));
  if (varying.test.size && keys.production === keys.test && !isWordLost) return [hunk];
  if (!steady.production.length && !varying.test.size && hasShown(records.production, hunk.a, tokens.test))
    return [hunk];

  if (tokens.production.length === tokens.test.length) {
    const pairs = tokens.production
      .map((a, i) => ({ a, b: tokens.test[i] as Token }))
      .filter(({ a, b }) => a.key !== b.key);
    const noise = pairs.filter(({ a, b }) =>
      varying.test.has(b)
        ? varying.production.has(a) || areAlike([b], [a])
        : varying.production.has(a) && hasShown(records.production, a, [b]),
    );
    if (noise.length && noise.length === pairs.length) return [hunk];
    // Across lines, tokens in the same place need have nothing to do with each other.
    const crossesLines = SIDES.some((side) =>
      records[side].page.text.slice(spanOn(side, hunk).start, spanOn(side, hunk).end).includes('\n'),
    );
    return crossesLines ? noise.filter(({ a }) => varying.production.has(a)) : noise;
  }
  if (isWordLost) return [];
  // Production may come from a cache, and so stand still.
  if (!varying.production.size) return !steady.test.length && areAlike(tokens.test, tokens.production) ? [hunk] : [];
  const spans = both((side) => stretches(tokens[side], varying[side]));
  return spans.production.length === spans.test.length
    ? spans.production.map((a, i) => ({ a, b: spans.test[i] as Span }))
    : [];
}
