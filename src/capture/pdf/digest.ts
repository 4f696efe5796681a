// Sums up what a PDF shows: all that its catalogue leads to, however that is numbered, ordered or deflated.
import { createHash } from 'node:crypto';
import { readObjects, type Value } from './objects.ts';

/** The trailer's `Info` and `ID` are never reached. */
const ABOUT_THE_FILE = new Set(['/Metadata', '/PieceInfo', '/LastModified', '/CreationDate', '/ModDate']);
/** The six letters before the name of a font's subset are often drawn at random. */
const SUBSET_TAG = /^\/[A-Z]{6}\+/;

const isAboutTheFile = (key: string, value: Value) =>
  ABOUT_THE_FILE.has(key) || (key === '/M' && typeof value === 'string' && value.startsWith('(D:'));

function digestOfContent(file: Buffer): string | undefined {
  const { objects, trailer } = readObjects(file);
  const root = trailer.get('/Root');
  if (!root || trailer.has('/Encrypt')) return undefined;
  const reached = new Map<string, number>();
  const spelled = (value: Value): unknown => {
    if (typeof value === 'string') return value.replace(SUBSET_TAG, '/');
    if (Array.isArray(value)) return value.map(spelled);
    if (!(value instanceof Map)) {
      if (!reached.has(value.ref)) reached.set(value.ref, reached.size);
      return reached.get(value.ref);
    }
    const entries = [...value].filter((entry) => !isAboutTheFile(...entry)).sort(([a], [b]) => (a < b ? -1 : 1));
    return Object.fromEntries(entries.map(([key, entry]) => [key, spelled(entry)]));
  };
  spelled(root);
  const hash = createHash('sha256');
  let hasPage = false;
  for (const id of reached.keys()) {
    const { value = 'null', stream } = objects.get(id) ?? {};
    hasPage ||= value instanceof Map && value.get('/Type') === '/Page';
    hash.update(JSON.stringify([spelled(value), stream?.length])).update(stream ?? '');
  }
  return hasPage ? hash.digest('hex').slice(0, 16) : undefined;
}

/** Nothing for a file that is encrypted or damaged. */
export function pdfDigest(file: Buffer): string | undefined {
  try {
    return digestOfContent(file);
  } catch {
    return undefined;
  }
}
