const EXAMPLES = 3;
const LONGEST_MESSAGE = 600;

/** Whole, as a secret that was cut in two could no longer be masked. */
export const quote = (text: string) => `"${text.replace(/\p{Cc}/gu, ' ')}"`;

/** For a message that is already redacted. */
export const shortened = (message: string) =>
  message.length > LONGEST_MESSAGE ? `${message.slice(0, LONGEST_MESSAGE)}…` : message;

/** Such as `5 ("/a", "/b", "/c", …)`. */
export const countWithExamples = (items: string[]) =>
  `${items.length} (${items.slice(0, EXAMPLES).map(quote).join(', ')}${items.length > EXAMPLES ? ', …' : ''})`;
