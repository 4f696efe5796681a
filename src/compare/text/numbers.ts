// The numbers on a page, whatever their order or repeats.
import { fold } from './fold.ts';

/** A dash is a sign only where it joins nothing: not in 03-1234 or A-5. Japanese accounts write ▲ for minus. */
export const SIGN = String.raw`(?:(?<![\p{sc=Latin}\p{N})\]-])[-–▲△])`;
export const CURRENCY = '[¥$€£]';

const DIGITS = String.raw`(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)*`;
const NUMBER = new RegExp(String.raw`(?:(${SIGN})${CURRENCY}?)?(${DIGITS}\p{No}*|\p{No}+)`, 'gu');

const plainValue = ([, sign, digits = '']: RegExpMatchArray) => (sign ? '-' : '') + digits.replaceAll(',', '');

/** Whether two folded texts have the same numbers in the same order. Taking a space out of `1 250` makes another. */
export function haveSameNumbers(a: string, b: string): boolean {
  const values = (text: string) => [...text.matchAll(NUMBER)].map(plainValue).join(' ');
  return values(a) === values(b);
}

/** Each number's value → its first spelling on the page. */
export function numbersIn(source: string): Map<string, string> {
  const { text, original } = fold(source);
  const numbers = new Map<string, string>();
  for (const match of text.matchAll(NUMBER)) {
    const spelling = source.slice(original(match.index), original(match.index + match[0].length));
    if (!numbers.has(plainValue(match))) numbers.set(plainValue(match), spelling);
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
  const [a, b] = [fold(before).text, fold(after).text];
  const respelled = (text: string) => text.replace(/(?<=\d),(?=\d{3})|[\s¥円]/g, '');
  return /\p{N}/u.test(before + after) && (respelled(a) !== respelled(b) || !haveSameNumbers(a, b));
}
