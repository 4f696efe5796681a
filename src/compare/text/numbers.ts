// The numbers on a page, whatever their order or repeats.
import { fold } from './fold.ts';

/** A dash is a sign only where it joins nothing: not in 03-1234 or A-5. Japanese accounts write ▲ for minus. */
export const SIGN = String.raw`(?:(?<![\p{sc=Latin}\p{N})\]-])[-–▲△])`;
export const CURRENCY = '[¥$€£]';

const DIGITS = String.raw`(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)*`;
const NUMBER = new RegExp(String.raw`(?:(${SIGN})${CURRENCY}?)?(${DIGITS}\p{No}*|\p{No}+)`, 'gu');

/** Each number's value → its first spelling on the page. */
export function numbersIn(source: string): Map<string, string> {
  const { text, original } = fold(source);
  const numbers = new Map<string, string>();
  for (const { 0: match, 1: sign, 2: digits = '', index } of text.matchAll(NUMBER)) {
    const value = (sign ? '-' : '') + digits.replaceAll(',', '');
    if (!numbers.has(value)) numbers.set(value, source.slice(original(index), original(index + match.length)));
  }
  return numbers;
}

export function compareNumbers(production: string, test: string): { removed: string[]; added: string[] } {
  const [before, after] = [numbersIn(production), numbersIn(test)];
  const only = (own: Map<string, string>, other: Map<string, string>) =>
    [...own].filter(([value]) => !other.has(value)).map(([, spelling]) => spelling);
  return { removed: only(before, after), added: only(after, before) };
}

/** Whether a change involves a number. Respelling one, as in 3,980 → 3980, does not. */
export function involvesNumber(before = '', after = ''): boolean {
  const respelled = (text: string) => fold(text).text.replace(/(?<=\d),(?=\d{3})|[\s¥円]/g, '');
  return /\p{N}/u.test(before + after) && respelled(before) !== respelled(after);
}
