export const LANGS = ['en', 'ja'] as const;

export type Lang = (typeof LANGS)[number];

/** The language in which every view tells this report. */
export const langOf = ({ run }: { run: { lang?: Lang } }): Lang => (run.lang === 'ja' ? 'ja' : 'en');

/** As POSIX programs choose theirs. */
export function langOfEnvironment(env: Record<string, string | undefined>): Lang {
  return /^ja(?![a-z])/i.test(env.LC_ALL || env.LC_MESSAGES || env.LANG || '') ? 'ja' : 'en';
}
