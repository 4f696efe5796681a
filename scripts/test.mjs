// `npm test`: installs what is missing, builds dist/ and runs Vitest. Further arguments go to Vitest.
import { ensureBrowser } from './setup/browser.mjs';
import { buildDist } from './setup/build.mjs';
import { exitWith, runNode, SetupError } from './setup/commands.mjs';
import { ensureFonts } from './setup/fonts.mjs';

await exitWith(async () => {
  // Vitest's bundler needs require(esm); without it npm skips its binary and the failure is obscure.
  if (!process.features.require_module) {
    throw new SetupError(`The test runner needs Node 20.19+ or 22.12+, and this is ${process.version}.`);
  }
  buildDist();
  ensureBrowser((await import('../dist/find-browser.js')).findBrowser);
  ensureFonts();
  return runNode(['node_modules/vitest/vitest.mjs', 'run', ...process.argv.slice(2)]) ? 0 : 1;
});
