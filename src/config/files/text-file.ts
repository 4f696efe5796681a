// Reads a text file in whichever encoding an editor or a spreadsheet saved it.
import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { InputError } from '../../model/input-error.ts';

const READ_PROBLEMS: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'this is a folder, not a file',
  ENAMETOOLONG: 'there is no such file',
  EACCES: 'there is no permission to read it',
};

const JAPANESE_WORD = /[\u3001-\u30ff\u4e00-\u9fff\uff01-\uff5e]{2}|\u3000/;
const OUTSIDE_LATIN_WORD = /(?<![a-z])\P{ASCII}(?![a-z])/iu;
const SPLIT_KANJI = /[^\p{ASCII}\xa1-\xdf][^a-z]/iu;

/** Relative, if it is inside the working directory. */
export const shownPath = (path: string) => (relative('', path).startsWith('..') ? path : relative('', path) || '.');

/** `name` is how messages call the file, `fix` what they advise when it cannot be read. */
export function readBytes(path: string, name: string, fix: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    const { code = 'unknown error' } = error as NodeJS.ErrnoException;
    throw new InputError(`${name}: ${READ_PROBLEMS[code] ?? `it cannot be read (${code})`}. ${fix}`);
  }
}

/** Lines end in \n. */
export function readTextFile(path: string, name: string, fix: string): string {
  const content = decodeText(readBytes(path, name, fix));
  if (content.includes('\0') || content.startsWith('{\\rtf')) {
    throw new InputError(`${name}: this is not a plain text file. Save it as text, or a spreadsheet as CSV.`);
  }
  // Text copied from a chat or a README can bring its code fence along.
  return content.replace(/^```\w*[ \t]*$/gm, '');
}

/** A `declared` encoding counts only where the bytes are not Unicode: an editor saves a file without updating it. */
export function decodeText(bytes: Uint8Array, declared = 'utf-8'): string {
  const decoded = decodeUtf16(bytes) ?? strictly('utf-8', bytes) ?? strictly(declared, bytes) ?? decodeLegacy(bytes);
  // Joined files keep their byte order marks, and old Windows tools end a file with Ctrl-Z.
  return decoded
    .replace(/[\ufeff\u200b\u2060]/g, '')
    .replaceAll('\x1a', '')
    .replace(/\r*\n|\r/g, '\n');
}

function strictly(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function decodeUtf16(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return strictly('utf-16le', bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return strictly('utf-16be', bytes);
  const zerosAt = (parity: number) => bytes.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  return bytes.includes(0) ? strictly(zerosAt(1) > zerosAt(0) ? 'utf-16le' : 'utf-16be', bytes) : undefined;
}

function decodeLegacy(bytes: Uint8Array): string {
  const euc = bytes.every((byte) => byte < 0x80 || byte > 0xa0) ? strictly('euc-jp', bytes) : undefined;
  if (euc && JAPANESE_WORD.test(euc)) return euc;
  // Some Node versions read Windows-1252 as Latin-1 unless they stream.
  const western = new TextDecoder('windows-1252').decode(bytes, { stream: true });
  const shiftJis = strictly('shift_jis', bytes);
  if (!shiftJis) return western;
  // An accented Latin letter and the letter after it are valid Shift_JIS too: one rare kanji inside a word.
  const isJapanese = JAPANESE_WORD.test(shiftJis) || OUTSIDE_LATIN_WORD.test(shiftJis) || SPLIT_KANJI.test(western);
  return isJapanese ? shiftJis : western;
}
