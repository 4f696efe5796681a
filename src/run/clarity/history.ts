// The file that keeps Jev's answers. A run only reads it; whoever started the run records into it.
import { existsSync, mkdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { formatHistory, type History, parseHistory, pointOf, withRun } from '../../clarity/history.ts';
import { readTextFile, shownPath } from '../../config/files/text-file.ts';
import { InputError } from '../../model/input-error.ts';
import type { Report } from '../../model/report.ts';

/** Throws an InputError for a file that is damaged or of a later version. */
export function readHistory(file: string): History {
  if (!existsSync(file)) return new Map();
  const name = shownPath(file);
  return parseHistory(readTextFile(file, name, 'Check `clarity-history`.'), name);
}

/** Adds the run's answers on the test side, once. Throws an InputError, and then the file is as it was. */
export function recordClarity({ run, clarity }: Pick<Report, 'run' | 'clarity'>, file: string): void {
  if (!clarity?.checks.some((check) => pointOf(check, run.startedAt))) return;
  const content = formatHistory(withRun(readHistory(file), clarity.checks, run.startedAt));
  const path = existsSync(file) ? realpathSync(file) : file;
  const draft = `${path}.${process.pid}.tmp`;
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(draft, content, { mode: statSync(path, { throwIfNoEntry: false })?.mode, flush: true });
    renameSync(draft, path);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw new InputError(
      `${shownPath(file)}: it cannot be written (${(error as NodeJS.ErrnoException).code}). Check \`clarity-history\`.`,
    );
  }
}
