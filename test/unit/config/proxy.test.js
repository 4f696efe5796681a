import { expect, test } from 'vitest';
import { browserProxy } from '../../../src/capture/browser-proxy.ts';
import { proxyFor } from '../../../src/config/proxy.ts';

const PROXY = 'http://proxy.example:3128';
const used = (url, env) => proxyFor(new URL(url), env)?.url.origin;

test.each([
  ['https://shop.example', { HTTPS_PROXY: PROXY }, PROXY],
  ['http://shop.example', { HTTPS_PROXY: PROXY }, undefined],
  ['http://shop.example', { http_proxy: PROXY, HTTP_PROXY: 'http://other.example' }, PROXY],
  ['https://shop.example', { https_proxy: '', ALL_PROXY: PROXY }, PROXY],
  ['https://shop.example', { HTTPS_PROXY: 'ci:word@proxy.example:3128' }, PROXY],
  ['https://shop.example', { ALL_PROXY: 'socks5://proxy.example' }, undefined],
  ['https://shop.example.test', { HTTPS_PROXY: PROXY }, undefined],
  ['https://127.0.0.2:3000', { HTTPS_PROXY: PROXY }, undefined],
])('%s with %j goes through %s', (url, env, proxy) => {
  expect(used(url, env)).toBe(proxy);
});

test.each([
  ['*', 'https://shop.example', true],
  ['a.example, Shop.Example', 'https://www.shop.example', true],
  ['.shop.example', 'https://www.shop.example', true],
  ['*.shop.example', 'https://www.shop.example', true],
  ['shop.example', 'https://workshop.example', false],
  ['shop.example:443', 'https://shop.example', true],
  ['shop.example:8443', 'https://shop.example', false],
  ['192.0.2.0/24', 'https://192.0.2.7', true],
  ['192.0.2.0/30', 'https://192.0.2.7', false],
  ['192.0.2.0/99,,.', 'https://192.0.2.7', false],
  ['192.0.2.7', 'https://shop.example', false],
  ['2001:db8::1', 'https://[2001:db8::1]', true],
  ['2001:db8::/32', 'https://[2001:db8::1]', true],
])('no_proxy=%s leaves out %s: %s', (entries, url, isDirect) => {
  expect(used(url, { HTTPS_PROXY: PROXY, no_proxy: entries })).toBe(isDirect ? undefined : PROXY);
});

test.each(['http://ci:hun#ter2@proxy.example', 'http://ci:12/hunter2@proxy.example', 'http://ci:hunter2@'])(
  'the proxy %s is refused by its variable, without its password',
  (HTTPS_PROXY) => {
    expect(() => used('https://shop.example', { HTTPS_PROXY })).toThrow(/^HTTPS_PROXY is not the URL(?!.*ter2)/);
  },
);

test('Chromium gets a proxy for just the schemes that have one, and no password in its arguments', () => {
  const env = { HTTPS_PROXY: 'http://ci:100%@proxy.example:3128', NO_PROXY: 'corp.example:81,192.0.2.0/24,::2' };
  const { proxy, switches } = browserProxy({ browser: 'chromium', resolve: [{ pattern: 'dev.*' }] }, env);
  expect(proxy).toMatchObject({ username: 'ci', password: '100%' });
  expect(switches).toEqual([
    `--proxy-server=https=${PROXY}`,
    expect.stringMatching(/;dev\.\*;corp\.example:81;\*\.corp\.example:81;192\.0\.2\.0\/24;\[::2\]$/),
  ]);
  expect(browserProxy({ browser: 'webkit', resolve: [] }, env).proxy).not.toHaveProperty('password');
});
