// `pageparity clarity`: the clarity checks alone.
import type { Command } from 'commander';
import { compare } from './compare.ts';
import { flagsOf } from './flags.ts';

export function addClarityCommand(program: Command): Command {
  return program
    .command('clarity')
    .description('Runs only the clarity checks of pageparity.yml.')
    .action(async () => {
      process.exitCode = await compare({ ...flagsOf(program), parts: 'clarity' }, []);
    });
}
