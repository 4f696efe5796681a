// Reads the report.json of an earlier run.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { InputError } from '../../model/input-error.ts';
import type { Report } from '../../model/report.ts';
import { readTextFile, shownPath } from './text-file.ts';

const indexes = z.array(z.int());

/** Only what is used is checked, since later releases add fields. */
const reportSchema = z.object({
  schemaVersion: z.literal(1),
  run: z.object({}),
  pages: z.array(z.object({ production: z.string(), viewport: z.string(), state: z.string() })),
  findings: z.array(
    z.object({
      id: z.string(),
      summary: z.string(),
      pages: indexes,
      breakage: z.array(z.object({ kind: z.string() })).optional(),
      brokenOn: z.record(z.string(), indexes).optional(),
    }),
  ),
  stale: z.array(z.object({ id: z.string(), pages: z.array(z.string()) })).optional(),
});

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
  if (report && reportSchema.safeParse(report).success) return report;
  throw new InputError(
    Number(report?.schemaVersion) > 1 && report?.verdict
      ? `${name}: a newer pageparity wrote this report. Upgrade pageparity to read it.`
      : `${name}: this is not a report of pageparity. ${fix}`,
  );
}
