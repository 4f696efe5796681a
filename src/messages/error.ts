import { asMessage, type Message, mapWords, type Text } from './message.ts';
import { english } from './render.ts';

/** An error that can be told in any language. */
export class MessageError extends Error {
  data: Message;

  constructor(text: Text) {
    super(english(text));
    this.data = asMessage(text);
  }
}

/** Of a library's error only the first line, as the rest may repeat what was typed. */
export const causeOf = (error: unknown): Message =>
  error instanceof MessageError ? error.data : asMessage(String((error as Error).message).split('\n')[0] ?? '');

/** Takes the secrets out of an error that is about to leave the run. */
export function redactError(error: unknown, redact: (text: string) => string): void {
  if (error instanceof Error)
    Object.assign(error, { message: redact(error.message), stack: redact(error.stack ?? '') });
  if (error instanceof MessageError) error.data = mapWords(error.data, redact);
}
