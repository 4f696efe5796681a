import { digest } from '../digest.ts';

/** A page with more to read has content of its own beside the form. */
const MOST_TEXT = 1500;

/** A digest of the page's words, if it is little more than a form that asks for a password. */
export function readLoginForm(): string | undefined {
  const fields = [...document.querySelectorAll('input[type=password i]')].filter((field) => field.checkVisibility());
  if (fields.length !== 1) return undefined;
  // biome-ignore lint/performance/useDomNodeTextContent: only rendered text counts here
  const text = document.body.innerText;
  return text.length <= MOST_TEXT ? digest(text) : undefined;
}
