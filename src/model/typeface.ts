// The style of Japanese lettering that a font list asks for, whichever of its fonts this machine has.

export type Typeface = 'gothic' | 'mincho' | 'rounded' | 'handwriting';

export const JAPANESE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;

/** Of names in lower case with no spaces or hyphens. Latin fonts such as Century Gothic and PT Serif must fit none. */
const NAMES: [Typeface, RegExp][] = [
  ['handwriting', /教科書|楷書|行書|kyokasho|kaisho|gyosho|klee/],
  ['rounded', /丸ゴ|marugo|(hira|kosugi)maru|mplusrounded|^rounded(m\+|mplus)/],
  ['mincho', /明朝|mincho|リュウミン|ryumin|hiramin|serif(jp|cjk|japanese)|sourcehanserif|^(ui)?serif$/],
  ['gothic', /ゴシック|角ゴ|メイリオ|meiryo|osaka|kaku|hiraginosans|sans(jp|cjk|japanese)|sourcehansans|^mplus/],
  ['gothic', /yugothic|^(ms(p|ui)?|(ipa|biz|takao|vl|sawarabi)\w*)gothic|^((ui)?(sansserif|monospace)|systemui)$/],
];

/** The names in a computed `font-family`. */
export const familiesIn = (list: string): string[] =>
  [...list.matchAll(/"((?:[^"\\]|\\.)*)"|[^",\s][^,]*/g)].map(([bare, quoted]) => quoted ?? bare.trim());

/** Nothing for a font that is not known to have Japanese glyphs, which leaves them to the next in the list. */
export function typefaceOf(family: string): Typeface | undefined {
  const name = family
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]/g, '');
  return NAMES.find(([, pattern]) => pattern.test(name))?.[0];
}
