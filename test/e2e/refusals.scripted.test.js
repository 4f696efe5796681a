// What the built command answers before it starts a browser.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { pageparity, ROOT } from '../support/cli.js';
import { serve } from '../support/server.js';

const site = await serve(() => '<p>3,980 yen</p>');
afterAll(site.close);

const PAGE = `${site.origin}/old`;

test('--version and --help answer with 0', async () => {
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  expect(await pageparity(['--version'])).toMatchObject({ code: 0, stdout: `${version}\n` });
  expect(await pageparity(['--help'])).toMatchObject({ code: 0, stdout: expect.stringContaining('--urls <FILE>') });
});

test.each([
  [[], 'There are no pages to compare.'],
  [['--timout', '5'], 'Did you mean --timeout?'],
  [['--out'], 'argument missing'],
  [['a.test', 'b.test', 'c.test'], 'too many arguments'],
  [['--only', 'text', 'a.test'], '--only: "text" must be one of content, numbers, visual.'],
  [['--ignore-https-errors=maybe', 'a.test'], 'must be true or false'],
  [['urls.txt'], 'put --urls before it'],
  [['a.test', '--urls', 'urls.txt'], 'Give one or the other.'],
  [['--urls', 'urls.txt'], 'urls.txt:2: "htps://a.test/" is not an http or https URL.'],
])('%j exits with 2, says why, and loads and writes nothing', async (args, message) => {
  const before = site.requests.length;
  const result = await pageparity(args, { files: { 'urls.txt': `${PAGE} ${PAGE}\nhtps://a.test/` } });
  expect(result).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(message), report: undefined });
  expect(result.stderr).not.toMatch(/^\s+at /m);
  expect(site.requests).toHaveLength(before);
});

test("a run that finds no browser says so in the environment's language, unless the config names another", async () => {
  const args = ['http://127.0.0.1:1/', '--test', 'http://127.0.0.1:2', '--browser-path', '/no/such/browser'];
  const env = { LANG: 'ja_JP.UTF-8' };
  expect(await pageparity(args, { env })).toMatchObject({ code: 2, stderr: expect.stringContaining('が存在しません') });
  const { stderr } = await pageparity(args, { env, files: { 'pageparity.yml': 'lang: en\n' } });
  expect(stderr).toContain('does not exist');
});

test('a damaged history is refused before any page is opened', async () => {
  const asked = site.requests.length;
  const config = `production: ${site.origin}\ntest: http://localhost:${site.port}\nclarity: [{ goal: next, page: /1, answer: /2 }]`;
  const run = await pageparity(['clarity'], { files: { 'pageparity.yml': config, 'pageparity-clarity.json': '{' } });
  expect(run.stderr).toContain('pageparity-clarity.json: this is not a clarity history');
  expect([run.code, site.requests.length]).toEqual([2, asked]);
});

test('another tool’s report is never overwritten', async () => {
  const { code, stderr, cwd } = await pageparity([PAGE, PAGE, '--out', 'out'], {
    files: { 'out/report.json': '{"theirs":1}' },
  });
  expect([code, readFileSync(join(cwd, 'out/report.json'), 'utf8')]).toEqual([2, '{"theirs":1}']);
  expect(stderr).toMatch(/report.json is not pageparity's/);
});
