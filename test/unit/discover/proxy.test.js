import { connect } from 'node:net';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { Client } from '../../../src/discover/client.ts';
import { selfSigned } from '../../support/certificate.js';
import { site } from '../../support/discover.js';
import { serveProxy } from '../../support/proxy.js';

afterEach(() => vi.unstubAllEnvs());

const read = (url, settings) =>
  new Client({ resolve: [], timeout: 20, locale: 'en', ...settings })
    .follow(new URL(url), { mostBytes: 1000 })
    .then(({ text }) => text);

/** Answers plain requests itself, and leads every tunnel to `behind`. Without that, it leaves a tunnel unanswered. */
async function proxy(behind) {
  const server = await site({ 'http://shop.example/': 'from the proxy' });
  const tunnels = [];
  server.server.on('connect', ({ url, headers }, socket) => {
    tunnels.push({ url, headers });
    socket.on('error', () => {});
    onTestFinished(() => socket.destroy());
    if (!behind) return;
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    socket.pipe(connect(behind.port, '127.0.0.1').on('error', () => {})).pipe(socket);
  });
  for (const name of ['HTTP_PROXY', 'HTTPS_PROXY']) vi.stubEnv(name, `http://gate:keeper@127.0.0.1:${server.port}`);
  return { ...server, tunnels };
}

test('a plain request goes through HTTP_PROXY', async () => {
  await proxy();
  expect(await read('http://shop.example/')).toBe('from the proxy');
});

test('in a tunnel the certificate is still checked, and the site and the proxy each get only their own password', async () => {
  const shop = await site({ '/': 'from the shop' }, selfSigned());
  const { tunnels } = await proxy(shop);
  const url = 'https://ann:open-sesame@shop.example/';
  await expect(read(url)).rejects.toThrow('invalid certificate');
  expect(await read(url, { 'ignore-https-errors': true })).toBe('from the shop');
  const passwords = ({ headers }) => [headers.authorization, headers['proxy-authorization']];
  expect(tunnels[1].url).toBe('shop.example:443');
  expect(passwords(tunnels[1])).toEqual([undefined, `Basic ${btoa('gate:keeper')}`]);
  expect(shop.requests.map(passwords)).toEqual([[`Basic ${btoa('ann:open-sesame')}`, undefined]]);
});

test('a resolved host and a local one are reached directly', async () => {
  const shop = await site({ '/': 'from the shop' });
  const { requests } = await proxy();
  const resolve = [{ pattern: 'shop.example', address: '127.0.0.1', port: shop.port }];
  expect(await read('http://shop.example/', { resolve })).toBe('from the shop');
  expect(await read(shop.origin)).toBe('from the shop');
  expect(requests).toEqual([]);
});

test('a proxy that is silent or down is given up on, and its password is not told', async () => {
  const silent = await proxy();
  await expect(read('https://shop.example/', { timeout: 0.2 })).rejects.toThrow('takes more than 0.2 s');
  silent.close();
  for (const url of ['http://shop.example/', 'https://shop.example/'])
    await expect(read(url)).rejects.toThrow(/^(?!.*keeper).* is behind a proxy that cannot be reached/);
});

test.each(['http', 'https'])('a proxy that refuses the password for %s is named, not the site', async (scheme) => {
  vi.stubEnv('ALL_PROXY', (await serveProxy({})).wrongUrl);
  await expect(read(`${scheme}://shop.example/`)).rejects.toThrow('a proxy that wants another user name or password');
});
