// The built Action around a scripted engine: pictures in the comment.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { repository, scriptedEngine, shardEngines } from '../support/action/runner.js';
import { pngOf } from '../support/sample-report.js';
import { idOf } from '../support/simulated-run.js';

const FILES = { 'urls.txt': 'https://example.com/\n' };
const DIRECT = { urls: 'urls.txt', container: 'false' };
const INLINE = { 'inline-images': 'true' };
const [engine] = shardEngines(FILES, () => ({ changes: [{ name: 'logo' }] }), 1);
const CROPS = ['production', 'test'].map((side) => pngOf(`1-${idOf('logo')}-${side}`));

const pictures = ({ comments, git }) =>
  [...comments[0].body.matchAll(/<img src="(.*?)"/g)].map(([, url]) => git.fileAt(url));

test('the comment shows the crops until a run has none, and without the permission it has links', async () => {
  const { step, github } = await repository(FILES);
  const inputs = { ...DIRECT, ...INLINE, 'fail-on': 'never' };
  const { warnings, summary } = await step(inputs, { engine });
  expect(pictures(github)).toEqual(CROPS);
  expect(warnings).toBe('');
  expect(summary).not.toContain('<img');

  await step({ ...inputs, lang: 'ja' }, { engine: scriptedEngine({ code: 137 }) });
  expect(github.comments[0].body).toContain('比較を実行できませんでした');
  expect(github.git.refs.size).toBe(0);

  github.git.contents = 'read';
  const refused = await step(inputs, { engine });
  expect(refused).toMatchObject({ code: 0, warnings: expect.stringMatching(/^.*`contents: write`.*$/) });
  expect(github.comments[0].body).toMatch(/\| logo on page 1.*Download the diff images/s);
});

test("a merge shows its shards' crops, but those from behind a login only when it is told to", async () => {
  const { step, github } = await repository({ ...FILES, 'login.yml': 'auth: { test: { basic: "ci:hunter2" } }' });
  const shard = { ...DIRECT, shard: '1/1' };
  const merge = (runId, more) => step({ merge: 'true', ...INLINE, ...more }, { runId });
  await Promise.all([
    step({ ...shard, out: 'public' }, { engine, runId: 1 }),
    step({ ...shard, out: 'private', config: 'login.yml' }, { engine, runId: 2 }),
  ]);
  const { outputs } = await merge(1);
  expect(pictures(github)).toEqual(CROPS);
  expect(readFileSync(outputs['json-path'], 'utf8')).not.toContain('withoutLogin');

  expect((await merge(2)).log).toContain('`inline-images-behind-login: true`');
  expect(pictures(github)).toEqual([]);
  expect(github.git.refs.size).toBe(0);

  await merge(2, { 'inline-images-behind-login': 'true' });
  expect(pictures(github)).toEqual(CROPS);
});

test('a single job stores nothing from behind a login either', async () => {
  const { step, github } = await repository(FILES);
  await step({ ...DIRECT, ...INLINE, test: 'https://ci:hunter2@staging.example' }, { engine });
  expect(github.comments[0].body).toContain('logo on page 1');
  expect(github.git.objects.size).toBe(0);
});
