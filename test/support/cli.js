// Runs the built CLI as a user would.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratch } from './scratch.js';
import { expectSound } from './sound-report.js';

export { scratch };

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(ROOT, 'dist/cli.js');
/** A viewport for runs in which its size plays no part: most of a changed page's time goes into its pixels. */
export const SMALL = '480x360';

// What is run here speaks English unless its test says otherwise, whatever this machine does.
delete process.env.LC_ALL;
delete process.env.LC_MESSAGES;
process.env.LANG = 'C.UTF-8';
// It reaches only loopback servers, and Node would parse these certificates at every start.
delete process.env.NODE_EXTRA_CA_CERTS;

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
