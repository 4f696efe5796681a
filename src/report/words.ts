// The words that the views of a report share, in each language.
import { type Lang, langOf } from '../model/lang.ts';
import type { Report } from '../model/report.ts';
import { english } from './words-en.ts';
import { japanese } from './words-ja.ts';

export { figure, plural, utcMinute } from './figures.ts';

export type Words = typeof english;

const TABLES: Record<Lang, Words> = { en: english, ja: japanese };

export const wordsIn = (lang: Lang): Words => TABLES[lang];

export const wordsOf = (report: Pick<Report, 'run'>): Words => wordsIn(langOf(report));
