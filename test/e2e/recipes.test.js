// The recipes as docs/guides/ci.md prints them, against servers on loopback that go by their names.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { parse } from 'yaml';
import { selfSigned } from '../support/certificate.js';
import { pageparity } from '../support/cli.js';
import { recipe } from '../support/recipes.js';
import { serve } from '../support/server.js';

const price = (yen) => `<p>${yen} yen</p>`;
const secure = await serve(({ headers }) => {
  if (headers.host === 'example.com') return headers.authorization ? { status: 400 } : price('3,980');
  const challenge = { status: 401, headers: { 'www-authenticate': 'Basic' } };
  return headers.authorization === `Basic ${btoa('ci:green-tea')}` ? price('4,980') : challenge;
}, selfSigned());
const plain = await serve(({ headers }) => (headers.host === 'example.com.test' ? price('3,980') : undefined));
afterAll(() => [secure, plain].map((each) => each.close()));

const NETWORK = ['--ignore-https-errors', `--resolve=*example.com=127.0.0.1:${secure.port}`];

test('the GitLab job, on staging behind basic auth, leaves the JUnit file that it names', async () => {
  const { script, artifacts } = parse(recipe('GitLab CI')).parity;
  const { code, output, cwd } = await pageparity([...script[0].split(' ').slice(1), ...NETWORK], {
    files: { 'pageparity.yml': recipe('A staging host'), 'urls.txt': '/' },
    env: { STAGING_BASIC: 'ci:green-tea', CI_PROJECT_DIR: '', WORKSPACE: '' },
  });
  expect(code, output).toBe(1);
  const junit = readFileSync(join(cwd, artifacts.reports.junit), 'utf8');
  expect(junit).toMatch(/<failure message=".*3,980.*4,980/);
  expect(readFileSync(join(cwd, /\[\[ATTACHMENT\|(.+)\]\]/.exec(junit)[1]), 'latin1')).toMatch(/^.PNG/);
});

test('what `init` writes for a server under .test runs as it is', async () => {
  const { test: twin, resolve } = parse(recipe('A server started'));
  const rule = resolve.replace('8080', plain.port);
  const { cwd } = await pageparity(['init', 'example.com', '--test', twin, '--resolve', rule, ...NETWORK]);
  const { code, output, report } = await pageparity([], { cwd });
  expect(code, output).toBe(0);
  expect(report.pages).toMatchObject([{ test: 'http://example.com.test/', status: 'same' }]);
});
