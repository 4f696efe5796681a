// The workflow, fitted to the project and to where its test site is.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { type ResolveRule, resolveHost } from '../config/values/resolve.ts';
import { isLocalHost } from '../model/hosts.ts';
import { REPOSITORY, TAG, yaml } from './files.ts';
import type { Words } from './words.ts';

const USUAL_PORT = 3000;
const INSTALLS = [
  ['package-lock.json', 'npm ci'],
  ['pnpm-lock.yaml', 'corepack pnpm install --frozen-lockfile'],
  ['yarn.lock', 'corepack yarn install'],
  ['package.json', 'npm install'],
] as const;

export interface Workflow {
  path: string;
  text: string;
  /** What is left for the user to do in it. */
  advice: 'commit' | 'checkStart' | 'addStart';
}

interface Project {
  cwd: string;
  config: string;
  test: URL;
  resolve: ResolveRule[];
  variables: string[];
}

export function workflowFor({ cwd, config, test, resolve, variables }: Project, words: Words): Workflow {
  const root = repositoryAround(cwd) ?? cwd;
  const folder = relative(root, cwd).replaceAll(sep, '/');
  const ownPort = Number(test.port) || (test.protocol === 'https:' ? 443 : 80);
  const { address, port } = resolveHost(resolve, test.hostname, ownPort) ?? { address: test.hostname, port: ownPort };
  const isInJob = address === '::1' || isLocalHost(address);
  // A laptop's `.test` host is not on a runner, and a job's server may not listen below port 1024.
  const isReachable = !address.endsWith('.test') && port >= 1024 && test.protocol === 'http:';
  const origin = isReachable ? test.origin : `http://localhost:${USUAL_PORT}`;
  const commands = isInJob ? startCommands(cwd, isReachable ? port : USUAL_PORT) : [];
  const inputs = {
    ...(folder && { config: `${folder}/${config}` }),
    ...(commands.length && { test: isReachable ? undefined : origin, 'wait-for': origin }),
  };
  const env = Object.fromEntries(variables.map((name) => [name, `\${{ secrets.${name} }}`]));
  const unlessEmpty = (value: object) => (Object.keys(value).length ? value : undefined);
  const steps = [
    yaml([{ uses: 'actions/checkout@v5' }]),
    ...(isInJob ? [`# ${commands.length ? words.serves : words.startHere}`] : []),
    ...commands.map((run) => yaml([{ run, 'working-directory': folder || undefined }])),
    yaml([{ uses: `${REPOSITORY}@${TAG}`, with: unlessEmpty(inputs), env: unlessEmpty(env) }]),
  ];
  const text = `name: pageparity
on: pull_request
permissions:
  contents: read
  pull-requests: write
jobs:
  parity:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
${steps.join('\n').replace(/^/gm, '      ')}
`;
  const advice = commands.length ? 'checkStart' : isInJob ? 'addStart' : 'commit';
  return { path: workflowIn(join(root, '.github', 'workflows')), text, advice };
}

/** GitHub reads workflows only at the top of a repository. */
function repositoryAround(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : repositoryAround(dirname(folder));
}

/** A workflow that uses the Action already is the one to keep, whatever its name. */
function workflowIn(folder: string): string {
  const usesAction = (name: string) =>
    attempt(() => readFileSync(join(folder, name), 'utf8').includes(`${REPOSITORY}@`));
  const names = attempt(() => readdirSync(folder).filter((name) => /\.ya?ml$/.test(name)));
  return join(folder, names?.find(usesAction) ?? 'parity.yml');
}

function startCommands(cwd: string, port: number): string[] {
  const scripts = attempt(() => JSON.parse(readFileSync(join(cwd, 'package.json'), 'utf8').trim()).scripts);
  const install = INSTALLS.find(([file]) => existsSync(join(cwd, file)))?.[1];
  if (!scripts?.start || !install) return [];
  return [install, ...(scripts.build ? ['npm run build'] : []), `PORT=${port} npm start &`];
}

/** What cannot be read tells nothing about the project. */
function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
