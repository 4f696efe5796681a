import { type Lang, langOf } from '../../model/lang.ts';
import type { Report } from '../../model/report.ts';
import { type Words, wordsOf } from '../words.ts';
import { english } from './words-en.ts';
import { japanese } from './words-ja.ts';

export type HtmlWords = Words & typeof english;

export const ownWordsIn = (lang: Lang) => ({ en: english, ja: japanese })[lang];

/** The words that all views share, and the report's own. */
export const htmlWordsOf = (report: Report): HtmlWords => ({
  ...wordsOf(report),
  ...ownWordsIn(langOf(report)),
});
