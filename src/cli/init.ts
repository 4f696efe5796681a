// `pageparity init`: the files that a project starts with.
import type { Command } from 'commander';
import { INIT_OPTIONS, init } from '../init/init.ts';
import { addFlags, onlyFlags } from './flags.ts';

export function addInitCommand(program: Command): Command {
  const command = program
    .command('init')
    .description('Writes a URL list, pageparity.yml and a workflow for a site. It overwrites nothing.')
    .argument('<URL>', 'The production site, such as example.com.');
  return addFlags(command, INIT_OPTIONS)
    .showHelpAfterError('Run pageparity init --help for the options.')
    .action(async (address) => {
      const invocation = { flags: onlyFlags(program, INIT_OPTIONS), cwd: process.cwd(), env: process.env };
      const lines = await init(address, invocation, (line) => process.stderr.write(`${line}\n`));
      process.stdout.write(`${lines.join('\n')}\n`);
      process.exitCode = 0;
    });
}
