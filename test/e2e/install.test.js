import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { commitAll, freshCopy, npm } from '../support/checkout.js';
import { readReport, scratch, start } from '../support/cli.js';
import { serve } from '../support/server.js';

let site;
beforeAll(async () => {
  site = await serve(({ url }) => `<p>月額 ${url === '/before' ? '3,980' : '4,980'}円</p>`);
});
afterAll(() => site.close());

async function tarball(copy) {
  const { code, output } = await npm(['pack'], copy);
  expect(code, output).toBe(0);
  return join(
    copy,
    readdirSync(copy).find((name) => name.endsWith('.tgz')),
  );
}

function gitUrl(copy) {
  commitAll(copy);
  return `git+${pathToFileURL(copy)}`;
}

test.each([
  ['npm pack', tarball],
  ['a git URL', gitUrl],
])('the CLI installed from %s compares pages with no checkout and no other package', async (_, sourceOf) => {
  const copy = freshCopy('pageparity');
  const project = scratch({ 'package.json': '{}' });
  const installed = await npm(['install', '--no-audit', await sourceOf(copy)], project);
  expect(installed.code, installed.output).toBe(0);
  rmSync(copy, { recursive: true });

  const modules = join(project, 'node_modules');
  expect(readdirSync(modules).filter((name) => !name.startsWith('.'))).toEqual(['pageparity']);
  expect(readdirSync(join(modules, 'pageparity'))).toEqual(expect.arrayContaining(['LICENSE', 'README.md', 'dist']));

  const urls = [`${site.origin}/before`, `${site.origin}/after`];
  const { code, output } = await start(join(modules, '.bin/pageparity'), urls, { cwd: project }).ended;
  expect(code, output).toBe(1);
  const [page] = readReport(join(project, 'pageparity-out')).pages;
  expect(page.content.changes).toMatchObject([{ before: '3,980円', after: '4,980円' }]);
  expect(page.visual.diffPixels).toBeGreaterThan(0);
});
