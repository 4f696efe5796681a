// `npm start`: compares the shop in fixtures/ with its refactored twin. Further arguments, such as --only, go to the CLI.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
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

  const { values } = parseArgs({ strict: false, options: { out: { type: 'string', default: 'pageparity-out' } } });
  const out = resolve(ROOT, String(values.out));
  const result = join(out, 'report.json');
  const writtenAt = () => statSync(result, { throwIfNoEntry: false })?.mtimeMs;
  const earlierRun = writtenAt();

  const { port, close } = await serveSites(0);
  console.log('\nComparing the demo shop with its refactored twin, in which five slips were left.\n');
  const rules = [...sites.keys()].flatMap((host) => ['--resolve', `${host}=127.0.0.1:${port}`]);
  const args = ['--config', 'fixtures/pageparity.yml', '--out', out, ...rules, ...process.argv.slice(2)];
  const [code] = await once(spawn(process.execPath, [CLI, ...args], { cwd: ROOT, stdio: 'inherit' }), 'close');
  close();
  // Finding the slips is what the demo is for. Node exits 1 on a crash too, but then no result is written.
  return code === EXIT_CHANGED && writtenAt() !== earlierRun ? 0 : (code ?? 2);
});
