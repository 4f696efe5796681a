import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { loadPlan } from '../../../src/config/plan.ts';
import { ROOT, scratch } from '../../support/cli.js';
import { recipe } from '../../support/recipes.js';

const read = (path) => parse(readFileSync(join(ROOT, path), 'utf8'));
const actionStep = (name) => read(`docs/examples/${name}.yml`).jobs.parity.steps.at(-1);

test.each([
  ['A staging host', 'staging', 'https://staging.example.com/a'],
  ['A server started', 'dot-test', 'http://example.com.test/a'],
  ['Laravel Valet', undefined, 'http://shop.test/a'],
  ['A preview', 'preview', 'https://example.com.test/a'],
  ['A self-hosted', 'self-hosted', 'https://staging.corp.example/a'],
])('"%s" loads with the variables that its workflow gives', (title, workflow, twin) => {
  const env = Object.fromEntries(
    Object.keys((workflow && actionStep(workflow).env) ?? {}).map((name) => [name, 'a:b']),
  );
  const cwd = scratch({ 'pageparity.yml': recipe(title), 'urls.txt': '/a' });
  expect(loadPlan({ flags: {}, cwd, env }).targets).toMatchObject([
    { production: 'https://example.com/a', test: twin },
  ]);
});

test.each(['staging', 'dot-test', 'preview', 'self-hosted', 'forks', 'static-site'])(
  '%s.yml uses only inputs that exist',
  (name) => {
    expect(Object.keys(read('action.yml').inputs)).toEqual(expect.arrayContaining(Object.keys(actionStep(name).with)));
  },
);

test('the GitLab job names the image of this release', () => {
  expect(read('package.json').version.replace(/\.\d+$/, '')).toBe(
    parse(recipe('GitLab CI')).parity.image.name.split(':')[1],
  );
});
