// The built Action around a scripted engine: what it passes on, and what it does with the result.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { unzip } from '../support/action/artifacts.js';
import { refusal, TOKEN } from '../support/action/github.js';
import { failedPage, page, report } from '../support/action/reports.js';
import { givenToEngine, pullRequestEvent, repository, scriptedEngine } from '../support/action/runner.js';
import { scratch } from '../support/cli.js';
import { PROXY_PASSWORD, serveProxy } from '../support/proxy.js';
import { serve } from '../support/server.js';

const FILES = { 'urls.txt': 'https://shop.example/\n' };
const URLS = { urls: 'urls.txt' };
const DIRECT = { ...URLS, container: 'false' };
const finding = { id: 'a', kind: 'added', summary: 'A new banner', pages: [0] };
const changedPage = page('/', { status: 'changed' });
const same = { engine: scriptedEngine({ report: report([page('/')]) }) };
const changed = { engine: scriptedEngine({ report: report([changedPage], [finding]) }) };
const failed = { engine: scriptedEngine({ report: report([failedPage('/', 'test answered 500.')]) }) };
const mixed = { engine: scriptedEngine({ report: report([changedPage, failedPage('/b', 'Gone.')], [finding]) }) };

test.each([
  ['', 'an error', 1, failed],
  ['error', 'a change', 0, changed],
  ['changed', 'an error', 0, failed],
  ['changed', 'a change beside an error', 1, mixed],
  ['never', 'a change beside an error', 0, mixed],
])('with fail-on "%s", %s exits with %i', async (failOn, _, code, run) => {
  const { step } = await repository(FILES);
  const result = await step({ ...DIRECT, 'fail-on': failOn }, run);
  expect(result.code).toBe(code);
  expect(result.outputs.verdict).toBe(run === changed ? 'changed' : 'error');
  expect(result.outputs.pages).toBeTruthy();
});

describe('a run with no report', () => {
  const afterPass = async (inputs, run) => {
    const { step, github, artifacts } = await repository({ ...FILES, 'bad.txt': 'htps://shop.example/\n' });
    await step(DIRECT, same);
    expect(github.comments[0].body).toContain('✅');
    const result = await step({ ...DIRECT, 'fail-on': 'never', ...inputs }, run);
    expect(result).toMatchObject({ code: 1, outputs: { verdict: 'error' } });
    expect(github.comments).toHaveLength(1);
    expect(github.comments[0].body).not.toContain('✅');
    expect(artifacts.stored).toHaveLength(2);
    return [result.errors, result.summary, github.comments[0].body];
  };
  const ending = (fields) => ({ engine: scriptedEngine(fields) });

  test.each([
    ['a bad list', { urls: 'bad.txt' }, same, 'bad.txt:1'],
    ['a bad input', { 'fail-on': 'sometimes' }, same, 'fail-on: "sometimes" must be'],
    ['a refusal by the engine', {}, ending({ code: 2, complains: 'No browser.' }), 'No browser.'],
    ['an engine that writes nothing over an old report', {}, ending({ code: 0 }), 'without a result'],
    ['an engine that is killed', {}, ending({ report: report([page('/')]), code: 137 }), 'out of memory'],
  ])('%s fails the step and replaces an earlier pass', async (_, inputs, run, message) => {
    for (const told of await afterPass(inputs, run)) expect(told).toContain(message);
  });
});

