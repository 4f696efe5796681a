// Page text on its way to Jev.

export const LONGEST_TEXT = 80;

/** One well-formed line. The SDK would take `<image:…>` for an attachment, and refuse the request. */
export const oneLine = (text: string) =>
  Buffer.from(text)
    .toString()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, '')
    .replaceAll('<image:', '<image: ')
    .trim();

export const cut = (text: string, most = LONGEST_TEXT) => [...text].slice(0, most).join('').trimEnd();

/** No tokenizer is published, so this errs well on the high side. */
export function mostTokensIn(value: unknown): number {
  const tokensOf = (character: string) => (character < '\x80' ? 0.5 : 1.5 * character.length);
  return [...JSON.stringify(value)].reduce((sum, character) => sum + tokensOf(character), 0);
}
