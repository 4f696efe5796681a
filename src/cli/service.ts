// `pageparity service`: starts the local page at login.
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { findBrowser } from '../capture/find-browser.ts';
import { environmentNames } from '../config/files/config-file.ts';
import { loadSettings } from '../config/settings.ts';
import { count } from '../config/values/values.ts';
import { InputError } from '../model/input-error.ts';
import { chooseLang } from '../run/results/choose-lang.ts';
import { DEFAULT_PORT, dataFolder } from '../ui/home.ts';
import { jobFor, willVanish } from '../ui/service/job.ts';
import { addressOf } from '../ui/service/port.ts';
import { install, managerOf, statusOf, uninstall } from '../ui/service/service.ts';
import { WORDS } from '../ui/service/words.ts';
import { addFlags, onlyFlags } from './flags.ts';

const INSTALL_OPTIONS = ['config', 'lang', 'browser-path'] as const;
const STATUS_CODES = { answering: 0, down: 1, notInstalled: 3 };

export function addServiceCommand(program: Command): Command {
  const service = program
    .command('service')
    .description('Starts the local page at login: a LaunchAgent on macOS, a systemd user unit on Linux.')
    .showHelpAfterError('Run pageparity service --help for the commands.');
  const subcommand = (name: string, description: string, options: readonly string[]) =>
    addFlags(service.command(name).description(description), options);

  subcommand('install', 'Starts it now and at every login, in this folder.', INSTALL_OPTIONS)
    .option('--port <N>', `The port on 127.0.0.1. Default: ${DEFAULT_PORT}`)
    .action(({ port }) => installFrom(program, port));
  subcommand('uninstall', 'Stops and removes it. Runs and saved lists are kept.', ['lang']).action(async () => {
    const { words, manager } = prepare(program, ['lang']);
    const wasThere = await uninstall(manager);
    end(0, wasThere ? [words.uninstalled, words.dataKept(dataFolder(process.env))] : [words.notInstalled]);
  });
  subcommand('status', 'Exits with 0 if it answers, 1 if not, and 3 if it is not installed.', ['lang']).action(() =>
    tellStatus(program),
  );
  return service;
}

function prepare(program: Command, options: readonly string[]) {
  const flags = onlyFlags(program, options);
  const { settings } = loadSettings({ flags, cwd: process.cwd(), env: process.env }, []);
  const words = WORDS[chooseLang(settings.lang, [], process.env)];
  return { flags, settings, words, manager: managerOf(process.env) };
}

async function installFrom(program: Command, writtenPort?: string) {
  const { flags, settings, words, manager } = prepare(program, INSTALL_OPTIONS);
  const { data: port, error } = count(65_535).safeParse(writtenPort || DEFAULT_PORT);
  if (error) throw new InputError(`--port ${error.issues[0]?.message}`);
  const config = flags.config ? resolve(String(flags.config).trim()) : undefined;
  const browser = settings['browser-path'];
  // Now, while someone reads the error.
  if (browser) findBrowser(browser);
  const passed = Object.entries({ config, lang: settings.lang, 'browser-path': browser });
  const job = jobFor(
    port,
    passed.flatMap(([name, value]) => (value ? [`--${name}`, value] : [])),
    process.env,
  );
  const lacking = environmentNames(config, job.cwd).filter((name) => name !== 'HOME' && !(name in job.env));
  if (lacking.length) {
    throw new InputError(
      `The config file uses ${lacking.join(', ')}, which the service would not have: a service file is no place for secrets. Give it a --config that uses no variables, or run \`pageparity serve\` from your shell.`,
    );
  }
  await install(manager, job);

  if (willVanish(job)) process.stderr.write(`${words.willVanish(job.cli)}\n`);
  end(0, [
    words.installed(addressOf(port)),
    `${words.folder}: ${job.cwd}`,
    `${words.file}: ${manager.file}`,
    `${words.log}: ${manager.log}`,
  ]);
}

async function tellStatus(program: Command) {
  const { words, manager } = prepare(program, ['lang']);
  const status = await statusOf(manager);
  if (!status) return end(STATUS_CODES.notInstalled, [words.notInstalled]);
  const { port, isRunning, isAnswering } = status;
  const isUp = isRunning && isAnswering;
  end(isUp ? STATUS_CODES.answering : STATUS_CODES.down, [
    `${words.isInstalled}: ${words.yes} (${manager.file})`,
    `${words.isRunning}: ${isRunning ? words.yes : words.no}`,
    `${words.isAnswering}: ${isAnswering ? words.yes : words.no} (${addressOf(port)})`,
    `${words.log}: ${manager.log}`,
    ...(isUp ? [] : [words.toMend]),
  ]);
}

function end(code: number, lines: string[]) {
  process.stdout.write(`${lines.join('\n')}\n`);
  process.exitCode = code;
}
