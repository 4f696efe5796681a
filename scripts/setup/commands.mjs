// How the setup scripts talk and run programs. They import nothing from node_modules, which may not exist yet.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Something is missing that the user has to supply. Shown without a stack. */
export class SetupError extends Error {}

export const say = (message) => console.log(`[setup] ${message}`);

/** Runs a program with its output shown; true when it succeeded. */
export function run(command, args, { env, ...options } = {}) {
  return (
    spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', env: { ...process.env, ...env }, ...options }).status === 0
  );
}

export const runNode = (args, options) => run(process.execPath, args, options);

/** What a program prints, or nothing when it is missing or fails. */
export function outputOf(command, args) {
  const { status, stdout } = spawnSync(command, args, { encoding: 'utf8', timeout: 60_000 });
  return status === 0 ? stdout : undefined;
}

export async function exitWith(main) {
  try {
    process.exitCode = await main();
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    console.error(`[setup] ${error.message}`);
    process.exitCode = 2;
  }
}
