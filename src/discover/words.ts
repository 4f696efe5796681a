import { type Message, mapWords, say } from '../messages/message.ts';

const EXAMPLES = 3;
const LONGEST_QUOTE = 200;

/** Whole, as a secret that was cut in two could no longer be masked. */
export const quote = (text: string) => `"${text.replace(/\p{Cc}/gu, ' ')}"`;

const shortened = (text: string) => (text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);

/** What it quotes of a site is redacted, and only then cut short. */
export const safeToShow = (message: Message, redact: (text: string) => string) =>
  mapWords(message, (words) => shortened(redact(words)));

/** Such as `5 ("/a", "/b", "/c", …)`. */
export const countWithExamples = (all: string[]) =>
  say('examples', {
    count: all.length,
    items: [...all.slice(0, EXAMPLES).map(quote), ...(all.length > EXAMPLES ? ['…'] : [])],
  });
