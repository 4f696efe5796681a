// The built Action over a job matrix, around a scripted engine.
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { unzip } from '../support/action/artifacts.js';
import { repository, scriptedEngine, shardEngines } from '../support/action/runner.js';
import { serve } from '../support/server.js';
import { idOf } from '../support/simulated-run.js';

const PATHS = ['/a', '/b', '/c', '/d'];
const FILES = { 'urls.txt': PATHS.map((path) => `https://example.com${path}`).join('\n') };
const logo = () => ({ changes: [{ name: 'logo' }] });

const engines = (site) => shardEngines(FILES, site, 2);

async function matrix() {
  const repo = await repository(FILES);
  const inAttempt = (attempt) => ({ runId: 500, env: { GITHUB_RUN_ATTEMPT: attempt } });
  const shard = (n, engine, attempt = 1, more = {}) =>
    repo.step({ urls: 'urls.txt', container: 'false', shard: `${n}/2`, ...more }, { engine, ...inAttempt(attempt) });
  const merge = (attempt = 1) => repo.step({ merge: 'true', out: `merged-${attempt}` }, inAttempt(attempt));
  return { ...repo, shard, merge };
}

test('shards stay quiet, and the merge leaves one comment, which can be accepted', async () => {
  const { shard, merge, github, artifacts } = await matrix();
  const [one, two] = engines(logo);
  expect(await shard(1, one)).toMatchObject({ code: 0, summary: '', outputs: { verdict: 'changed', pages: '2' } });
  await shard(2, two);
  await shard(2, two, 1, { name: 'mobile' });
  expect(github.comments).toEqual([]);

  const merged = await merge();
  expect(merged).toMatchObject({ code: 1, dockerCalls: [], outputs: { pages: '4', findings: '1' } });
  expect(github.comments).toHaveLength(1);
  expect(github.comments[0].body).toContain('1 change on 4 of 4 pages');
  const zip = unzip(artifacts.stored.find(({ name }) => name === 'pageparity').content);
  expect(Object.keys(zip)).toEqual(expect.arrayContaining(['report.html', 'images/1-diff.png', 'images/4-diff.png']));

  github.addComment('maintainer', /`(\/pageparity accept .*?)`/.exec(github.comments[0].body)[1]);
  const { code, outputs } = await merge(2);
  expect(code).toBe(0);
  expect(JSON.parse(readFileSync(outputs['json-path'])).findings).toMatchObject([{ id: idOf('logo'), accepted: true }]);
});

test('re-running failed jobs replaces a shard, and one that dies then is missing, not as it was', async () => {
  const { shard, merge, github } = await matrix();
  const [one, two] = engines(() => {});
  await shard(1, one);
  expect((await shard(2, engines(() => ({ status: 500 }))[1])).code).toBe(1);
  expect((await shard(2, two, 2)).code).toBe(0);
  expect(await merge(2)).toMatchObject({ code: 0, outputs: { verdict: 'same', pages: '4' } });

  expect((await shard(2, scriptedEngine({ code: 137 }), 3)).code).toBe(1);
  expect(github.comments[0].body).toContain('No changes on 4 pages');
  expect(await merge(3)).toMatchObject({ code: 1, outputs: { verdict: 'error' } });
  expect(github.comments).toMatchObject([{ body: expect.stringContaining('Shard 2/2 is missing') }]);
});

test('a shard fails if it cannot upload, and a merge with no shard or a repeated one', async () => {
  const { shard, merge, artifacts } = await matrix();
  const [one] = engines(() => {});
  artifacts.refusal = { status: 403, msg: 'Artifact storage quota has been hit' };
  expect(await shard(1, one)).toMatchObject({ code: 1, errors: expect.stringContaining('not uploaded') });
  expect(await merge()).toMatchObject({ code: 1, errors: expect.stringContaining('No shard') });
  artifacts.refusal = undefined;
  await shard(1, one);
  await shard(1, one);
  expect(await merge()).toMatchObject({ code: 1, errors: expect.stringContaining('Shard 1/2 is repeated') });
});

test('a sitemap is read once, and its pages reach the engine in the container', async () => {
  const sitemap = () =>
    `<urlset>${PATHS.map((path) => `<url><loc>${site.origin}${path}</loc></url>`).join('')}</urlset>`;
  const site = await serve(({ url }) =>
    url === '/sitemap.xml' ? { type: 'application/xml', body: sitemap() } : undefined,
  );
  onTestFinished(site.close);
  const { step } = await repository({});
  // The real engine, and a shard that gets no page, so that no browser starts.
  const inputs = {
    sitemap: `${site.origin}/sitemap.xml`,
    'test-sitemap': 'none',
    test: 'http://localhost:1',
    shard: '5/5',
  };
  const { code, outputs, dockerCalls } = await step(inputs);
  expect(code).toBe(0);
  expect(JSON.stringify(dockerCalls)).toContain('--found-pages');
  expect(JSON.parse(readFileSync(outputs['json-path'])).run.shard).toEqual({ index: 5, count: 5, total: 4 });
  expect(site.requests.map(({ url }) => url)).toEqual(['/sitemap.xml']);
});
