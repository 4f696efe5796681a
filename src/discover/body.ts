// Turns what a server sent, or a file holds, into text of a bounded size.
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { decodeText } from '../config/files/text-file.ts';
import { ValueError } from '../config/values/values.ts';
import { say } from '../messages/message.ts';

export const MEGABYTE = 2 ** 20;

/** A server may compress a .gz file once more. */
const MOST_PACKINGS = 2;

export const tooLarge = (mostBytes: number) => new ValueError(say('unread.large', { megabytes: mostBytes / MEGABYTE }));

const isGzip = (bytes: Buffer) => bytes[0] === 0x1f && bytes[1] === 0x8b;

/** Goes by the bytes, as names and headers are often wrong about gzip. Throws a ValueError. */
export function textOf(packed: Buffer, mostBytes: number, headers: Record<string, string> = {}): string {
  const limit = { maxOutputLength: mostBytes };
  let bytes = packed;
  try {
    if (headers['content-encoding'] === 'br') bytes = brotliDecompressSync(bytes, limit);
    for (let round = 0; round < MOST_PACKINGS && isGzip(bytes); round++) bytes = gunzipSync(bytes, limit);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') throw tooLarge(mostBytes);
    throw new ValueError(say('unread.damaged'));
  }
  if (bytes.length > mostBytes) throw tooLarge(mostBytes);
  const labels = `${headers['content-type']} ${bytes.toString('latin1', 0, 1024)}`;
  return decodeText(bytes, /(?:charset|encoding)\s*=\s*["']?([\w-]+)/i.exec(labels)?.[1]);
}
