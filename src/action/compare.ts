// From the inputs to report.json, by way of the same command that a user runs.
import { existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as core from '@actions/core';
import { environmentNames, readConfigFile } from '../config/files/config-file.ts';
import { reportIfAny } from '../config/files/report-file.ts';
import { OPTION_ENTRIES } from '../config/options.ts';
import { loadPlan, type Plan } from '../config/plan.ts';
import { PROXY_VARIABLES } from '../config/proxy.ts';
import type { Settings } from '../config/schema.ts';
import type { Invocation } from '../config/settings.ts';
import { ENGINE, runArguments } from '../container/run-arguments.ts';
import { discoverPlan } from '../discover/plan.ts';
import { shownUrl } from '../discover/request.ts';
import { inTemporaryFolder } from '../github/temporary-folder.ts';
import type { Known } from '../model/acceptance.ts';
import { InputError } from '../model/input-error.ts';
import type { Report, Status } from '../model/report.ts';
import { writeFoundPages } from '../run/found-pages.ts';
import { chooseContainer } from './choose-container.ts';
import { type Command, type Exit, runLogged } from './engine-process.ts';
import { type EngineFlags, type Inputs, outputFolder } from './inputs.ts';
import { credentialsFor, waitFor } from './wait-for.ts';

/** This file is bundled into dist/. */
const INSTALLATION = dirname(dirname(fileURLToPath(import.meta.url)));
const VERDICT_OF_EXIT: Record<Exit['status'], Status> = { 0: 'same', 1: 'changed', 2: 'error' };
const JEV_VARIABLES = ['TYPESAFE_API_KEY', 'TYPESAFE_BASE_URL', 'TYPESAFE_DEFAULT_MODEL'];
/** Where they are not the command's. Jev's answers waver and cost money, so they are had only on request. */
const OWN_DEFAULTS = { lang: 'pages', parts: 'pages,journeys', 'clarity-gate': 'false' };

export interface Outcome {
  report: Report;
  out: string;
  known: Known;
  /** The file of `clarity-history`. */
  history: string;
}

export const compare = (inputs: Inputs) =>
  inTemporaryFolder((folder) => compareWith(inputs, join(folder, 'pages.json')));

function withOwnDefaults(flags: EngineFlags, cwd: string): EngineFlags {
  const written = readConfigFile(flags.config, cwd)?.values ?? {};
  const unset = Object.entries(OWN_DEFAULTS).filter(([name]) => !String(written[name] ?? '').trim());
  return { ...Object.fromEntries(unset), ...flags };
}

async function compareWith(inputs: Inputs, pagesFile: string): Promise<Outcome> {
  const cwd = process.cwd();
  // Read here as well as by the engine, so that a mistake is told before the image is pulled.
  const invocation = { flags: withOwnDefaults(inputs.flags, cwd), cwd, env: process.env };
  const plan = loadPlan(invocation);
  const { settings } = plan;
  const out = outputFolder(inputs, settings);
  const flags = { ...invocation.flags, out };
  const forJev = plan.clarity.length ? JEV_VARIABLES.filter((name) => process.env[name]) : [];
  const variables = [...environmentNames(flags.config, cwd), ...forJev];

  mkdirSync(out, { recursive: true });

  const { container, found } = await prepare(inputs, plan, invocation, out);
  // The history is written from here, as the container can only read the checkout.
  const args = [...Object.entries(flags).map(([name, value]) => `--${name}=${value}`), '--no-record'];
  if (found) {
    writeFoundPages(pagesFile, found);
    args.push(`--found-pages=${pagesFile}`);
  }
  const command: Command = container
    ? {
        program: 'docker',
        args: runArguments(
          {
            ...container,
            reads: [...filesRead(settings, flags), ...(found ? [pagesFile] : [])],
            variables: [...variables, ...PROXY_VARIABLES.filter((name) => process.env[name])],
          },
          [ENGINE, ...args],
        ),
      }
    : { program: process.execPath, args: [join(INSTALLATION, 'dist/cli.js'), ...args] };

  const file = join(out, 'report.json');
  const earlier = lastWritten(file);
  const exit = await runLogged(command, (found ?? plan).redact);
  const report = lastWritten(file) === earlier ? undefined : reportIfAny(file);
  // A report that the exit code does not bear out is not known to be final.
  if (report && report.verdict === VERDICT_OF_EXIT[exit.status])
    return { report, out, known: plan.known, history: settings['clarity-history'] };
  throw new InputError(masked(failureOf(exit), variables));
}

/** Pulls the image while the test site starts and the sites are asked for their pages. */
async function prepare(inputs: Inputs, plan: Plan, invocation: Invocation, out: string) {
  const { settings } = plan;
  const folders = { installation: INSTALLATION, cwd: invocation.cwd, out };
  const giveUp = new AbortController();
  async function findPages() {
    if (inputs.waitFor) {
      core.info(`Waiting for ${plan.redact(shownUrl(inputs.waitFor.url))}`);
      await waitFor({ ...inputs.waitFor, headers: credentialsFor(inputs.waitFor.url, plan) }, settings);
    }
    return settings.sitemap || settings.crawl ? discoverPlan(invocation, [], giveUp.signal) : undefined;
  }
  try {
    const [found, container] = await Promise.all([
      findPages(),
      chooseContainer(inputs.container, settings['browser-path'], folders, giveUp.signal),
    ]);
    return { container, found };
  } finally {
    giveUp.abort();
  }
}

function filesRead(settings: Settings, { config }: EngineFlags): string[] {
  const values: Record<string, unknown> = { ...settings, config: config && resolve(config), out: undefined };
  const states = Object.values(settings.auth).map((auth) => auth?.['storage-state']);
  return [...OPTION_ENTRIES.flatMap(([name, option]) => (option.path ? values[name] : [])), ...states]
    .flat()
    .filter((path): path is string => typeof path === 'string' && isAbsolute(path) && existsSync(path));
}

/** Tells this run's report from one that an earlier step left, without deleting a file that may not be ours. */
const lastWritten = (file: string) => statSync(file, { bigint: true, throwIfNoEntry: false })?.mtimeNs;

function failureOf({ status, complaint }: Exit): string {
  if (status === 2 && complaint) return complaint;
  const wasKilled = status === 137 || status === 'SIGKILL';
  const advice = wasKilled ? ' If the runner ran out of memory, lower `concurrency`.' : '';
  return `The comparison ended without a result (exit status ${status}).${advice}\n${complaint}`.trim();
}

/** The runner masks secrets in the log, but not in a comment. */
const masked = (message: string, variables: string[]) =>
  variables.reduce((text, name) => text.replaceAll(process.env[name]?.trim() || '***', '***'), message);
