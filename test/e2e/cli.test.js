import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { CLI, pageparity, readReport, scratch, start } from '../support/cli.js';
import { serve } from '../support/server.js';

const site = await serve(({ url }) => `<p>${url === '/new' ? '4,980' : '3,980'} yen</p>`);
afterAll(site.close);

const PAGE = `${site.origin}/old`;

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
