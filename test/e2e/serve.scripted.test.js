// How the built `pageparity serve` starts and ends.
import { expect, onTestFinished, test, vi } from 'vitest';
import { pageparity, scratch } from '../support/cli.js';
import { clientOf, startServe } from '../support/local-page.js';
import { serve } from '../support/server.js';

const refused = (args, files) => pageparity(['serve', ...args], { files, env: { PAGEPARITY_DATA: scratch() } });

test('a second server on the same port points at the first, which takes its flags and ends cleanly', async () => {
  const args = ['--lang', 'ja', '--browser-path', 'no-such-browser'];
  const server = await startServe({ cwd: scratch(), data: scratch(), args });
  onTestFinished(() => server.stop('SIGKILL'));
  const { get, post } = clientOf(server.port);
  expect((await get('/')).text).toContain('<html lang="ja">');
  expect(await refused(['--port', server.port])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(`pageparity is already running at ${server.origin}/`),
  });

  const { location } = await post('/runs', { urls: `${server.origin}/a ${server.origin}/b`, viewports: 'desktop' });
  await vi.waitFor(async () => expect((await get(location)).text).toContain('no-such-browser'), { timeout: 30_000 });
  expect((await server.stop()).code).toBe(0);
});

test("another program's port, a port that is none and a wrong config are each told", async () => {
  const other = await serve(() => 'Hello');
  onTestFinished(other.close);
  const results = await Promise.all([
    refused(['--port', other.port]),
    refused(['--port', '70000']),
    refused(['--port', '0'], { 'pageparity.yml': 'timeout: soon' }),
  ]);
  expect(results.map(({ code, stderr }) => `${code} ${stderr}`)).toEqual([
    expect.stringContaining(`2 Port ${other.port} is in use by another program.`),
    expect.stringContaining('2 --port: "70000" is not a port.'),
    expect.stringContaining('2 pageparity.yml:1'),
  ]);
});
