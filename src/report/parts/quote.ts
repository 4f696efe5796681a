import { clip, oneLine } from '../plain-text.ts';
import type { Words } from '../words.ts';

const JAPANESE = /[\u3040-\u30ff\u3400-\u9fff]/;
const MAX = { length: 80, texts: 5 };

/** Japanese text keeps its own brackets in an English sentence. */
export function quoted(text: string, { lang }: Words): string {
  const shown = clip(oneLine(text), MAX.length);
  return lang === 'ja' || JAPANESE.test(shown) ? `「${shown}」` : `"${shown}"`;
}

/** The first few of `total` texts. */
export function quotedList(texts: string[], words: Words, total = texts.length): string {
  const shown = texts.slice(0, MAX.texts).map((text) => quoted(text, words));
  const more = total > shown.length ? ` ${words.andMore(total - shown.length)}` : '';
  return shown.join(words.lang === 'ja' ? '' : ', ') + more;
}
