// Finds relative times in a text, and reads how long ago each says that something was.
import { groupBy } from '../../model/group-by.ts';
import type { Span } from '../text/tokens.ts';
import { allDialects, type Dialect, JUST_NOW, UNIT_MS, type Unit } from './dialects.ts';

export interface Reading {
  dialect: Dialect;
  /** That many units from now: negative in the past. */
  value: number;
  unit: Unit;
  /** It has "about" or the like. */
  isHedged?: boolean;
}

export interface Phrase extends Span {
  text: string;
  /** One for each dialect that writes it so. */
  readings: Reading[];
}

const LONGEST_PHRASE = 32;
/** Between them they take every plural form. */
const SAMPLES = [0, 1, 2, 3, 5, 11, 21];
const HEDGE = /(?<=^|^in )(?:about|almost|over) |^約 ?/;
/** Scripts with spaces between their words. */
const IN_WORD = /^[\p{sc=Latin}\p{sc=Cyrillic}\d]{2}$/u;

const plainOf = (text: string) => text.toLowerCase().replace(/\s/g, ' ');
const patternOf = (plain: string) => plain.replace(/\d+/, '#');

let byPattern: Map<string, Reading[]> | undefined;

function knownPatterns(): Map<string, Reading[]> {
  const entries = allDialects().flatMap((dialect) => {
    const own = new Map<string, Reading>();
    for (const unit of Object.keys(UNIT_MS) as Unit[]) {
      for (const value of SAMPLES.flatMap((each) => [-each, each])) {
        for (const inWords of Math.abs(value) <= 2 ? [true, false] : [false])
          own.set(patternOf(plainOf(dialect.write(value, unit, inWords))), { dialect, value, unit });
      }
    }
    return [...own];
  });
  return new Map(
    [...groupBy(entries, ([pattern]) => pattern)].map(([pattern, all]) => [pattern, all.map(([, each]) => each)]),
  );
}

function readingsOf(text: string): Reading[] {
  byPattern ??= knownPatterns();
  const plain = plainOf(text);
  const language = Object.keys(JUST_NOW).find((each) => JUST_NOW[each]?.includes(plain));
  if (language) {
    const now = byPattern.get(language === 'en' ? 'now' : '今') ?? [];
    return now
      .filter(({ dialect }) => dialect.language === language)
      .map((each) => ({ ...each, unit: 'minute', value: -0 }));
  }
  const bare = plain.replace(HEDGE, '').replace(/(?<=^|^in )an? /, '1 ');
  const [figures] = /\d+/.exec(bare) ?? [];
  const readings = byPattern.get(patternOf(bare)) ?? [];
  if (!figures) return bare.includes('#') ? [] : readings;
  const count = Number(figures);
  if (!Number.isSafeInteger(count)) return [];
  return readings
    .map((each) => ({ ...each, value: each.value < 0 ? -count : count, isHedged: HEDGE.test(plain) }))
    .filter(({ dialect, value, unit }) => count === 1 || plainOf(dialect.write(value, unit)) === bare);
}

/** The longest ones, from the left. */
export function phrasesIn(text: string): Phrase[] {
  const isEdge = (at: number) => at === 0 || !IN_WORD.test(text.slice(at - 1, at + 1));
  const phrases: Phrase[] = [];
  for (let start = 0; start < text.length; start++) {
    if (!isEdge(start) || text[start] === ' ') continue;
    for (let end = Math.min(text.length, start + LONGEST_PHRASE); end > start; end--) {
      const readings = isEdge(end) ? readingsOf(text.slice(start, end)) : [];
      if (!readings.length) continue;
      phrases.push({ start, end, text: text.slice(start, end), readings });
      start = end - 1;
      break;
    }
  }
  return phrases;
}
