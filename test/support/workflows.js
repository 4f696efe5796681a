// Runs a workflow's own scripts, as the runner does.
import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { parse } from 'yaml';
import { ROOT, scratch } from './cli.js';

export const readWorkflow = (path) => parse(readFileSync(join(ROOT, path), 'utf8'));

/** With an empty home and no variables but `env`. `programs` ({ name: shell script }) come first in the PATH. */
export function runScript(script, { cwd = scratch(), env, programs = {} }) {
  const bin = scratch();
  for (const [name, text] of Object.entries(programs)) {
    writeFileSync(join(bin, name), `#!/bin/sh\n${text}\n`, { mode: 0o755 });
  }
  const options = { cwd, env: { PATH: bin + delimiter + process.env.PATH, HOME: scratch(), ...env } };
  return new Promise((resolve) => {
    execFile('bash', ['-e', '-c', script], options, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, output: stdout + stderr }),
    );
  });
}
