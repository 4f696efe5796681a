import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { commitAll, freshCopy, npm } from '../support/checkout.js';
import { readReport } from '../support/cli.js';

let copy;
let run;
let report;

beforeAll(async () => {
  copy = freshCopy();
  commitAll(copy);
  run = await npm(['start'], copy);
  report = readReport(join(copy, 'pageparity-out'));
});

const pageAt = (path) => report.pages.find(({ production }) => production === `http://shop.example${path}`);

test("npm start runs on a fresh clone, succeeds and prints the report's path", () => {
  expect(run.code, run.output).toBe(0);
  const printed = /^Report: (.+\.html)$/m.exec(run.stdout)?.[1];
  expect(printed, run.stdout).toContain('pageparity-out');
  expect(existsSync(resolve(copy, printed))).toBe(true);
});

test('with a browser installed, npm start installs no packages and leaves the clone clean', () => {
  expect(existsSync(join(copy, 'node_modules'))).toBe(false);
  expect(execFileSync('git', ['status', '--porcelain'], { cwd: copy, encoding: 'utf8' })).toBe('');
});

test('the demo derives the test URL by appending .test', () => {
  expect(pageAt('/pricing').test).toBe('http://shop.example.test/pricing');
});

test('the demo flags the pages with a slip, and none that were only refactored', () => {
  const paths = (status) =>
    report.pages.filter((page) => page.status === status).map(({ production }) => new URL(production).pathname);
  expect(paths('changed')).toEqual(['/', '/pricing', '/gift', '/news']);
  expect(paths('same')).toEqual(['/products', '/brewing', '/faq', '/about', '/shipping']);
});

test('the demo names the wrong price and the stray notice, and sees the padding in pixels alone', () => {
  expect(pageAt('/pricing').content.changes).toMatchObject([{ kind: 'changed', before: '3,980円', after: '4,980円' }]);
  expect(pageAt('/news').content.changes).toMatchObject([
    { kind: 'added', after: expect.stringContaining('メンテナンス') },
  ]);
  expect(pageAt('/gift').content.changes).toEqual([]);
  expect(pageAt('/gift').visual.diffPixels).toBeGreaterThan(0);
});

test('the demo finds the slip that shows only on hover, and the one that shows only on a phone', () => {
  expect(report.findings).toHaveLength(5);
  expect(
    report.findings.filter(({ where }) => where).map(({ where, style }) => [where, style.properties[0].name]),
  ).toEqual([
    ['on hover', 'background-color'],
    ['at 600 px and below', 'font-size'],
  ]);
});

test('npm start fails when the CLI crashes, even with an earlier report in place', async () => {
  writeFileSync(join(copy, 'dist/cli.js'), 'throw new Error("broken bundle");');
  const { code, stderr } = await npm(['start'], copy);
  expect(stderr).toContain('broken bundle');
  expect(code).not.toBe(0);
});
