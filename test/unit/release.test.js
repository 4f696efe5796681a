// The release workflow's scripts, with real git and npm, on a small copy of the project.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { renamedFiles } from '../../scripts/published-names.mjs';
import { REPOSITORY, TAG } from '../../src/init/files.ts';
import { commitAll } from '../support/checkout.js';
import { ROOT, scratch } from '../support/cli.js';
import { serve } from '../support/server.js';
import { readWorkflow, runScript } from '../support/workflows.js';

const { jobs } = readWorkflow('.github/workflows/release.yml');
const scriptOf = (job, part) => jobs[job].steps.find(({ run }) => run?.includes(part)).run;
const git = (cwd, ...args) => execFileSync('git', args, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();
const copies = (paths) => Object.fromEntries(paths.map((path) => [path, readFileSync(join(ROOT, path), 'utf8')]));
const manifest = (version, repository = 'Acme/parity') =>
  JSON.stringify({ name: 'parity', version, repository: { url: `git+https://github.com/${repository}.git` } });
const on = (tag, repository = 'Acme/parity') => ({ GITHUB_REF_NAME: tag, GITHUB_REPOSITORY: repository });

function project(version, ...tags) {
  const cwd = scratch({ 'package.json': manifest(version), ...copies(['scripts/check-release.sh']) });
  commitAll(cwd);
  for (const tag of tags) git(cwd, 'tag', tag);
  return cwd;
}

test('nothing is published before the checks, and the major tag moves last', () => {
  expect(Object.entries(jobs).map(([name, { needs }]) => [name, needs])).toEqual([
    ['check', undefined],
    ['image', 'check'],
    ['npm', 'image'],
    ['major-tag', 'npm'],
  ]);
  expect(jobs.check.steps.map(({ run }) => run)).toContain('sh scripts/check-dist.sh');
});

test.each([
  ['the newest version', on('v0.10.0'), ['v0', 'v0.9.0', 'v0.10.0', 'v1.0.0-rc.1'], 0, 'can be released'],
  ['a tag that is not the version', on('v0.11.0'), ['v0.11.0'], 1, 'package.json has version 0.10.0'],
  ['a fork that kept the name', on('v0.10.0', 'fork/parity'), ['v0.10.0'], 1, 'github.com/fork/parity.git'],
  ['an older version', on('v0.10.0'), ['v0.10.0', 'v0.11.0'], 1, 'v0.11.0 is newer'],
])('the check of %s says whether it may be released', async (_, env, tags, code, says) => {
  const result = await runScript(scriptOf('check', 'check-release'), { cwd: project('0.10.0', ...tags), env });
  expect(result).toEqual({ code, output: expect.stringContaining(says) });
});

test('the major tag is made by the first release, moved by the next, and not moved back', async () => {
  const origin = scratch();
  git(origin, 'init', '--bare');
  async function release(version, ...otherTags) {
    const cwd = project(version, `v${version}`, ...otherTags);
    git(cwd, 'remote', 'add', 'origin', origin);
    await runScript(scriptOf('major-tag', 'git push'), { cwd, env: on(`v${version}`) });
    return git(cwd, 'rev-parse', 'HEAD');
  }
  expect(await release('0.1.0')).toBe(git(origin, 'rev-parse', 'v0'));
  const second = await release('0.2.0');
  await release('0.1.0', 'v0.2.0');
  expect(git(origin, 'rev-parse', 'v0')).toBe(second);
});

test('the package is published with the token, which is not printed', async () => {
  let published;
  const registry = await serve(async (request) => {
    if (request.method !== 'PUT') return undefined;
    published = { ...(await json(request)), authorization: request.headers.authorization };
    return { type: 'application/json', body: '{}' };
  });
  onTestFinished(registry.close);
  const env = {
    NPM_TOKEN: 'npm_standin',
    npm_config_registry: `${registry.origin}/`,
    npm_config_update_notifier: 'false',
  };
  const { code, output } = await runScript(scriptOf('npm', 'npm publish'), { cwd: project('0.2.0'), env });
  expect(code, output).toBe(0);
  expect(output).not.toContain('npm_standin');
  expect(published).toMatchObject({ authorization: 'Bearer npm_standin', 'dist-tags': { latest: '0.2.0' } });
});

const found = 'echo "3,980円 → 4,980円" > summary.md';
test.each([
  ['finds the new price', 0, `${found}; touch report.html; exit 1`],
  ['crashes', 1, 'exit 1'],
  ['cannot compare a page', 1, `${found}; touch report.html; exit 2`],
  ['leaves no report', 1, `${found}; exit 1`],
])('the smoke test of an image that %s exits with %i', async (_, code, engine) => {
  const docker = `[ "$1" = run ] || exit 0; for out; do :; done; mkdir -p "$out"; cd "$out"; ${engine}`;
  const cwd = scratch({ ...copies(['scripts/check-image.sh']), 'pageparity-out/image/summary.md': '4,980円' });
  expect(await runScript(scriptOf('check', 'check-image'), { cwd, programs: { docker } })).toMatchObject({ code });
});

test('the docs name the Action and the image as package.json does', () => {
  expect(renamedFiles(ROOT).map(([file]) => file)).toEqual([]);
  expect(readFileSync(join(ROOT, 'README.md'), 'utf8')).toContain(`uses: ${REPOSITORY}@${TAG}\n`);
});

test('a new owner changes one line, and no file keeps the former name', () => {
  const naming = git(ROOT, 'grep', '-lF', REPOSITORY, '--', ':!dist').split('\n');
  const root = scratch({ ...copies(naming), 'package.json': manifest('2.3.4', 'New-Owner/twins') });
  for (const [file, text] of renamedFiles(root)) writeFileSync(file, text);
  const read = (file) => readFileSync(join(root, file), 'utf8');
  expect(naming.filter((file) => read(file).includes(REPOSITORY))).toEqual([]);
  expect(read('docs/examples/shards.yml')).toContain('uses: New-Owner/twins@v2\n');
  expect(read('docs/guides/ci.md')).toContain('/new-owner/twins:2.3\n');
});

// actionlint does not know `queue` yet.
test.each(['docs/examples/staging.yml', '.github/workflows/release.yml'])('%s cancels no waiting run', (path) => {
  expect(readWorkflow(path).concurrency).toEqual({ group: expect.any(String), queue: 'max' });
});
