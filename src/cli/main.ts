import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { compare } from './compare.ts';
import { addFlags, flagsOf, withPlainSwitches } from './flags.ts';
import { EXIT_CODES, guardProcess, printFailure } from './process.ts';

const EXAMPLES = `
Examples:
  pageparity https://example.com/pricing     against https://example.com.test/pricing
  pageparity https://example.com/pricing http://localhost:3000/pricing
  pageparity --urls urls.txt --test https://staging.example.com
  pageparity                                 as pageparity.yml declares

Exit codes: 0 same, 1 changed, 2 something could not be compared or the input is wrong.`;

guardProcess();

const program = new Command('pageparity')
  .description('Compares production pages with their test twins: rendered text, numbers and pixels.')
  .argument('[URL]', 'A production page to compare, in place of a list.')
  .argument('[TEST_URL]', 'Its test twin, in place of the derived one.');

addFlags(program)
  .version(manifest.version, '-V, --version', 'Prints the version.')
  .helpOption('-h, --help', 'Prints this help.')
  .addHelpText('after', EXAMPLES)
  .showHelpAfterError('Run pageparity --help for the options.')
  .exitOverride()
  .action(async () => {
    process.exitCode = await compare(flagsOf(program), program.args);
  });

try {
  await program.parseAsync(withPlainSwitches(process.argv.slice(2)), { from: 'user' });
} catch (error) {
  // Commander has printed its own message, and ends --help and --version this way too.
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT_CODES.error;
  else printFailure(error);
}
