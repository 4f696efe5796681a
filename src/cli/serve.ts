// `pageparity serve`: the local page.
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { type Command, Option } from 'commander';
import { quote } from '../config/values/address.ts';
import { InputError } from '../model/input-error.ts';
import { DEFAULT_PORT, dataFolder } from '../ui/home.ts';
import { startServer } from '../ui/http/server.ts';
import { chooseLanguage } from '../ui/language.ts';
import { readProject } from '../ui/project.ts';
import { work } from '../ui/runs/worker.ts';
import { Store } from '../ui/store/store.ts';
import { pageWordsIn } from '../ui/words/words.ts';
import { addFlags, flagsOf } from './flags.ts';
import { stopSignal } from './process.ts';

export function addServeCommand(program: Command): Command {
  const serving = program
    .command('serve')
    .description('Serves a local page from which to run comparisons.')
    .option('--port <N>', `The port on this machine; 0 takes a free one. Default: ${DEFAULT_PORT}`)
    // The server starts each run this way.
    .addOption(new Option('--worker').hideHelp());

  // The program takes its own flags wherever they stand, so these are here for the help.
  return addFlags(serving, ['config', 'accepted', 'lang', 'browser-path'])
    .showHelpAfterError('Run pageparity serve --help for the options.')
    .action(async ({ port, worker }) => {
      if (worker && process.send) await work(stopSignal());
      else await serve(program, portFrom(port));
      process.exit(0);
    });
}

function portFrom(written = String(DEFAULT_PORT)): number {
  const digits = written.normalize('NFKC').trim();
  if (/^\d+$/.test(digits) && Number(digits) <= 65_535) return Number(digits);
  throw new InputError(`--port: ${quote(written)} is not a port. Give a number up to 65535, such as ${DEFAULT_PORT}.`);
}

async function serve(program: Command, port: number): Promise<void> {
  const { env } = process;
  const invocation = { flags: flagsOf(program), cwd: process.cwd(), env };
  const store = new Store(dataFolder(env));
  const project = readProject(invocation, store.folder);
  if (project.problem) throw new InputError(project.problem);

  const stopped = Promise.race(['SIGINT', 'SIGTERM', 'SIGHUP'].map((name) => once(process, name)));
  const server = await startServer({
    port,
    invocation,
    store,
    worker: [fileURLToPath(import.meta.url), 'serve', '--worker'],
  });
  const words = pageWordsIn(chooseLanguage({ preferences: store.preferences, configured: project.lang, env }));
  process.stdout.write(`${words.serving(`http://localhost:${server.port}/`)}\n`);
  await stopped;
  await server.close();
}
