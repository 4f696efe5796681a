// The data folder's files: written whole, for their owner alone, and never read through a link.
import { lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { z } from 'zod';
import { replaceFile } from '../../config/files/replace-file.ts';

export function writeJson(path: string, value: unknown): void {
  replaceFile(path, `${JSON.stringify(value, null, 2)}\n`, 0o600);
}

/** Undefined unless each of `names` is a plain entry of the folder before it, and the last a file. */
export function readInside(folder: string, ...names: string[]): Buffer | undefined {
  try {
    let path = folder;
    for (const [index, name] of names.entries()) {
      if (!/^\w[\w.-]*$/.test(name)) return undefined;
      path = join(path, name);
      const entry = lstatSync(path);
      if (!(index < names.length - 1 ? entry.isDirectory() : entry.isFile())) return undefined;
    }
    return readFileSync(path);
  } catch {
    return undefined;
  }
}

/** Undefined for a file that is missing, damaged or of a later format. */
export function parseJson<T>(schema: z.ZodType<T>, bytes: Buffer | undefined): T | undefined {
  try {
    return schema.parse(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    return undefined;
  }
}

export function sizeOf(path: string): number {
  try {
    const entry = lstatSync(path);
    return entry.isDirectory()
      ? readdirSync(path).reduce((sum, name) => sum + sizeOf(join(path, name)), 0)
      : entry.size;
  } catch {
    // A running comparison renames its drafts.
    return 0;
  }
}
