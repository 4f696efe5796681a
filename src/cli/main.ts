import { Command, CommanderError, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { MERGE_OPTIONS } from '../run/shards/merge.ts';
import { keepLogSmall } from '../ui/service/log.ts';
import { ACCEPT_OPTIONS, accept } from './accept.ts';
import { addClarityCommand } from './clarity.ts';
import { compare, merge } from './compare.ts';
import { addFlags, flagsOf, withPlainSwitches } from './flags.ts';
import { addInitCommand } from './init.ts';
import { EXIT_CODES, guardProcess, printFailure } from './process.ts';
import { addReplayCommand } from './replay.ts';
import { addReportCommand } from './report.ts';
import { addServeCommand } from './serve.ts';
import { addServiceCommand } from './service.ts';
import { checkSpelling } from './spelling.ts';

const EXAMPLES = `
Examples:
  pageparity init example.com                writes a URL list, a config and a workflow
  pageparity https://example.com/pricing     against https://example.com.test/pricing
  pageparity https://example.com/pricing http://localhost:3000/pricing
  pageparity old/dist new/dist               every HTML page of two built folders
  pageparity --urls urls.txt --test https://staging.example.com
  pageparity                                 as pageparity.yml declares
  pageparity journeys                        one part of it alone; also clarity
  pageparity accept 3f9a1c07be --reason 'New prices'
  pageparity merge one two --out all         after --shard 1/2 and --shard 2/2

Exit codes: 0 same, 1 changed, 2 something could not be compared or the input is wrong.`;

guardProcess();
keepLogSmall();

const program = new Command('pageparity')
  .description('Compares production pages with their test twins: rendered text, numbers and pixels.')
  .argument('[URL]', 'A production page to compare, in place of a list. Or a folder with a built site.')
  .argument('[TEST_URL]', 'Its test twin, in place of the derived one. Or a second folder.');

addFlags(program)
  // Only for the Action, which comes in the same bundle.
  .addOption(new Option('--found-pages <FILE>').hideHelp())
  .addOption(new Option('--no-record').hideHelp())
  .version(manifest.version, '-V, --version', 'Prints the version.')
  .helpOption('-h, --help', 'Prints this help.')
  .helpCommand('help [COMMAND]', "Prints a command's help.")
  .addHelpText('after', EXAMPLES)
  .showHelpAfterError('Run pageparity --help for the options.')
  .exitOverride()
  .action(async () => {
    const { foundPages, record } = program.opts();
    process.exitCode = await compare(flagsOf(program), program.args, foundPages, record);
  });

addInitCommand(program);

program
  .command('journeys')
  .description('Runs only the journeys of pageparity.yml. It takes the options of a run.')
  .action(async () => {
    process.exitCode = await compare({ ...flagsOf(program), parts: 'journeys' }, []);
  });

addClarityCommand(program);

const accepting = program
  .command('accept')
  .description('Records changes of the last run as intended, so that they no longer fail.')
  .argument('[ID...]', "The changes' ids, as the summary and the report show them.")
  .option('--all', 'Accepts every change of the last run.')
  .option(
    '--page <PATH>',
    'Accepts the changes of this page, and only there. Repeatable.',
    (path, earlier: string[] = []) => [...earlier, path],
  )
  .option('--revoke', 'Takes back the acceptance of these ids.')
  .option('--reason <TEXT>', 'Why they are accepted.')
  .option('--prune', 'Drops the entries that the last run found stale.');

// The program takes its own flags wherever they stand, so these are here for the help.
addFlags(accepting, ACCEPT_OPTIONS)
  .showHelpAfterError('Run pageparity accept --help for the options.')
  .action((ids, options) => {
    process.stdout.write(`${accept(flagsOf(program), ids, options).join('\n')}\n`);
    process.exitCode = 0;
  });

const merging = program
  .command('merge')
  .description('Joins the results of runs with --shard into one report.')
  .argument('<SHARD_DIR...>', 'The output folder of each shard, in any order.');

addFlags(merging, MERGE_OPTIONS)
  .showHelpAfterError('Run pageparity merge --help for the options.')
  .action((folders) => {
    process.exitCode = merge(flagsOf(program), folders);
  });

addReportCommand(program);
addReplayCommand(program);
addServeCommand(program);
addServiceCommand(program);

try {
  const args = withPlainSwitches(process.argv.slice(2));
  checkSpelling(program, args);
  await program.parseAsync(args, { from: 'user' });
} catch (error) {
  // Commander has printed its own message, and ends --help and --version this way too.
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT_CODES.error;
  else printFailure(error);
}