describe('the result is kept', () => {
  test.each([
    ['a missing permission', {}, 'pull-requests: write'],
    ["a fork's token", { event: pullRequestEvent('stranger/shop') }, 'from a fork'],
    ['an event with no pull request', { eventName: 'schedule', event: {} }, 'no open pull request'],
  ])('despite %s', async (_, options, advice) => {
    const { step, github, artifacts } = await repository(FILES);
    github.intercept = (id, perform) =>
      id === 'issues/create-comment' ? refusal(403, 'Resource not accessible by integration') : perform();
    const result = await step(DIRECT, { ...same, ...options });
    expect(result.code).toBe(0);
    expect(result.warnings).toContain(advice);
    expect(result.summary).toContain('No changes');
    expect(artifacts.stored).toHaveLength(2);
  });

  test('despite a refused upload', async () => {
    const { step, github, artifacts } = await repository(FILES);
    artifacts.refusal = { status: 403, msg: 'insufficient usage to create artifact' };
    const result = await step(DIRECT, same);
    expect(result).toMatchObject({ code: 0, outputs: { verdict: 'same', 'artifact-url': '' } });
    expect(result.warnings).toContain('quota');
    expect(github.comments[0].body).toContain('No changes');
    expect(github.comments[0].body).not.toContain('Download');
  });

  test('when several steps share a run: apart by name, or with a warning', async () => {
    const { step, github, artifacts, workspace } = await repository(FILES);
    await step(DIRECT, { ...same, runId: 5 });
    const named = await step({ ...DIRECT, name: 'jp/料金' }, { ...same, runId: 5 });
    const unnamed = await step(DIRECT, { ...same, runId: 5 });
    expect(github.comments).toHaveLength(2);
    expect(named.outputs['report-path']).toBe(join(workspace, 'pageparity-out/jp-料金/report.html'));
    expect(named.warnings).toBe('');
    expect(unnamed.warnings).toContain('its own `name`');
    expect(artifacts.stored.map(({ name }) => name).slice(2, 5)).toEqual([
      'pageparity-jp-料金',
      'pageparity-jp-料金-report.html',
      expect.stringMatching(/^pageparity-\w+$/),
    ]);
  });
});

test("the user's own files in the output folder are not uploaded", async () => {
  const { step, artifacts } = await repository({ ...FILES, 'images/private.png': 'x', 'summary.md': 'Our notes' });
  await step({ ...DIRECT, out: '.' }, same);
  expect(Object.keys(unzip(artifacts.stored[0].content))).toEqual(['report.json', 'report.html']);
});

test('`comment: false` leaves the pull request alone', async () => {
  const { step, github } = await repository(FILES);
  expect((await step({ ...DIRECT, comment: 'false' }, same)).summary).toContain('No changes');
  expect(github.requests).toEqual([]);
});

test('what the engine prints cannot issue workflow commands', async () => {
  const commands = '::add-mask::page\ntext ##[warning]page\n::error::page';
  const engine = scriptedEngine({ report: report([changedPage], [finding]), prints: commands, complains: commands });
  const result = await (await repository(FILES)).step(DIRECT, { engine });
  expect(result.log).toContain(commands);
  expect(result.commands.filter(({ value }) => value.startsWith('page'))).toEqual([]);
  expect(result.errors).toBe('1 change on 1 page');
});

test('the engine gets the inputs that are set, and the Action’s own defaults where pageparity.yml is silent', async () => {
  const { step, workspace } = await repository({ ...FILES, 'pageparity.yml': 'timeout: 5\nclarity-gate: true' });
  await step({ ...DIRECT, ignore: '.ad\n#today', 'ignore-https-errors': 'false' }, same);
  expect(givenToEngine(workspace).args).toEqual([
    '--lang=pages',
    '--parts=pages,journeys',
    '--urls=urls.txt',
    '--ignore=.ad\n#today',
    '--ignore-https-errors=false',
    `--out=${join(workspace, 'pageparity-out')}`,
    '--no-record',
  ]);
});

