// Runs the built Action as GitHub's runner does, among stand-ins for GitHub, its artifact service and Docker.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { parse } from 'yaml';
import { ROOT, readReport, scratch } from '../cli.js';
import { simulatedShards } from '../simulated-run.js';
import { runtimeToken, startArtifacts } from './artifacts.js';
import { startGitHub, TOKEN } from './github.js';

export const HEAD_SHA = 'c0ffee0000000000000000000000000000000000';
export const manifest = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8'));
const HERE = join(ROOT, 'test/support/action');
const IMAGE = /^FROM (.*)/m.exec(readFileSync(join(ROOT, 'Dockerfile'), 'utf8'))[1];

/** How the engine finds this machine's browser, which also stands for the image's. */
const BROWSER_ENV = {
  PATH: process.env.PATH,
  CHROME_PATH: process.env.CHROME_PATH,
  PLAYWRIGHT_BROWSERS_PATH: process.env.PLAYWRIGHT_BROWSERS_PATH,
  XDG_CACHE_HOME: process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'),
};

export const pullRequestEvent = (headRepo = 'acme/shop') => ({
  pull_request: {
    number: 7,
    head: { sha: HEAD_SHA, repo: { full_name: headRepo } },
    base: { repo: { full_name: 'acme/shop' } },
  },
});

/**
 * A repository with `files` checked out, for one test. `docker` describes the machine
 * ({ daemon, registry, rootless, remapped, writes }).
 * Returns { github, artifacts, workspace, step }.
 */
