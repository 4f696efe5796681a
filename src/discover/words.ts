import { countAndFirst } from '../messages/examples.ts';
import { type Message, mapWords } from '../messages/message.ts';

const EXAMPLES = 3;
const LONGEST_QUOTE = 200;

/** Whole, as a secret that was cut in two could no longer be masked. */
export const quote = (text: string) => `"${text.replace(/\p{Cc}/gu, ' ')}"`;

const shortened = (text: string) => (text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);

/** What it quotes of a site is redacted, and only then cut short. */
export const safeToShow = (message: Message, redact: (text: string) => string) =>
  mapWords(message, (words) => shortened(redact(words)));

export const countWithExamples = (all: string[]) => countAndFirst(all, EXAMPLES, quote);
