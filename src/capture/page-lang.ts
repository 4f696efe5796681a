/** Fewer letters than this tell no language, and fewer than `toOverrule` do not outweigh a declared one. */
const LETTERS = { toTell: 20, toOverrule: 200 };
/** A Japanese character says about as much as this many letters. */
const WEIGHT = 3;
/** Chinese has no kana, bar a stray one. */
const MOST_KANJI_A_KANA = 10;

/** Templates often leave `lang="en"` on a Japanese page, so the text has the last word on whether it is one. */
export function pageLang({ declared, sample }: { declared: string; sample: string }): string | undefined {
  const count = (pattern: RegExp) => sample.match(pattern)?.length ?? 0;
  const [kana, kanji] = [count(/[\p{sc=Hiragana}\p{sc=Katakana}]/gu), count(/\p{sc=Han}/gu)];
  const others = count(/\p{L}/gu) - kana - kanji;
  if (kana && kana * MOST_KANJI_A_KANA >= kanji && WEIGHT * (kana + kanji) >= others) return 'ja';
  const tag = /^[a-z]{2,3}(?![a-z])/.exec(declared.trim().toLowerCase())?.[0].replace(/^jpn?$/, 'ja');
  if (tag === 'ja' && !kana && others >= LETTERS.toOverrule) return 'und';
  return tag ?? (others + kanji >= LETTERS.toTell ? 'und' : undefined);
}