export async function repository(files, { docker: machine } = {}) {
  const [github, artifacts] = await Promise.all([startGitHub(), startArtifacts()]);
  onTestFinished(() => {
    artifacts.close();
    github.close();
  });
  // The comma and the spaces have to survive `--mount`.
  const workspace = join(scratch({ 'shop, main/.keep': '' }), 'shop, main');
  cpSync(scratch(files), workspace, { recursive: true });
  const docker = scratch({ 'machine.json': JSON.stringify({ ...machine, image: IMAGE, imageEnv: BROWSER_ENV }) });
  const launcher = `#!/bin/sh\nexec "${process.execPath}" "${join(HERE, 'docker.js')}" "${docker}" "$@"\n`;
  writeFileSync(join(docker, 'docker'), launcher);
  chmodSync(join(docker, 'docker'), 0o755);
  let lastRunId = 100;

  /** `engine` is the source of a program to run in place of dist/cli.js; the promise `cancelled` cancels the job. */
  async function step(inputs, options = {}) {
    const { runId = ++lastRunId, eventName = 'pull_request', event = pullRequestEvent(), env } = options;
    const { engine, cancelled } = options;
    const temp = scratch({ 'event.json': JSON.stringify(event), output: '', summary: '' });
    writeFileSync(join(docker, 'calls.jsonl'), '');
    const child = spawn(process.execPath, ['--require', join(HERE, 'machine.cjs'), install(engine)], {
      cwd: workspace,
      stdio: ['ignore', 'pipe', 'pipe'],
      env: {
        ...BROWSER_ENV,
        PATH: docker + delimiter + process.env.PATH,
        HOME: homedir(),
        RUNNER_TEMP: temp,
        GITHUB_ACTIONS: 'true',
        GITHUB_WORKSPACE: workspace,
        GITHUB_REPOSITORY: 'acme/shop',
        GITHUB_SHA: 'feed000000000000000000000000000000000000',
        GITHUB_RUN_ID: runId,
        GITHUB_RUN_ATTEMPT: 1,
        GITHUB_EVENT_NAME: eventName,
        GITHUB_EVENT_PATH: join(temp, 'event.json'),
        GITHUB_OUTPUT: join(temp, 'output'),
        GITHUB_STEP_SUMMARY: join(temp, 'summary'),
        GITHUB_SERVER_URL: 'http://github.localhost',
        GITHUB_API_URL: github.origin,
        ACTIONS_RESULTS_URL: artifacts.origin,
        ACTIONS_RUNTIME_TOKEN: runtimeToken(runId),
        ...inputVariables(inputs),
        ...env,
      },
    });
    cancelled?.then(() => child.kill('SIGINT'));
    const [log, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
    const read = (folder, name) => readFileSync(join(folder, name), 'utf8');
    const commands = [...obeyedCommands(log), ...obeyedCommands(stderr)];
    const said = (kind) => commands.flatMap(({ name, value }) => (name === kind ? [value] : [])).join('\n');
    const outputs = [...read(temp, 'output').matchAll(/^(.+)<<(.+)\n([\s\S]*?)\n\2$/gm)];
    return {
      code,
      log: log + stderr,
      commands,
      warnings: said('warning'),
      errors: said('error'),
      outputs: Object.fromEntries(outputs.map(([, name, , value]) => [name, value])),
      summary: read(temp, 'summary'),
      dockerCalls: read(docker, 'calls.jsonl').split('\n').filter(Boolean).map(JSON.parse),
    };
  }
  return { github, artifacts, workspace, step };
}

/** Like the runner's copy, it has no node_modules. */
function install(engine) {
  const folder = scratch();
  for (const name of ['package.json', 'dist']) cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  if (engine) writeFileSync(join(folder, 'dist/cli.js'), engine);
  return join(folder, manifest.runs.main);
}

function inputVariables(inputs) {
  const unknown = Object.keys(inputs).filter((name) => !(name in manifest.inputs));
  if (unknown.length) throw new Error(`action.yml has no input ${unknown}`);
  const defaults = (name) => (name === 'github-token' ? TOKEN : (manifest.inputs[name].default ?? ''));
  return Object.fromEntries(
    Object.keys(manifest.inputs).map((name) => [`INPUT_${name.toUpperCase()}`, inputs[name] ?? defaults(name)]),
  );
}

function* obeyedCommands(log) {
  let resume;
  for (const line of log.split(/\r\n?|\n/)) {
    const [, name, value] = /^\s*::([\w-]+)[^:]*::(.*)/.exec(line) ?? /##\[([\w-]+)[^\]]*\](.*)/.exec(line) ?? [];
    if (resume) resume = name === resume ? undefined : resume;
    else if (name === 'stop-commands') resume = value;
    else if (name) yield { name, value };
  }
}

/** The source of an engine that starts no browser: it prints, writes `report`, and notes what it was given. */
export const scriptedEngine = ({ report, code, prints = '', complains = '' }) => `
  import { writeFileSync } from 'node:fs';
  const out = process.argv.find((argument) => argument.startsWith('--out=')).slice('--out='.length);
  const report = ${JSON.stringify(report)};
  writeFileSync(out + '/given.json', JSON.stringify({ args: process.argv.slice(2), env: process.env }));
  if (report) writeFileSync(out + '/report.json', JSON.stringify(report));
  if (report) writeFileSync(out + '/report.html', '<!doctype html><title>pageparity: </title>');
  process.stdout.write(${JSON.stringify(prints)});
  process.stderr.write(${JSON.stringify(complains)});
  process.exitCode = ${code ?? ['same', 'changed', 'error'].indexOf(report.verdict)};
`;

/** Engines that leave what each of `count` shards would, pictures included. */
export const shardEngines = (files, site, count) =>
  simulatedShards(scratch(files), site, count).map(
    (folder) => `${scriptedEngine({ report: readReport(folder) })}
      import { cpSync, existsSync } from 'node:fs';
      const images = ${JSON.stringify(`${folder}/images`)};
      if (existsSync(images)) cpSync(images, out + '/images', { recursive: true });`,
  );

/** The arguments and the environment that a scripted engine last ran with, if one did. */
export function givenToEngine(workspace) {
  const file = join(workspace, 'pageparity-out/given.json');
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
}
