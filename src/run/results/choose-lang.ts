import type { Settings } from '../../config/schema.ts';
import { type Lang, langOfEnvironment } from '../../model/lang.ts';
import type { PageResult, Report } from '../../model/report.ts';

/** Resolves the `lang` option. Where no page tells its language, the environment's holds for `pages` too. */
export function chooseLang(
  option: Settings['lang'],
  pages: Pick<PageResult, 'lang'>[],
  env: Record<string, string | undefined>,
): Lang {
  if (option && option !== 'pages') return option;
  const langs = option ? pages.flatMap(({ lang }) => lang ?? []) : [];
  if (!langs.length) return langOfEnvironment(env);
  return 2 * langs.filter((lang) => lang === 'ja').length > langs.length ? 'ja' : 'en';
}

/** A run without pages has only the site's words that its journeys and checks quote. */
function quotedLangs({ journeys = [], clarity }: Report): Pick<PageResult, 'lang'>[] {
  const quotes = [...journeys.map(({ steps }) => steps), ...(clarity?.checks ?? []).map(({ readings }) => readings)];
  return /\p{sc=Hiragana}|\p{sc=Katakana}/u.test(JSON.stringify(quotes)) ? [{ lang: 'ja' }] : [];
}

export const withLang = (report: Report, option: Settings['lang']): Report => ({
  ...report,
  run: {
    ...report.run,
    lang: chooseLang(option, report.pages.length ? report.pages : quotedLangs(report), process.env),
  },
});
