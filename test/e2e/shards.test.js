// Shards, merges and retries through the built command.
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { pageparity, readReport, SMALL, scratch } from '../support/cli.js';
import { serve } from '../support/server.js';

test('two shards merge into what one run finds, and a retry loads only the changed pages', async () => {
  const asked = new Set();
  const site = (price) =>
    serve(({ url }) => {
      asked.add(url);
      return { body: `<!doctype html><title>${url}</title><p>${url === '/about' ? 'Hello' : `Price ${price()}`}</p>` };
    });
  let price = '4,980';
  const [production, twin] = await Promise.all([site(() => '3,980'), site(() => price)]);
  onTestFinished(() => Promise.all([production.close(), twin.close()]));
  const cwd = scratch({
    'urls.txt': '/about\n/basic\n/pro\n',
    'pageparity.yml': `urls: urls.txt\nproduction: ${production.origin}\ntest: ${twin.origin}\nviewports: ${SMALL}\n`,
  });
  const command = (line) => pageparity(line.split(' '), { cwd });

  await command('--out whole');
  await command('--shard 1/2 --out one');
  await command('--shard 2/2 --out two');
  expect(await command('merge two')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Shard 1/2 is missing'),
  });
  const { code, report } = await command('merge two one');
  expect(code).toBe(1);
  expect(report.findings).toMatchObject([{ kind: 'number', pages: [1, 2] }]);
  expect(report).toEqual({ ...readReport(join(cwd, 'whole')), run: report.run });

  price = '3,980';
  asked.clear();
  const retry = await command('--retry-from pageparity-out');
  expect(retry).toMatchObject({ code: 0, stdout: expect.stringContaining('1 page was not compared again') });
  expect([...asked].filter((url) => url !== '/favicon.ico').sort()).toEqual(['/basic', '/pro']);
});

test('a retry compares a page again once the selector that hid its difference is gone', async () => {
  const site = (advert) =>
    serve(({ url }) => `<!doctype html><p>Tea</p>${url === '/offer' ? `<p class="ad">${advert}</p>` : ''}`);
  const [production, twin] = await Promise.all([site('Sale'), site('Gone')]);
  onTestFinished(() => Promise.all([production.close(), twin.close()]));
  const cwd = scratch({ 'urls.txt': '/about\n/offer\n' });
  const sides = ['--urls', 'urls.txt', '--production', production.origin, '--test', twin.origin, '--only', 'content'];

  expect((await pageparity([...sides, '--ignore', '.ad'], { cwd })).code).toBe(0);
  const { report } = await pageparity([...sides, '--retry-from', 'pageparity-out'], { cwd });
  expect(report.pages).toMatchObject([{ status: 'same', carriedFrom: expect.any(String) }, { status: 'changed' }]);
});
