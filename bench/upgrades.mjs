import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Option } from 'commander';
import { benchmark, execute, positiveInteger } from './command.mjs';
import { HELD_OUT, UPGRADES } from './upgrades/catalog.mjs';
import { measure } from './upgrades/measure.mjs';
import { printDetails, printTable } from './upgrades/print.mjs';
import { score } from './upgrades/score.mjs';

const command = benchmark(
  'bench:upgrades',
  'Judges the causes named for real upgrades, and what accepting them covers.',
)
  .addOption(new Option('--only <NAME>', 'run one upgrade').choices(Object.keys(UPGRADES)).conflicts('heldOut'))
  .option('--held-out', 'run the upgrade that is kept aside, in place of the others')
  .option('--edits <N>', 'how many further edits to spread over the upgrades', positiveInteger, 50)
  .option('--skip-edits', 'judge only the causes')
  .option('--seed <SEED>', 'draws the further edits', '1')
  .option('--cli <FILE>', "another checkout's dist/cli.js", fileURLToPath(new URL('../dist/cli.js', import.meta.url)))
  .option('--explain', "print every finding and edit with the judge's word on it");

await execute(command, async (options) => {
  const cli = resolve(options.cli);
  if (!existsSync(cli)) throw new Error(`${cli} does not exist. Run \`npm run bundle\` in that checkout.`);
  const chosen = Object.entries(options.heldOut ? HELD_OUT : UPGRADES).filter(
    ([name]) => !options.only || name === options.only,
  );
  const root = options.keep ?? mkdtempSync(join(tmpdir(), 'pageparity-bench-'));
  const results = [];
  try {
    for (const [index, [name, upgrade]] of chosen.entries()) {
      const count = options.skipEdits ? 0 : Math.floor((options.edits + index) / chosen.length);
      const result = await measure({ name, upgrade, folder: join(root, name), count }, { ...options, cli });
      printDetails(result, options.explain);
      results.push(result);
    }
  } finally {
    if (!options.keep) rmSync(root, { recursive: true, force: true });
  }
  printTable(options.heldOut ? 'Held-out upgrade' : 'Upgrade', results);
  return results.every((result) => score(result).met) ? 0 : 1;
});
