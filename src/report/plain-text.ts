// Page text is untrusted: everything that shows it passes it through here first.

/** Controls can drive a terminal, and direction marks can make a line read as something else. */
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\p{Cs}]/gu;

/** The text on one line, with nothing in it that moves a cursor or reorders what follows. */
export const oneLine = (text: string) => text.replace(/[\t-\r\u0085\u2028\u2029]+/g, ' ').replace(UNPRINTABLE, '');

/** At most `limit` characters, the last of them "…" if the end was cut off. */
export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const characters = [...text.slice(0, 2 * limit + 1)];
  return characters.length <= limit ? text : `${characters.slice(0, limit - 1).join('')}…`;
}

/** Like `clip`, but keeps the end. */
export function clipStart(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const characters = [...text.slice(-2 * limit - 1)];
  return characters.length <= limit ? text : `…${characters.slice(characters.length - limit + 1).join('')}`;
}

const DOUBLE_WIDTH = /[\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff01-\uff60]/g;

/** The columns that one of our own labels takes in a terminal. */
export const columnsOf = (label: string) => label.length + (label.match(DOUBLE_WIDTH)?.length ?? 0);

export const padColumns = (label: string, columns: number) =>
  label + ' '.repeat(Math.max(0, columns - columnsOf(label)));
