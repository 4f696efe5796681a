import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test } from 'vitest';
import { commitAll, freshCopy, npm } from '../support/checkout.js';
import { readReport, SMALL, scratch, start } from '../support/cli.js';

const projects = { 'npm pack': scratch({ 'package.json': '{}' }), 'a git URL': scratch({ 'package.json': '{}' }) };
const sites = scratch({ 'before/料金.html': '<p>月額 3,980円</p>', 'after/料金/index.html': '<p>月額 4,980円</p>' });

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
  'the CLI installed from %s compares two folders with no checkout and no other package',
  async (_, project) => {
    const modules = join(project, 'node_modules');
    expect(readdirSync(modules).filter((name) => !name.startsWith('.'))).toEqual(['pageparity']);
    expect(readdirSync(join(modules, 'pageparity'))).toEqual(expect.arrayContaining(['LICENSE', 'README.md', 'dist']));

    const args = [join(sites, 'before'), join(sites, 'after'), '--viewports', SMALL];
    const { code, output } = await start(join(modules, '.bin/pageparity'), args, { cwd: project }).ended;
    expect(code, output).toBe(1);
    const [page] = readReport(join(project, 'pageparity-out')).pages;
    expect(page.content.changes).toMatchObject([{ before: '3,980円', after: '4,980円' }]);
    expect(page.visual.diffPixels).toBeGreaterThan(0);
  },
);
