import { cpSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { pageparity, SMALL, scratch } from '../support/cli.js';
import { serve } from '../support/server.js';

const priced = (price) => `<!doctype html><title>Tea</title><p>Monthly ${price} yen</p>`;
const statuses = ({ report }) => report.pages.map(({ status }) => status).join(' ');

/** Each run has a new test server, as each push has a new preview deployment. */
async function against(prices, cwd, args = []) {
  const twin = await serve(({ url }) => prices[url] && priced(prices[url]));
  return pageparity(['--test', twin.origin, ...args], { cwd }).finally(twin.close);
}

const production = await serve(() => priced('3,980'));
afterAll(production.close);

let first;
beforeAll(async () => {
  const project = scratch({
    'pageparity.yml': `production: ${production.origin}\nurls: urls.txt\nviewports: ${SMALL}\n`,
    'urls.txt': '/a\n/b\n/old\n',
  });
  first = await against({ '/a': '4,980', '/b': '3,980' }, project);
});

/** A copy of the project as the first run left it. */
function afterFirstRun() {
  const cwd = scratch();
  cpSync(first.cwd, cwd, { recursive: true });
  return cwd;
}

test('the printed commands accept a new price and a removed page, but no other price and no other page', async () => {
  const cwd = afterFirstRun();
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
  const cwd = afterFirstRun();
  const out = join(cwd, 'pageparity-out');
  expect(await against({}, cwd, ['--baseline', out])).toMatchObject({ code: 2, report: first.report });

  renameSync(out, join(cwd, 'base'));
  const run = await against({ '/a': '4,980', '/b': '4,980', '/old': '3,980' }, cwd, ['--baseline', 'base']);
  expect([run.code, statuses(run)]).toEqual([1, 'same changed same']);
});
