import { ValueError } from './values.ts';

export function parseTextPattern(written: string): RegExp {
  try {
    return new RegExp(written, 'gu');
  } catch {
    // Unicode mode refuses harmless escapes, such as `\#`.
  }
  try {
    return new RegExp(written, 'g');
  } catch (error) {
    const cause = (error as Error).message.replace(/^.*: /s, '').toLowerCase();
    throw new ValueError(`is not a JavaScript regular expression (${cause}). Put \\ before a literal ( ) [ + * or ?.`);
  }
}
