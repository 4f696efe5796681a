// Reads the dates and times in a line, in English, in Japanese and in figures.

export const DAY = 86_400;

export interface Moments {
  /** Both in seconds: since 1970, and since midnight. */
  dates: number[];
  times: number[];
  zones: string[];
  /** The line without them. */
  rest: string;
}

type Parts = Record<string, string | undefined>;

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const MONTH = String.raw`\b(?<name>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)\b\.?`;
const ORDINAL = String.raw`(?<day>\d\d?)(?:st|nd|rd|th)?`;
const YEAR = String.raw`(?:,? (?<year>\d{4}))?`;
const HALF = String.raw`(?<half>[ap])\.?m\b\.?`;

const anyOf = (...sources: string[]) => sources.map((source) => new RegExp(String.raw`(?<!\d)${source}(?!\d)`, 'gi'));

const DATES = anyOf(
  String.raw`(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)`,
  String.raw`(?:(?<year>\d{4})年 ?)?(?<month>\d\d?)月 ?(?<day>\d\d?)日`,
  String.raw`(?<first>\d\d?)[-/.](?<second>\d\d?)[-/.](?<year>\d{4}|(?<=/)\d\d)`,
  String.raw`(?<!:)${ORDINAL}[ -]${MONTH}(?:,?[ -](?<year>\d{4}))?`,
  `${MONTH} ${ORDINAL}${YEAR}`,
  // Without a time or a weekday after it, 3/5 is as likely a score.
  String.raw`(?<first>\d\d?)/(?<second>\d\d?)(?=,? \d\d?:| ?\([日月火水木金土]\))`,
);
const TIMES = anyOf(
  String.raw`(?:(?<half>午[前後]) ?)?(?<hour>\d\d?)時(?!間)(?:(?<minute>\d\d?)分)?(?:(?<second>\d\d?)秒)?`,
  String.raw`(?<half>午[前後]) ?(?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d))?`,
  String.raw`(?<hour>\d\d?)(?::(?<minute>\d\d)(?::(?<second>\d\d))?)? ?${HALF}`,
  String.raw`(?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d))?`,
  String.raw`\b(?<word>noon|midnight)\b`,
);
const WEEKDAY =
  /\b(?:sun|mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?)(?:day)?\b|[日月火水木金土]曜日?|\([日月火水木金土]\)/gi;
const ZONE =
  /\b(?:UTC|GMT)(?:[+-]\d\d?(?::?\d\d)?)?|\b[A-Z]{1,2}[SDE]T\b|(?<=:\d\d:\d\d(?:\.\d+)? ?)(?:Z\b|[+-]\d\d:?\d\d)/g;

/** How to read what a line leaves open. */
export interface Convention {
  dayFirst: boolean;
  /** For a date that has none. It decides whether February has a 29th. */
  year: number;
}

function dateOf({ year, month, name, day, first, second }: Parts, convention: Convention): number {
  const [dayPart, monthPart] = convention.dayFirst ? [first, second] : [second, first];
  const monthIndex = name ? MONTHS.indexOf(name.slice(0, 3).toLowerCase()) : Number(month ?? monthPart) - 1;
  const fullYear = year ? Number(year.padStart(4, '20')) : convention.year;
  const date = new Date(Date.UTC(fullYear, monthIndex, Number(day ?? dayPart)));
  return date.getUTCMonth() === monthIndex ? date.getTime() / 1000 : Number.NaN;
}

function timeOf({ word, half, hour, minute = '0', second = '0' }: Parts): number {
  if (word) return word.toLowerCase() === 'noon' ? DAY / 2 : 0;
  if (Number(hour) > (half ? 12 : 24) || Number(minute) > 59 || Number(second) > 59) return Number.NaN;
  const hours = half ? (Number(hour) % 12) + (/p|後/i.test(half) ? 12 : 0) : Number(hour);
  return hours * 3600 + Number(minute) * 60 + Number(second);
}

/** What only looks like a date or a time, such as 30 February, is `NaN`. */
export function momentsIn(line: string, convention: Convention): Moments {
  const text = line.normalize('NFKC');
  let rest = text.replace(ZONE, (zone) => ' '.repeat(zone.length));
  // Each is blanked at its own length, so that those of different spellings can be put back in order.
  function take(patterns: RegExp[], read: (parts: Parts) => number): number[] {
    const found = patterns.flatMap((pattern) => {
      const matches = [...rest.matchAll(pattern)];
      rest = rest.replace(pattern, (match) => ' '.repeat(match.length));
      return matches;
    });
    return found.sort((a, b) => a.index - b.index).map(({ groups = {} }) => read(groups));
  }
  const dates = take(DATES, (parts) => dateOf(parts, convention));
  const times = take(TIMES, timeOf);
  if (dates.length) rest = rest.replace(WEEKDAY, '');
  return { dates, times, zones: text.match(ZONE) ?? [], rest: rest.replace(/\s+/g, ' ').trim() };
}
