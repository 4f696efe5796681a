// Two built folders, and an app whose links are drawn by script.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { repository } from '../support/action/runner.js';
import { pageparity, SMALL, scratch } from '../support/cli.js';
import { serve } from '../support/server.js';

const page = (up, text) =>
  `<link rel=stylesheet href="${up}a.css"><p id=top>${text}</p><a href=#top>Top</a><a href="${up}">Home</a>`;
const site = (folder, files) =>
  Object.fromEntries(
    Object.entries({ 'a.css': 'p{color:green}', ...files }).map(([name, text]) => [`${folder}/${name}`, text]),
  );

test('two folders: a moved page is the same, and added and removed ones can be accepted for the next run', async () => {
  const files = {
    ...site('old site', { 'C# 100%.html': page('./', 'お茶'), 'gone.html': 'Gone' }),
    ...site('new', { 'C# 100%/index.html': page('../', 'お茶'), 'new.html': 'New' }),
  };
  const args = ['old site', 'new', '--viewports', SMALL];
  const { report, output, cwd, out } = await pageparity(args, { files });
  expect(
    report?.pages.map(({ status }) => status),
    output,
  ).toEqual(['same', 'changed', 'changed']);
  expect(readFileSync(join(out, 'summary.md'), 'utf8')).toContain(
    `pageparity 'old site' new --viewports ${SMALL} --retry-from`,
  );

  expect((await pageparity(['accept', '--all'], { cwd })).code).toBe(0);
  const again = await pageparity([...args, '--retry-from', out], { cwd });
  expect(again.code, again.output).toBe(0);
  expect(again.report.pages[0].carriedFrom).toBe(report.run.startedAt);
  expect(again.report.findings.map(({ kind }) => kind).sort()).toEqual(['added', 'removed']);
});

test('the Action compares two folders in its container, one of them outside the checkout', async () => {
  const base = scratch(site('dist', { 'index.html': page('./', '3,980円') }));
  const { step, github } = await repository(site('dist', { 'index.html': page('./', '4,980円') }));
  const inputs = { 'production-dir': join(base, 'dist'), 'test-dir': 'dist', only: 'content', container: 'true' };
  const { outputs, log } = await step({ ...inputs, viewports: SMALL });
  expect(outputs, log).toMatchObject({ verdict: 'changed', pages: '1' });
  expect(github.comments[0].body).toMatch(/3,980円.*4,980円/);
});

test('`init` follows the links that scripts draw, in shadow trees and to routes too', async () => {
  const links = { '/': ['/a', '/logout'], '/a': ['/#/b'] };
  const app = `<div id=app></div><script>app.attachShadow({ mode: 'open' }).innerHTML =
    (${JSON.stringify(links)}[location.pathname]).map((to) => '<a href="' + to + '">a</a>').join('')</script>`;
  const { origin, close } = await serve(({ url }) => links[url] && app);
  onTestFinished(close);
  const { cwd, code, output } = await pageparity(['init', origin, '--test', 'localhost:3000']);
  expect(code, output).toBe(0);
  expect(readFileSync(join(cwd, 'urls.txt'), 'utf8').split('\n').slice(1, -1)).toEqual(['/', '/#/b', '/a']);
});
