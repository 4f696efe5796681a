import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { selfSigned } from '../support/certificate.js';
import { pageparity } from '../support/cli.js';
import { changedPage, finding, page, pngOf, report } from '../support/sample-report.js';
import { serve } from '../support/server.js';

const env = { LC_ALL: 'C.UTF-8' };
const RUN = report([page('/'), changedPage('/a')], [finding([1])]);
const JAPANESE = { ...RUN, run: { ...RUN.run, lang: 'ja' } };
const folderOf = (stored) => ({
  'run/report.json': JSON.stringify(stored),
  'run/images/a-production.png': pngOf('a'),
  'run/images/a-test.png': pngOf('b'),
});
const read = ({ cwd }, name) => readFileSync(join(cwd, name), 'utf8');

test.concurrent('`report` renders a stored run in another language, tells of a lost image, and changes no data', async () => {
  const files = folderOf(RUN);
  const result = await pageparity(['report', 'run', '--lang', 'ja', '--junit'], { files, env });
  expect(result).toMatchObject({ code: 0, stderr: expect.stringContaining('images/a-diff.png') });
  expect(read(result, 'run/report.html')).toContain('<html lang="ja"');
  expect(read(result, 'run/junit.xml')).toContain('本番: 3,980円');
  for (const [name, content] of Object.entries(files))
    expect(readFileSync(join(result.cwd, name))).toEqual(Buffer.from(content));
});

test.concurrent('`report` renders what the first release stored, even in Japanese', async () => {
  const files = { 'run/report.json': readFileSync(new URL('../fixtures/report-v1.json', import.meta.url)) };
  const result = await pageparity(['report', 'run', '--lang', 'ja'], { files, env });
  expect(result.code).toBe(0);
  for (const told of ['9ページ中4ページに3件の変更', '本番: 3,980円 → テスト: 4,980円', 'app.css:136'])
    expect(read(result, 'run/report.html')).toContain(told);
});

test.concurrent('`report` keeps the run’s own language, and finds the output folder by itself', async () => {
  const result = await pageparity(['report'], { files: { ...folderOf(JAPANESE), 'pageparity.yml': 'out: run' }, env });
  expect(result.stdout).toBe('run/report.html を作成しました\nrun/summary.md を作成しました\n');
  expect(existsSync(join(result.cwd, 'run/junit.xml'))).toBe(false);
});

test.concurrent.each([
  [{ 'run/report.json': JSON.stringify(RUN).slice(0, 99) }, 'only a part of it'],
  [folderOf({ ...RUN, pages: [page('/', { status: 'fine' })] }), 'damaged at pages.0.status'],
  [folderOf({ ...RUN, findings: [{ id: 'a', kind: 'text', summary: '', pages: [], before: 7 }] }), 'findings.0.before'],
  [{ ...folderOf(RUN), 'run/report.html': 'mine' }, "is not pageparity's"],
])('`report` refuses with a reason, and writes nothing (%#)', async (files, message) => {
  const result = await pageparity(['report', 'run', '--junit'], { files, env });
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  expect(existsSync(join(result.cwd, 'run/junit.xml'))).toBe(false);
});

test.concurrent('`init` takes a bare host, and writes nothing once the site is down', async () => {
  const site = await serve(({ url }) => (url === '/' ? 'Home' : undefined), selfSigned());
  const args = ['init', 'shop.example', `--resolve=shop.example=127.0.0.1:${site.port}`, '--ignore-https-errors'];
  const result = await pageparity(args, { env });
  site.close();
  expect(result).toMatchObject({ code: 0, stdout: expect.stringContaining('running at https://shop.example.test') });
  expect(read(result, 'pageparity.yml')).toContain('\nproduction: https://shop.example\n');

  const down = await pageparity(args, { env });
  expect(down).toMatchObject({ code: 2, stderr: expect.stringContaining('shop.example/ refuses the connection') });
  expect(readdirSync(down.cwd)).toEqual([]);
});

test.concurrent.each([
  ['serv --port 80', 'Did you mean "serve"?'],
  ['--lang ja int example.test', 'Did you mean "init"?'],
  ['service instal', 'Did you mean install?'],
  ['service install --prot 80', 'Did you mean --port?'],
  ['--tset=https://me:hunter2@a.test', '"--tset" is not an option. Did you mean --test?'],
  ['--no-algin', 'Did you mean --no-align?'],
  ['report run --only numbers', '--only does not apply'],
])('`pageparity %s` is answered with: %s', async (line, message) => {
  expect(await pageparity(line.split(' '), { env })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
});
