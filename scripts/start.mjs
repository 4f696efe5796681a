// `npm start`: compares the shop in fixtures/ with its refactored twin. Further arguments go to the CLI.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { serveSites, sites } from '../fixtures/sites.mjs';
import { ensureBrowser } from './setup/browser.mjs';
import { buildDist, hasDependencies } from './setup/build.mjs';
import { exitWith, ROOT } from './setup/commands.mjs';
import { ensureFonts } from './setup/fonts.mjs';

const CLI = join(ROOT, 'dist/cli.js');
const EXIT_CHANGED = 1;

await exitWith(async () => {
  // A fresh clone runs the committed dist/; whoever has the tools sees their own edits.
  if (hasDependencies() || !existsSync(CLI)) buildDist();
  ensureBrowser((await import('../dist/find-browser.js')).findBrowser);
  ensureFonts();

  const { port, close } = await serveSites(0);
  console.log('\nComparing the demo shop with its refactored twin, in which three slips were left.\n');
  const resolve = [...sites.keys()].flatMap((host) => ['--resolve', `${host}=127.0.0.1:${port}`]);
  const args = ['--config', 'fixtures/pageparity.yml', '--out', join(ROOT, 'pageparity-out'), ...resolve];
  const cli = spawn(process.execPath, [CLI, ...args, ...process.argv.slice(2)], { cwd: ROOT, stdio: 'inherit' });
  const [code] = await once(cli, 'close');
  close();
  // Finding the slips is what the demo is for.
  return code === EXIT_CHANGED ? 0 : (code ?? 2);
});
