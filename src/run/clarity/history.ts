// The file that keeps Jev's answers. A run only reads it; whoever started the run records into it.
import { existsSync } from 'node:fs';
import { formatHistory, type History, parseHistory, pointOf, withRun } from '../../clarity/history.ts';
import { readTextFile, shownPath } from '../../config/files/text-file.ts';
import { updateFile } from '../../config/files/update-file.ts';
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
  try {
    updateFile(file, () => formatHistory(withRun(readHistory(file), clarity.checks, run.startedAt)));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      `${shownPath(file)}: it cannot be written (${(error as NodeJS.ErrnoException).code}). Check \`clarity-history\`.`,
    );
  }
}
