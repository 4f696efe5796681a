// Runs the built CLI as a user would.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';
import { expectSound } from './sound-report.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(ROOT, 'dist/cli.js');

// What is run here speaks English unless its test says otherwise, whatever this machine does.
delete process.env.LC_ALL;
delete process.env.LC_MESSAGES;
process.env.LANG = 'C.UTF-8';

const folders = [];
afterAll(() => {
  if (process.env.KEEP_SCRATCH) return console.log(folders.join('\n'));
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** A temporary folder that holds `files` ({ path: content }); removed when the test file ends. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'pageparity-test-'));
  folders.push(folder);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Starts a program without blocking, so that this process's servers keep answering. */
export function start(command, args, { cwd, env } = {}) {
  const child = spawn(command, args, { cwd, env: { ...process.env, ...env }, stdio: ['ignore', 'pipe', 'pipe'] });
  const printed = { stdout: '', stderr: '', output: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      printed[name] += text;
      printed.output += text;
    });
  }
  return { child, printed, ended: once(child, 'close').then(([code]) => ({ code, ...printed })) };
}

export function readReport(out) {
  const file = join(out, 'report.json');
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
}

/** Resolves to { code, stdout, stderr, output, cwd, out, report }; `report` is read from the default output folder. */
export async function pageparity(args, { files, cwd = scratch(files), env } = {}) {
  const result = await start(process.execPath, [CLI, ...args], { cwd, env }).ended;
  const out = join(cwd, 'pageparity-out');
  const report = readReport(out);
  // A report that a test has written itself has no options, and the shards of a merge may be simulated.
  if (report?.run?.options && args[0] !== 'merge') expectSound(report);
  return { ...result, cwd, out, report };
}
