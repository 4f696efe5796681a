import { langOf } from '../../model/lang.ts';
import type { Report } from '../../model/report.ts';
import { type Words, wordsOf } from '../words.ts';
import { english } from './words-en.ts';
import { japanese } from './words-ja.ts';

export type HtmlWords = Words & typeof english;

/** The words that all views share, and the report's own. */
export const htmlWordsOf = (report: Report): HtmlWords => ({
  ...wordsOf(report),
  ...{ en: english, ja: japanese }[langOf(report)],
});
