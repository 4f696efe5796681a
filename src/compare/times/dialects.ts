// The ways in which sites write a relative time. Two times of one way differ in nothing but their value.

export const UNIT_MS = {
  second: 1000,
  minute: 60_000,
  hour: 3_600_000,
  day: 86_400_000,
  week: 604_800_000,
  month: 2_629_800_000,
  year: 31_557_600_000,
};
export type Unit = keyof typeof UNIT_MS;

export interface Dialect {
  language: string;
  /** `inWords` asks for "yesterday" in place of "1 day ago". */
  write(value: number, unit: Unit, inWords?: boolean): string;
}

const LANGUAGES = 'en ja zh zh-Hant ko de fr es pt it nl sv da nb fi pl cs ru uk tr id vi th'.split(' ');

/** For less than a minute ago. */
export const JUST_NOW: Record<string, string[]> = {
  en: [
    'just now',
    'right now',
    'moments ago',
    'a moment ago',
    'seconds ago',
    'a few seconds ago',
    'less than a minute ago',
  ],
  ja: ['たった今', '数秒前', '1分未満前', '1分以内'],
};

function standard(language: string, style: Intl.RelativeTimeFormatStyle, respell = (text: string) => text): Dialect {
  const figures = new Intl.RelativeTimeFormat(language, { style });
  const words = new Intl.RelativeTimeFormat(language, { style, numeric: 'auto' });
  return { language, write: (value, unit, inWords) => respell((inWords ? words : figures).format(value, unit)) };
}

const shortened = (text: string) => text.replace('second', 'sec').replace('minute', 'min').replace('hour', 'hr');

export const allDialects = (): Dialect[] => [
  ...LANGUAGES.flatMap((language) => (['long', 'short', 'narrow'] as const).map((style) => standard(language, style))),
  standard('en', 'long', shortened),
  standard('en', 'long', (text) => text.replace('minute', 'min')),
  standard('en', 'long', (text) => text.replace(/minutes?/, 'min')),
  standard('en', 'short', (text) => text.replace('.', '')),
  standard('en', 'long', (text) => text.replace(/^in (.*)/, '$1 from now')),
  ...[...'かヶヵカケ'].map((counter) => standard('ja', 'long', (text) => text.replace(' ', '').replace('か', counter))),
];
