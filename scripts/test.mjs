// `npm test`: installs what is missing, builds dist/ and runs Vitest. Further arguments go to Vitest.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import { text } from 'node:stream/consumers';
import { ensureBrowser } from './setup/browser.mjs';
import { buildDist } from './setup/build.mjs';
import { exitWith, ROOT, runNode, SetupError } from './setup/commands.mjs';
import { ensureFonts } from './setup/fonts.mjs';
import { ensureSandbox } from './setup/sandbox.mjs';

const VITEST = ['node_modules/vitest/vitest.mjs', 'run'];

/** The browser's tests take turns and often wait, so the others run beside them. Their output follows. */
async function runAll() {
  const start = (project, stdio) => spawn(process.execPath, [...VITEST, `--project=${project}`], { cwd: ROOT, stdio });
  const [browser, others] = [start('e2e', 'inherit'), start('!e2e', 'pipe')];
  // They have time to spare, and the browser's tests set the pace.
  setPriority(others.pid, constants.priority.PRIORITY_BELOW_NORMAL);
  const printed = Promise.all([text(others.stdout), text(others.stderr)]);
  const exits = await Promise.all([browser, others].map((child) => once(child, 'close')));
  console.log((await printed).join('\n'));
  return exits.every(([code]) => code === 0);
}

await exitWith(async () => {
  // Vitest's bundler needs require(esm); without it npm skips its binary and the failure is obscure.
  if (!process.features.require_module) {
    throw new SetupError(`The test runner needs Node 20.19+ or 22.12+, and this is ${process.version}.`);
  }
  buildDist();
  ensureBrowser((await import('../dist/find-browser.js')).findBrowser);
  ensureFonts();
  ensureSandbox();
  const args = process.argv.slice(2);
  return (args.length ? runNode([...VITEST, ...args]) : await runAll()) ? 0 : 1;
});
