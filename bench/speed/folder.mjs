import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

/** Calls `work` with a new, empty folder, which stays only if it is under `keep`. */
export async function inFolder(keep, name, work) {
  const parent = resolve(keep ?? tmpdir());
  mkdirSync(parent, { recursive: true });
  const folder = mkdtempSync(join(parent, `${name}-`));
  try {
    return await work(folder);
  } catch (error) {
    const log = join(folder, 'log.txt');
    if (error.code !== 'ENOENT' || !existsSync(log)) throw error;
    throw new Error(
      `${name} left no result (${error.message}). It printed:\n${readFileSync(log, 'utf8').slice(-2000)}`,
    );
  } finally {
    if (!keep) rmSync(folder, { recursive: true, force: true });
  }
}

export const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));
