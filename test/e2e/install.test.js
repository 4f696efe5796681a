import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { commitAll, freshCopy, npm } from '../support/checkout.js';
import { readReport, SMALL, scratch, start } from '../support/cli.js';
import { serve } from '../support/server.js';

const projects = { 'npm pack': scratch({ 'package.json': '{}' }), 'a git URL': scratch({ 'package.json': '{}' }) };
const site = await serve(({ url }) => `<p>月額 ${url === '/before' ? '3,980' : '4,980'}円</p>`);
afterAll(site.close);

async function succeed(args, cwd) {
  const { code, output } = await npm(args, cwd);
  expect(code, output).toBe(0);
}

beforeAll(async () => {
  const copy = freshCopy('pageparity');
  commitAll(copy);
  const install = (source, project) => succeed(['install', '--no-audit', source], project);
  const tarball = () =>
    join(
      copy,
      readdirSync(copy).find((name) => name.endsWith('.tgz')),
    );
  await Promise.all([
    succeed(['pack'], copy).then(() => install(tarball(), projects['npm pack'])),
    install(`git+${pathToFileURL(copy)}`, projects['a git URL']),
  ]);
  rmSync(copy, { recursive: true });
});

test.each(Object.entries(projects))(
  'the CLI installed from %s compares pages with no checkout and no other package',
  async (_, project) => {
    const modules = join(project, 'node_modules');
    expect(readdirSync(modules).filter((name) => !name.startsWith('.'))).toEqual(['pageparity']);
    expect(readdirSync(join(modules, 'pageparity'))).toEqual(expect.arrayContaining(['LICENSE', 'README.md', 'dist']));

    const args = [`${site.origin}/before`, `${site.origin}/after`, '--viewports', SMALL];
    const { code, output } = await start(join(modules, '.bin/pageparity'), args, { cwd: project }).ended;
    expect(code, output).toBe(1);
    const [page] = readReport(join(project, 'pageparity-out')).pages;
    expect(page.content.changes).toMatchObject([{ before: '3,980円', after: '4,980円' }]);
    expect(page.visual.diffPixels).toBeGreaterThan(0);
  },
);
