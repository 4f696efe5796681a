// Writes a file so that a reader, or a restart, finds the old one or the new one, never half of it.
import { existsSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** The file that a link leads to, for the user's own files. */
export const linkedFile = (path: string) => (existsSync(path) ? realpathSync(path) : path);

/**
 * Keeps the file's permissions unless `mode` is given. A link at `path` is replaced, not followed.
 * Not write-file-atomic or atomically: on a full disk they miss the short write, and put the part in place.
 */
export function replaceFile(path: string, content: string, mode = statSync(path, { throwIfNoEntry: false })?.mode) {
  const draft = join(dirname(path), `.${basename(path)}.${process.pid}.tmp`);
  try {
    writeFileSync(draft, content, { mode, flush: true });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
