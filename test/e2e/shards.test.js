// Shards, merges and retries through the built command.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { findBrowser } from '../../src/capture/find-browser.ts';
import { renderComment, renderSummary } from '../../src/report/markdown.ts';
import { pageparity, readReport, scratch } from '../support/cli.js';
import { serve } from '../support/server.js';
import { simulatedShards } from '../support/simulated-run.js';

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
    'pageparity.yml': `urls: urls.txt\nproduction: ${production.origin}\ntest: ${twin.origin}\n`,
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

test("a merge of 10,000 pages fits GitHub's comment and summary, and its report opens", async () => {
  const urls = Array.from({ length: 10_000 }, (_, n) => `https://example.com/商品/${'カテゴリー/'.repeat(4)}${n}`);
  const cwd = scratch({ 'urls.txt': urls.join('\n') });
  const site = (path) => {
    const n = Number(path.split('/').at(-1));
    if (n % 20 === 0) return { status: n % 40 ? 404 : 500 };
    const own = { name: `price ${n}`, before: `${n}円。`.repeat(40), after: `${n + 1}円。`.repeat(40) };
    return { changes: [{ name: 'header' }, ...(n % 3 ? [] : [own])], pictures: n % 25 === 1 };
  };
  const { code, report, out } = await pageparity(['merge', ...simulatedShards(cwd, site, 8)], { cwd });
  expect(code).toBe(2);
  expect(report.pages.map(({ production }) => decodeURI(production))).toEqual(urls);
  expect(report.findings[0].pages).toHaveLength(9500);

  const runUrl = 'https://github.com/acme/shop/actions/runs/1';
  const texts = new Map(report.findings.map(({ id }) => [id, `/pageparity accept ${id}-01234567`]));
  const publication = {
    name: '',
    commit: { sha: 'c0ffee0', url: runUrl },
    runUrl,
    accepting: { texts, outgrown: new Set() },
  };
  const headline = '3,168 changes on 9,500 of 10,000 pages; 500 could not be compared';
  const comment = renderComment(report, publication);
  expect(comment).toContain(headline);
  expect(Buffer.byteLength(comment)).toBeLessThan(65_536);
  expect(Buffer.byteLength(renderSummary(report, publication))).toBeLessThan(2 ** 20);

  const file = join(out, 'report.html');
  expect(readFileSync(file).length).toBeLessThan(50e6);
  const browser = await chromium.launch({ executablePath: findBrowser() });
  onTestFinished(() => browser.close());
  const tab = await browser.newPage();
  await tab.goto(pathToFileURL(file).href);
  expect(await tab.evaluate(() => document.querySelector('h1').textContent)).toBe(headline);
  expect(await tab.evaluate(() => document.querySelectorAll('[id^=page-]').length)).toBe(10_000);
  expect(await tab.evaluate(() => [...document.images].some((image) => image.naturalWidth > 0))).toBe(true);
});
