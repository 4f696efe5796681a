// The built CLI and a real browser behind a real proxy.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { selfSigned } from '../support/certificate.js';
import { pageparity, SMALL } from '../support/cli.js';
import { PROXY_PASSWORD, serveProxy } from '../support/proxy.js';
import { serve } from '../support/server.js';

const flags = ['--viewports', SMALL, '--ignore-https-errors', '--urls', 'urls.txt'];

test('pages come through a proxy with a login, which `resolve` does not move, resolved and local hosts around it, and its password is told nowhere', async () => {
  const respond = () => '<!doctype html><h1>Tea</h1>';
  const [plain, secure, twin] = await Promise.all([
    serve(respond),
    serve(respond, selfSigned()),
    serve(({ url }) => (url === '/echo' ? `<!doctype html><h1>Tea</h1><p>Login ${PROXY_PASSWORD}` : respond())),
  ]);
  onTestFinished(() => [plain, secure, twin].map((site) => site.close()));
  const proxy = await serveProxy({ 'plain.example': plain.port, 'secure.example': secure.port });
  const urls = `https://secure.example/ http://staging.example/\nhttp://plain.example/echo ${twin.origin}/echo\n`;
  const { report, output, out } = await pageparity(
    [...flags, '--resolve', `staging.example=127.0.0.1:${twin.port}`, '--resolve', `gate.*=127.0.0.1:${twin.port}`],
    {
      files: { 'urls.txt': urls },
      env: { http_proxy: proxy.url, HTTPS_PROXY: proxy.url.replace('127.0.0.1', 'gate.localhost') },
    },
  );
  expect(
    report?.pages.map(({ status }) => status),
    output,
  ).toEqual(['same', 'changed']);
  expect(
    ['plain.example', 'secure.example', 'staging.example', '127.0.0.1'].map((host) => proxy.hosts.has(host)),
  ).toEqual([true, true, false, false]);
  expect(
    [plain, secure, twin].flatMap(({ requests }) => requests).filter(({ headers }) => headers['proxy-authorization']),
  ).toEqual([]);

  const written = readdirSync(out)
    .filter((name) => name.includes('.'))
    .map((name) => readFileSync(join(out, name), 'utf8'));
  expect(output).toContain('Login ***');
  expect([output, ...written].filter((text) => text.includes('k33per'))).toEqual([]);
});

test('a proxy that refuses the password is named as the cause', async () => {
  const { wrongUrl } = await serveProxy({});
  const { code, report, output } = await pageparity(flags, {
    files: { 'urls.txt': 'https://a.example/ https://b.example/\nhttp://c.example/ http://d.example/\n' },
    env: { ALL_PROXY: wrongUrl },
  });
  expect(code).toBe(2);
  expect(report.pages.map(({ error }) => error.message)).toEqual(
    Array(2).fill(expect.stringContaining('through the proxy')),
  );
  expect(output + JSON.stringify(report)).not.toContain('wr0ng-word');
});
