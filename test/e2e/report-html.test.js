// report.html as a reviewer opens it: from disk, in a real browser.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { findBrowser } from '../../src/capture/find-browser.ts';
import { renderHtml } from '../../src/report/html.ts';
import { scratch } from '../support/cli.js';
import {
  changedPage,
  crops,
  failedPage,
  finding,
  page,
  pngOf,
  report,
  reportFullOf,
} from '../support/sample-report.js';

let browser;
beforeAll(async () => {
  browser = await chromium.launch({ executablePath: findBrowser() });
});
afterAll(() => browser?.close());

async function open(html, { files, ...contextOptions } = {}) {
  const tab = await browser.newPage({ javaScriptEnabled: false, ...contextOptions });
  const complaints = [];
  tab.on('console', (message) => complaints.push(message.text()));
  tab.on('requestfailed', (request) => complaints.push(request.url()));
  await tab.goto(pathToFileURL(join(scratch({ 'report.html': html, ...files }), 'report.html')).href);
  return { tab, complaints };
}

const imageWidths = (tab) => tab.$$eval('img', (images) => images.map((image) => image.naturalWidth));
const onePage = (name) =>
  report([changedPage('/a', name)], [finding([0], { example: { page: 0, crops: crops('a') } })]);

test('the report alone, without scripts, is styled and shows every picture', async () => {
  const { tab, complaints } = await open(renderHtml(onePage('page'), pngOf));
  expect(await imageWidths(tab)).toEqual([40, 40, 40, 40, 40]);
  expect(await tab.$eval('.crops', (crop) => getComputedStyle(crop).display)).toBe('grid');
  expect(complaints).toEqual([]);
});

test('pictures past the budget load from the folder beside the report', async () => {
  const run = onePage('料金 #1 100%');
  const paths = [...Object.values(run.pages[0].visual.images), ...Object.values(crops('a'))];
  const files = Object.fromEntries(paths.map((path) => [path, pngOf(path)]));
  const { tab, complaints } = await open(renderHtml(run, pngOf, { imageBudget: 0 }), { files });
  expect(await imageWidths(tab)).toEqual([40, 40, 40, 40, 40]);
  expect(complaints).toEqual([]);
});

test("a finding's link opens its page, though that is folded", async () => {
  const pages = [...Array(30).keys()].map((n) => changedPage(`/p${n}`));
  const { tab } = await open(renderHtml(report(pages, [finding([20])]), pngOf));
  const liveLink = tab.getByRole('link', { name: 'https://example.com.test/p20' });
  expect(await liveLink.isVisible()).toBe(false);
  await tab.getByRole('link', { name: '/p20', exact: true }).first().click();
  await liveLink.waitFor({ timeout: 5000 });
});

test('markup in page text is shown as written, and long words fit a phone', async () => {
  const text = `"><b id="injected">${'w'.repeat(100)}</b>`;
  const { tab } = await open(renderHtml(reportFullOf(text), pngOf), { viewport: { width: 320, height: 640 } });
  expect(await tab.locator('.finding h3').textContent()).toBe(text);
  expect(await tab.locator('#injected').count()).toBe(0);
  expect(await tab.$eval('html', (root) => root.scrollWidth)).toBe(320);
});

test('pages of different widths are drawn at one scale', async () => {
  const run = onePage('page');
  run.pages[0].visual.sizes.test.width = 2560;
  const { tab } = await open(renderHtml(run, (path) => pngOf(path, path.includes('production') ? 1280 : 2560)));
  const [production, wider] = await tab.$$eval('.frame', (frames) => frames.map((frame) => frame.offsetWidth));
  expect(production / wider).toBeCloseTo(0.5, 1);
});

test('a report of 10,000 pages opens', async () => {
  const pages = Array.from({ length: 10_000 }, (_, n) => {
    const path = `/商品/${'カテゴリー/'.repeat(4)}${n}`;
    if (n % 20 === 0) return failedPage(path);
    return n % 25 === 1 ? changedPage(path, `${n}`) : page(path, { status: 'changed' });
  });
  const changed = [...pages.keys()].filter((n) => n % 20);
  const own = changed
    .filter((n) => n % 3 === 0)
    .map((n) => finding([n], { id: `price-${n}`, before: `${n}円。`.repeat(40), after: `${n + 1}円。`.repeat(40) }));
  const everywhere = finding(changed, { example: { page: 1, crops: crops('a') } });
  const { tab } = await open(renderHtml(report(pages, [everywhere, ...own]), pngOf), { javaScriptEnabled: true });
  expect(await tab.evaluate(() => document.querySelector('h1').textContent)).toBe(
    '3,168 changes on 9,500 of 10,000 pages; 500 could not be compared',
  );
  expect(await tab.evaluate(() => document.querySelectorAll('[id^=page-]').length)).toBe(10_000);
  expect(await tab.evaluate(() => [...document.images].some((image) => image.naturalWidth > 0))).toBe(true);
});
