// `pageparity serve`: the local page.
import type { Command } from 'commander';

export function addServeCommand(program: Command): Command {
  return program.command('serve').description('Serves a local page from which to run comparisons.');
}
