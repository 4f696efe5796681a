import { Command, InvalidArgumentError } from 'commander';

export function positiveInteger(text) {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number above 0.');
  return Number(text);
}

/** A command with the options that every benchmark has. Wrong input is exit 2. */
export function benchmark(script, description) {
  return new Command(`npm run ${script} --`)
    .description(description)
    .option('--keep <DIR>', "keep the URL list, the log and pageparity's output in this folder")
    .option('--browser-path <FILE>', 'the Chrome or Chromium executable')
    .exitOverride(({ exitCode }) => process.exit(exitCode && 2));
}

/** Calls `main` with the parsed options, and exits with the code that it resolves to, or 2 if it fails. */
export async function execute(command, main) {
  const options = command.parse().opts();
  try {
    const { findBrowser } = await import('../dist/find-browser.js');
    process.exitCode = await main({ ...options, browserPath: findBrowser(options.browserPath) });
  } catch (error) {
    console.error(error.constructor === Error ? error.message : error);
    process.exitCode = 2;
  }
}
