import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { waitFor } from '../../../src/action/wait-for.ts';
import { scratch } from '../../support/cli.js';
import { serve } from '../../support/server.js';

/** A server that every host name leads to. */
async function site(respond, create) {
  const server = await serve(respond, create);
  onTestFinished(server.close);
  const resolve = [{ pattern: '*', address: '127.0.0.1', port: server.port }];
  const wait = (url, { text, seconds = 20, ...network } = {}) =>
    waitFor({ url: new URL(url), text, seconds }, { resolve, ...network });
  return { ...server, wait };
}

test('it polls through an outage and the old version until the text appears', async () => {
  const answers = [{ status: 502 }, 'commit old', 'commit c0ffee'];
  const { wait, requests } = await site(() => answers.shift());
  await wait('http://shop.example.test/version', { text: 'c0ffee' });
  expect(requests.map(({ headers }) => headers.host)).toEqual(Array(3).fill('shop.example.test'));
});

test('a password follows redirects within its origin, and no further', async () => {
  const next = { '/': 'http://shop.test/a', '/a': 'http://other.test/b' };
  const { wait, requests } = await site(({ url }) =>
    next[url] ? { status: 302, headers: { location: next[url] } } : 'up',
  );
  await wait('http://ci:hunter2@shop.test/');
  const basic = `Basic ${btoa('ci:hunter2')}`;
  expect(requests.map(({ headers }) => headers.authorization)).toEqual([basic, basic, undefined]);
});

test.each([
  ['answers 503', { status: 503 }],
  ['lacks the `wait-for-text`', 'old'],
  ['gives no answer', { manual: true }],
  ['redirects in a loop', { status: 302, headers: { location: '/' } }],
])('a site that %s is named so at the deadline, without its secrets', async (obstacle, answer) => {
  const { wait } = await site(() => answer);
  await expect(wait('http://ci:hunter2@shop.test/up?key=1', { text: 'new', seconds: 2 })).rejects.toThrow(
    `wait-for: after 2 s, http://shop.test/up still ${obstacle}.`,
  );
});

test('a self-signed certificate is accepted on .test and loopback, elsewhere only by option', async () => {
  const file = join(scratch(), 'self-signed.pem');
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=shop'.split(' ');
  execFileSync('openssl', [...request, '-keyout', `${file}.key`, '-out', file], { stdio: 'ignore' });
  const identity = { cert: readFileSync(file), key: readFileSync(`${file}.key`) };
  const { wait, requests } = await site(
    () => 'up',
    (handler) => createServer(identity, handler),
  );
  await expect(wait('https://shop.example/', { seconds: 2 })).rejects.toThrow('invalid certificate');
  await wait('https://shop.example.test/');
  await wait('https://127.0.0.1/');
  await wait('https://shop.example/', { 'ignore-https-errors': true });
  expect(requests).toHaveLength(3);
});
