// Changes one of the user's files, which several processes may do at once.
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { say } from '../../messages/message.ts';
import { InputError } from '../../model/input-error.ts';
import { acquireLock } from './lock.ts';
import { linkedFile, replaceFile } from './replace-file.ts';
import { shownPath } from './text-file.ts';

const PATIENCE_MS = 30_000;

/** `change` reads the file and gives its new text, or nothing to leave it. Throws Node's error if it cannot be written. */
export function updateFile(given: string, change: () => string | undefined): void {
  const path = linkedFile(given);
  mkdirSync(dirname(path), { recursive: true });
  const busy = () => new InputError(say('lock.file', { path: shownPath(given) }));
  const lock = acquireLock(path, PATIENCE_MS);
  if (!lock) throw busy();
  try {
    const text = change();
    if (!lock.isHeld()) throw busy();
    if (text !== undefined) replaceFile(path, text);
  } finally {
    lock.release();
  }
}
