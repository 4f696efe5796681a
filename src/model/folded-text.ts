/** The same for a text as it is written and as it is drawn, whatever its white space and `text-transform`. */
export const foldedText = (text: string) => text.replace(/\s+/g, '').toLowerCase();
