// `pageparity replay`: compares a run's pages again from its recordings.
import { join, resolve } from 'node:path';
import type { Command } from 'commander';
import { loadSettings } from '../config/settings.ts';
import { conclude } from './compare.ts';
import { addFlags, onlyFlags } from './flags.ts';

const REPLAY_OPTIONS = ['out', 'lang', 'junit', 'config'] as const;

export function addReplayCommand(program: Command): Command {
  const command = program
    .command('replay')
    .description('Compares the pages of a run with --keep-recordings again, with no browser and no site.')
    .argument('<DIR>', "The run's folder. The result goes into DIR/replay, or into --out.");
  return addFlags(command, REPLAY_OPTIONS)
    .showHelpAfterError('Run pageparity replay --help for the options.')
    .action(async (folder) => {
      const given = onlyFlags(program, REPLAY_OPTIONS);
      const flags = { ...given, out: given.out ?? join(folder, 'replay') };
      const { settings } = loadSettings({ flags, cwd: process.cwd(), env: process.env }, REPLAY_OPTIONS);
      const { replay } = await import('../run/recordings/replay.ts');
      const report = await replay(resolve(folder), settings);
      process.exitCode = conclude(report, settings, flags, false);
    });
}
