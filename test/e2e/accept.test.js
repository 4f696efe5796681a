import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { pageparity, scratch } from '../support/cli.js';
import { serve } from '../support/server.js';

const priced = (price) => `<!doctype html><title>Tea</title><p>Monthly ${price} yen</p>`;
const statuses = ({ report }) => report.pages.map(({ status }) => status).join(' ');

/** Each run has a new test server, as each push has a new preview deployment. */
async function against(prices, cwd, args = []) {
  const twin = await serve(({ url }) => prices[url] && priced(prices[url]));
  onTestFinished(twin.close);
  return pageparity(['--test', twin.origin, ...args], { cwd });
}

async function project() {
  const production = await serve(() => priced('3,980'));
  onTestFinished(production.close);
  return scratch({
    'pageparity.yml': `production: ${production.origin}\nurls: urls.txt\n`,
    'urls.txt': '/a\n/b\n/old\n',
  });
}

test('the printed commands accept a new price and a removed page, but no other price and no other page', async () => {
  const cwd = await project();
  const first = await against({ '/a': '4,980', '/b': '3,980' }, cwd);
  expect(statuses(first)).toBe('changed same error');
  for (const [command] of first.stdout.matchAll(/(?<=pageparity )accept .*/g)) {
    expect(await pageparity([...command.split(' '), '--reason', 'Planned'], { cwd })).toMatchObject({ code: 0 });
  }

  const second = await against({ '/a': '4,980', '/b': '3,980' }, cwd);
  expect([second.code, second.report.findings.map(({ reason }) => reason)]).toEqual([0, ['Planned', 'Planned']]);

  const third = await against({ '/a': '5,980', '/b': '4,980' }, cwd);
  expect([third.code, statuses(third)]).toEqual([1, 'changed changed same']);
  expect((await pageparity(['accept', '--prune'], { cwd })).stdout).toMatch(/^Dropped .*4,980.*\nWrote/);
});

test('what the baseline had does not fail, and what it had not does', async () => {
  const cwd = await project();
  const base = await against({ '/a': '1', '/b': '3,980', '/old': '3,980' }, cwd);
  expect(await against({}, cwd, ['--baseline', base.out])).toMatchObject({ code: 2, report: base.report });

  renameSync(base.out, join(cwd, 'base'));
  const run = await against({ '/a': '1', '/b': '1', '/old': '3,980' }, cwd, ['--baseline', 'base']);
  expect([run.code, statuses(run)]).toEqual([1, 'same changed same']);
});
