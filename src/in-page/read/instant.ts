// The instant that an element's attributes hold, which its text may tell as "3 minutes ago".
import type { Instant } from '../../model/snapshot.ts';

/** Ten digits are as likely an id, unless the attribute's name says otherwise. */
const NAMES_A_TIME = /time|date|stamp|created|published|posted|modified|epoch|unix|utc|-(ts|at)$/;
const LONGEST = 70;
const MONTH =
  /\b(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|(nov|dec)(ember)?)\.?,? \d/i;

export function parseInstant(name: string, value: string): Omit<Instant, 'age'> | undefined {
  if (value.length > LONGEST || !/\d{4}/.test(value)) return undefined;
  if (/^\d{10}(\d{3}|\.\d+)?$/.test(value)) {
    return NAMES_A_TIME.test(name) ? { at: Number(value) * (/^\d{13}$/.test(value) ? 1 : 1000) } : undefined;
  }
  const plain = value
    .trim()
    .replace(/^(\d{4})年(\d+)月(\d+)日\s*(?:[(（].[)）])?/, '$1/$2/$3 ')
    .replace(/(\d+)時(\d+)分(?:(\d+)秒)?/, (_, hours, minutes, seconds = '00') => `${hours}:${minutes}:${seconds}`)
    .replace(/ JST$/, ' +0900')
    .replace(/\sat\s|\s/g, ' ');
  // `Date.parse` finds a date in almost anything that has a number.
  if (!/^(\d{4}[-/]\d\d?[-/]\d|\d\d?\/\d\d?\/\d{4})/.test(plain) && !MONTH.test(plain)) return undefined;
  const at = Date.parse(plain);
  return Number.isNaN(at) ? undefined : { at, isDay: !plain.includes(':') || undefined };
}

export function instantOf(element: Element): Instant | undefined {
  if (!element.hasAttributes()) return undefined;
  const names = element.hasAttribute('datetime')
    ? ['datetime']
    : element.getAttributeNames().filter((name) => name === 'title' || name.startsWith('data-'));
  const found = names.flatMap((name) => parseInstant(name, element.getAttribute(name) ?? '') ?? []);
  const [first] = found;
  // Of two instants, either may be the one that is told. A title may only round the other.
  if (!first || found.some(({ at }) => Math.abs(at - first.at) >= 60_000)) return undefined;
  return { ...first, age: Date.now() - first.at };
}
