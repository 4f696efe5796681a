import { LANGS, type Lang, langOfEnvironment } from '../model/lang.ts';
import type { Preferences } from './store/store.ts';

interface Hints {
  preferences: Preferences;
  /** From `--lang` or the config. */
  configured?: Lang;
  env: Record<string, string | undefined>;
  acceptLanguage?: string;
}

export function chooseLanguage({ preferences, configured, env, acceptLanguage = '' }: Hints): Lang {
  // The switch outranks `lang`, until that is set to something else.
  if (preferences.lang && (!configured || configured === preferences.insteadOf)) return preferences.lang;
  if (configured) return configured;
  // A login service often has no locale, or only C.UTF-8.
  if (!/^(?:$|C\b|POSIX)/.test(env.LC_ALL || env.LC_MESSAGES || env.LANG || '')) return langOfEnvironment(env);
  const wishes = acceptLanguage.split(',').map((wish) => ({
    lang: LANGS.find(
      (lang) =>
        lang ===
        wish
          .trim()
          .toLowerCase()
          .split(/[-;\s]/)[0],
    ),
    weight: Number(/q=([\d.]+)/.exec(wish)?.[1] ?? 1),
  }));
  return wishes.filter(({ lang, weight }) => lang && weight > 0).sort((a, b) => b.weight - a.weight)[0]?.lang ?? 'en';
}
