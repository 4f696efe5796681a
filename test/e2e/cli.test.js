import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { CLI, pageparity, ROOT, readReport, scratch, start } from '../support/cli.js';
import { serve } from '../support/server.js';

let onHang = () => {};
const site = await serve((request) => {
  if (request.url !== '/hang') return `<p>${request.url === '/new' ? '4,980' : '3,980'} yen</p>`;
  onHang();
  return { manual: true };
});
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

test('a page that is the same exits with 0, with progress apart from the summary', async () => {
  const args = ['--ignore-https-errors=false', '--viewports=', '--only', 'content', PAGE, PAGE];
  const { code, stdout, stderr, report } = await pageparity(args);
  expect([code, report.verdict]).toEqual([0, 'same']);
  expect(stderr).toContain('/old');
  expect(stdout).toContain(join('pageparity-out', 'report.html'));
});

test('a reader that leaves early changes neither the report nor the exit code', async () => {
  const cwd = scratch();
  const { child, ended } = start(process.execPath, [CLI, '--only', 'content', PAGE, `${site.origin}/new`], { cwd });
  child.stdout.destroy();
  child.stderr.destroy();
  expect((await ended).code).toBe(1);
  expect(readReport(join(cwd, 'pageparity-out')).verdict).toBe('changed');
});

test.each(['SIGINT', 'SIGTERM'])('%s ends the run with a report of what was left, and 2', async (signal) => {
  const cwd = scratch();
  const { child, ended } = start(process.execPath, [CLI, PAGE, `${site.origin}/hang`, '--timeout', '600'], { cwd });
  onHang = () => child.kill(signal);
  expect((await ended).code).toBe(2);
  expect(readReport(join(cwd, 'pageparity-out')).pages).toMatchObject([{ status: 'error' }]);
});