describe('the container', () => {
  const CONFIG = { ...FILES, 'pageparity.yml': `test: https://\${STAGING}` };
  const env = { STAGING: 'ci:hunter2@staging.example', OTHER_SECRET: 'unrelated', GITHUB_TOKEN: TOKEN };
  const runOf = ({ dockerCalls }) => dockerCalls.find(({ command }) => command === 'run');

  test("gets the config's variables by name and no others, and can write only the output folder", async () => {
    const { step, workspace } = await repository(CONFIG);
    const urls = join(scratch(FILES), 'urls.txt');
    const run = runOf(await step({ urls }, { ...same, env }));
    expect(run.passed).toEqual({ HOME: '/tmp', STAGING: env.STAGING });
    expect(run.args.join(' ')).not.toContain('hunter2');
    expect(run.user).toBe('1001:118');
    expect(run.mounts).toContainEqual({ source: urls, target: urls, readonly: true });
    expect(run.mounts.filter(({ readonly }) => !readonly).map(({ source }) => source)).toEqual([
      join(workspace, 'pageparity-out'),
    ]);
  });

  test("without it, the engine has none of GitHub's tokens either, and its failure shows no secret", async () => {
    const { step, workspace, github } = await repository(CONFIG);
    await step(DIRECT, { env, engine: scriptedEngine({ code: 2, complains: `Cannot open ${env.STAGING}` }) });
    const given = givenToEngine(workspace).env;
    expect(given.STAGING).toBe(env.STAGING);
    expect(Object.keys(given).filter((name) => /TOKEN|^INPUT_/.test(name))).toEqual([]);
    expect(github.comments[0].body).toContain('Cannot open ***');
  });

  test.each([
    ['with no Docker engine', { daemon: false }, {}, 'no Docker engine'],
    ['inside a container', {}, { JOB_IN_CONTAINER: 'true' }, 'in a container already'],
    ['when the image cannot be pulled', { registry: false }, {}, 'could not be pulled (docker: toomanyrequests'],
    ['under rootless Docker', { rootless: true }, {}, "cannot reach this machine's localhost"],
    [
      'under userns-remap',
      { remapped: true },
      {},
      "refuses to start the container (docker: cannot share the host's network",
    ],
    ['where it cannot write our files', { writes: false }, {}, 'cannot write the output folder'],
  ])('is left out %s, and the log says so', async (_, docker, env, reason) => {
    const result = await (await repository(FILES, { docker })).step(URLS, { ...same, env });
    expect(result).toMatchObject({ code: 0, outputs: { verdict: 'same' } });
    expect(result.log).toContain(reason);
    expect(runOf(result)).toBeUndefined();
  });

  test('runs as root under rootless Docker, where that is the runner, once `container: true` asks for it', async () => {
    const { step } = await repository(FILES, { docker: { rootless: true } });
    const result = await step({ ...URLS, container: 'true' }, same);
    expect(runOf(result).user).toBe('0:0');
    expect(result.log).toContain('Both sites must be on other machines');
  });

  test("runs the engine as the runner's user, with the proxy, where only the output folder takes a file", async () => {
    const { step, workspace } = await repository(FILES);
    const elsewhere = join(scratch(FILES), 'urls.txt');
    const engine = `${same.engine}
      import { existsSync } from 'node:fs';
      const write = (file) => { try { writeFileSync(file, '') } catch ({ code }) { return code } };
      const seen = [process.getuid(), write(process.argv[1]), write('new.txt'), existsSync(${JSON.stringify(elsewhere)})];
      console.log('Saw', seen.join(' '), 'behind', process.env.https_proxy, 'with', '${PROXY_PASSWORD}');`;
    const { url } = await serveProxy({});
    const proxies = { https_proxy: url, NO_PROXY: '127.0.0.1', ALL_PROXY: url };
    const result = await step(URLS, { engine, env: proxies });
    expect(result.log).toMatch(/Saw 1001 EROFS EROFS false behind http:\/\/\*{3}@127[\d.:]+ with \*{3}\n/);
    expect(givenToEngine(workspace).env).toMatchObject(proxies);
    expect(JSON.stringify(result.dockerCalls.map(({ args }) => args))).not.toContain('k33per');
    expect(readdirSync(join(workspace, 'pageparity-out')).filter((name) => name.startsWith('.probe'))).toEqual([]);
  });

  test('is never left out silently once `container: true` asks for it', async () => {
    const { step } = await repository(FILES, { docker: { daemon: false } });
    expect((await step({ ...URLS, container: 'true' }, same)).errors).toContain('no Docker engine');
  });
});

test('`wait-for` and the calls to GitHub go through the proxy', async () => {
  const { step, github } = await repository(FILES);
  const site = await serve(() => 'Up');
  onTestFinished(site.close);
  const proxy = await serveProxy({ 'shop.example': site.port, 'api.github.example': new URL(github.origin).port });
  const env = { http_proxy: proxy.url, no_proxy: '127.0.0.1', GITHUB_API_URL: 'http://api.github.example' };
  const { code, log } = await step({ ...DIRECT, 'wait-for': 'http://shop.example/' }, { ...same, env });
  expect(code, log).toBe(0);
  expect(github.comments).toHaveLength(1);
  expect([...proxy.hosts]).toEqual(['shop.example', 'api.github.example']);
});

test('nothing is compared until `wait-for` is met', async () => {
  const { step, workspace } = await repository(FILES);
  const site = await serve(() => ({ status: 503 }));
  onTestFinished(site.close);
  const waiting = { 'wait-for': 'http://shop.example.test/health', 'wait-for-timeout': '2' };
  const resolve = `*.test=127.0.0.1:${site.port}`;
  const result = await step({ ...URLS, ...waiting, resolve }, same);
  expect(result.errors).toContain('http://shop.example.test/health still answers 503');
  expect(givenToEngine(workspace)).toBeUndefined();
});
