// Cuts folded text into the units that a change is told in: words, amounts and marks.
import { CURRENCY, SIGN } from './numbers.ts';

export interface Span {
  start: number;
  end: number;
}

export interface Token extends Span {
  /** Equal keys are equal text. */
  key: string;
}

/** Scripts that are written without spaces. */
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}ー々]`;
const LETTER = String.raw`(?:(?!${UNSPACED})[\p{L}\p{N}\p{M}_])`;
/** A time, a date, a version or a decimal is one token. */
const WORD = String.raw`${LETTER}+(?:(?:(?<=\d)[.,:/-](?=\d)|['’](?=\p{L}))${LETTER}+)*`;
const AMOUNT = String.raw`${SIGN}?(?:${CURRENCY}\s?)?${SIGN}?(?=\d)${WORD}(?:\s?円|%)?`;
const TOKEN = new RegExp(String.raw`(${AMOUNT})|${WORD}|(${UNSPACED}+)|\S\p{M}*`, 'gu');

const words = new Intl.Segmenter('ja', { granularity: 'word' });
/** The segmenter takes quadratic time on one long string. */
const PIECE = /.{1,500}/gsu;

/** ¥3,980 and 3,980円 are one amount. */
function amountKey(amount: string): string {
  const compact = amount.replace(/\s/g, '');
  return /[¥円]/.test(compact) ? `${compact.replace(/[¥円]/g, '')}円` : compact;
}

export function tokenise(text: string, { start: from, end: to }: Span): Token[] {
  const tokens: Token[] = [];
  const add = (index: number, length: number, key: string) =>
    tokens.push({ start: from + index, end: from + index + length, key });
  for (const { 0: match, 1: amount, 2: unspaced, index } of text.slice(from, to).matchAll(TOKEN)) {
    if (!unspaced) {
      add(index, match.length, amount ? amountKey(amount) : match);
      continue;
    }
    for (const piece of unspaced.matchAll(PIECE)) {
      for (const word of words.segment(piece[0]))
        add(index + piece.index + word.index, word.segment.length, word.segment);
    }
  }
  return tokens;
}
