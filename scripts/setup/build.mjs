import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run, runNode, SetupError, say } from './commands.mjs';

const readJson = (...path) => JSON.parse(readFileSync(join(ROOT, ...path), 'utf8'));

/** Whether node_modules holds what the lockfile names. */
export function hasDependencies() {
  return Object.entries(readJson('package-lock.json').packages)
    .filter(([folder, { optional }]) => folder && !optional)
    .every(
      ([folder, { version }]) =>
        existsSync(join(ROOT, folder, 'package.json')) && readJson(folder, 'package.json').version === version,
    );
}

export function ensureDependencies() {
  if (hasDependencies()) return;
  say('Installing node_modules with `npm ci`.');
  // npm is a batch file on Windows, which only a shell can start.
  if (!run('npm ci --include=dev --no-audit --no-fund', [], { shell: true })) {
    throw new SetupError('`npm ci` failed; its messages are above.');
  }
}

export function buildDist() {
  ensureDependencies();
  say('Building dist/ from src/.');
  if (!runNode(['scripts/bundle.mjs'])) throw new SetupError('The build failed; its messages are above.');
}
