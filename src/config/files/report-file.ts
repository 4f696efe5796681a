// Reads the report.json of an earlier run.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../model/input-error.ts';
import { type Report, reportSchema } from '../../model/report.ts';
import { readTextFile, shownPath } from './text-file.ts';

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** `given` is the file or its folder, and `fix` the advice for when it is no report. Throws an InputError. */
export function readReport(given: string, fix: string): Report {
  const path = isFolder(given) ? join(given, 'report.json') : given;
  const name = shownPath(path);
  const text = readTextFile(path, name, fix);
  let report: Report | undefined;
  try {
    report = JSON.parse(text);
  } catch {
    throw new InputError(`${name}: this is not JSON, or only a part of it. ${fix}`);
  }
  if (Number(report?.schemaVersion) > 1 && report?.verdict)
    throw new InputError(`${name}: a newer pageparity wrote this report. Upgrade pageparity to read it.`);
  const [issue] = reportSchema.safeParse(report).error?.issues ?? [];
  // As it was written, with the fields that only a later release knows.
  if (report && !issue) return report;
  const place = issue?.path ?? [];
  if (place.length < 2) throw new InputError(`${name}: this is not a report of pageparity. ${fix}`);
  const where = place
    .join('.')
    .replace(/[^\w.-]/g, '?')
    .slice(0, 100);
  throw new InputError(`${shownPath(given)}: its report is damaged at ${where}. ${fix}`);
}

/** Nothing if there is none, or only a part of one. */
export function reportIfAny(given: string): Report | undefined {
  try {
    return readReport(given, '');
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
