// What the report's script adds, as a reviewer uses it: from disk, with mouse and keyboard.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { PNG } from 'pngjs';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { findBrowser } from '../../src/capture/find-browser.ts';
import { renderHtml } from '../../src/report/html.ts';
import { busyPicture, busyReport, busyReportWithParts } from '../support/busy-report.js';
import { scratch } from '../support/cli.js';
import { reportFullOf } from '../support/sample-report.js';

const PHONE = { width: 375, height: 700 };

let browser;
beforeAll(async () => {
  browser = await chromium.launch({ executablePath: findBrowser() });
});
afterAll(() => browser?.close());

async function open(html = renderHtml(busyReport('en'), busyPicture), options = {}) {
  const tab = await browser.newPage({ viewport: { width: 1280, height: 720 }, ...options });
  const errors = [];
  tab.on('pageerror', (error) => errors.push(error.message));
  tab.on('console', (message) => /Content Security/.test(message.text()) && errors.push(message.text()));
  onTestFinished(async () => {
    await tab.close();
    expect(errors).toEqual([]);
  });
  await tab.goto(pathToFileURL(join(scratch({ 'report.html': html }), 'report.html')).href);
  return tab;
}

const click = (tab, name) => tab.getByRole('button', { name, exact: true }).first().click();
const shown = (tab, selector) => tab.locator(selector).filter({ visible: true }).allTextContents();
const scrolls = (tab) => tab.$$eval('.pane', (panes) => panes.map((pane) => [pane.scrollLeft, pane.scrollTop]));
const focusedTitle = (tab) => tab.evaluate(() => document.activeElement.querySelector('h3').textContent);
async function press(tab, ...keys) {
  for (const key of keys) await tab.keyboard.press(key);
}

/** The grey at a quarter and at three quarters of the stage: 60 is production, 200 test and 128 the difference. */
async function greys(tab) {
  const { width, height, data } = PNG.sync.read(await tab.locator('.stage').screenshot());
  return [0.25, 0.75].map((share) => data[4 * (Math.floor(height * 0.6) * width + Math.floor(width * share))]);
}

test('a page shows side by side, under a slider and as an overlay', async () => {
  const tab = await open();
  expect(await greys(tab)).toEqual([60, 200]);
  await click(tab, 'Slider');
  expect(await greys(tab)).toEqual([60, 200]);
  await tab
    .locator('.pane')
    .first()
    .click({ position: { x: 30, y: 100 } });
  expect(await greys(tab)).toEqual([200, 200]);
  await tab.getByRole('slider').press('End');
  expect(await greys(tab)).toEqual([60, 60]);
  await click(tab, 'Overlay');
  expect(await greys(tab)).toEqual([128, 128]);
});

test('both sides zoom, jump between regions and scroll as one', async () => {
  const tab = await open();
  const pictureWidth = () => tab.$eval('.canvas .frame > *', (picture) => picture.getBoundingClientRect().width);
  const fitted = await pictureWidth();
  await click(tab, 'Zoom in');
  await press(tab, '+', '+');
  expect(await pictureWidth()).toBe(1280);

  await click(tab, 'Next region');
  expect(await shown(tab, '.viewer output')).toEqual(['2 / 2', '100%']);
  const [pane, region] = [await tab.locator('.pane').last().boundingBox(), await tab.locator('.current').boundingBox()];
  expect(region.y + region.height / 2).toBeCloseTo(pane.y + pane.height / 2, -1);
  expect(region.x + region.width).toBeLessThan(pane.x + pane.width);
  const [production, twin] = await scrolls(tab);
  expect(production).toEqual(twin);

  await tab.locator('.pane').last().hover();
  await tab.mouse.wheel(0, -300);
  await expect.poll(() => scrolls(tab)).toEqual(Array(2).fill([twin[0], twin[1] - 300]));
  await press(tab, 'p', '0');
  expect(await tab.locator('.regions output').textContent()).toBe('1 / 2');
  expect(await pictureWidth()).toBe(fitted);
});

test('filters and the search narrow every section, and a link to something hidden brings it back', async () => {
  const tab = await open();
  const search = tab.getByRole('searchbox');
  await tab.getByLabel('Kind of change').selectOption('Style');
  expect(await shown(tab, 'h3')).toEqual(['.btn: color #fff → #eee', '/cart']);
  expect(await shown(tab, '.copy code')).toEqual(['pageparity accept b2c3d4']);
  await click(tab, 'Show everything');
  await tab.getByLabel('Status', { exact: true }).selectOption('Could not compare');
  expect(await shown(tab, 'h3')).toEqual(['The test side answered 404.']);

  await search.fill('no such thing');
  expect(await shown(tab, '#matches, section')).toEqual(['Nothing matches.']);
  await search.press('Escape');
  await search.fill('ＴＥＲＭＳ');
  expect(await shown(tab, '.rows li > :first-child')).toEqual(['/terms']);

  await search.fill('app.scss');
  await tab.locator('#findings').getByRole('link', { name: '/cart' }).click();
  await tab.locator('#page-1 .viewer').waitFor();
  expect(await search.inputValue()).toBe('');
});

test('the search finds a number without its commas, and a page by its whole URL', async () => {
  const report = busyReport('en');
  const { origin } = new URL(report.pages[0].production);
  report.pages[4].production = `${origin}/cart/%E6%96%99%E9%87%91`;
  const tab = await open(renderHtml(report, busyPicture));
  const found = async (text) => {
    await tab.getByRole('searchbox').fill(text);
    return shown(tab, '.item h3, .rows li > :first-child');
  };
  expect(await found('3980')).toContain('production: 3,980円 → test: 4,980円');
  expect(await found('3981')).toEqual([]);
  expect(await found(`${origin}/cart`)).toEqual(['/cart']);
  expect(await found(`${origin}/cart/料金`)).toEqual(['/cart/料金']);
  expect(await found(report.pages[4].production)).toEqual(['/cart/料金']);
  expect(await found(report.pages[5].test)).toEqual(['/terms']);
});

test('side by side, the rows below an inserted block are level', async () => {
  const report = busyReport('en');
  report.pages[0].visual.levels = [{ production: 100, test: 160 }];
  // Both pictures have a black line 100 pixels below the block.
  const withLine = (path) => {
    const png = PNG.sync.read(busyPicture(path));
    const y = path.endsWith('production.png') ? 200 : 260;
    for (let at = 4 * png.width * y; at < 4 * png.width * (y + 6); at += 4) png.data.fill(0, at, at + 3);
    return PNG.sync.write(png, { filterType: 0, deflateLevel: 1 });
  };
  const { production, test: twin } = report.pages[0].visual.images;
  const tab = await open(
    renderHtml(report, (path) => ([production, twin].includes(path) ? withLine : busyPicture)(path)),
  );
  const { width, height, data } = PNG.sync.read(await tab.locator('.stage').screenshot());
  const [left, right] = [0.25, 0.75].map((share) =>
    Array.from({ length: height }, (_, y) => data[4 * (y * width + Math.floor(width * share))]).indexOf(0),
  );
  expect(left).toBeGreaterThan(0);
  expect(Math.abs(left - right)).toBeLessThanOrEqual(1);
  await click(tab, 'Overlay');
  expect(await tab.locator('.band').count()).toBe(0);
});

test('the keyboard alone gets through a review, and its keys are listed and can be turned off', async () => {
  const tab = await open(undefined, { permissions: ['clipboard-read', 'clipboard-write'] });
  await press(tab, 'j', 'j', 'j', 'k', 'c');
  expect(await focusedTitle(tab)).toBe('.btn: color #fff → #eee');
  await expect.poll(() => tab.evaluate(() => navigator.clipboard.readText())).toBe('pageparity accept b2c3d4');
  await press(tab, 'o');
  await expect.poll(() => focusedTitle(tab)).toBe('/cart');
  await expect.poll(() => shown(tab, '[aria-pressed=true]')).toHaveLength(2);
  await press(tab, '3');
  expect(await shown(tab, '[aria-pressed=true]')).toEqual(['Side by side', 'Overlay']);
  await press(tab, '/', 'j', 'k');
  expect(await tab.getByRole('searchbox').inputValue()).toBe('jk');

  await press(tab, 'Escape', '?');
  await tab.getByRole('dialog').getByLabel('Use these keys').uncheck();
  await press(tab, 'Escape', '?');
  expect(await tab.getByRole('dialog').count()).toBe(0);
});

test('a link gives its target the focus once, and does not take it back', async () => {
  const tab = await open();
  const focused = await tab.evaluate(async () => {
    const next = (type) => new Promise((resolve) => addEventListener(type, resolve, { once: true }));
    const events = [next('hashchange'), next('focusin').then(() => document.querySelector('#search').focus())];
    document.querySelector('#findings a[href^="#page-"]').click();
    await Promise.all(events);
    await new Promise(requestAnimationFrame);
    return document.activeElement.id;
  });
  expect(focused).toBe('search');
});

test("the colours follow the system until the reader switches, and then the reader's choice", async () => {
  const tab = await open(undefined, { colorScheme: 'dark' });
  const isDark = () => tab.$eval('body', (body) => getComputedStyle(body).backgroundColor.match(/\d+/)[0] < 128);
  expect(await isDark()).toBe(true);
  await click(tab, 'Switch between light and dark');
  await tab.reload();
  expect(await isDark()).toBe(false);
});

test('without scripts no control is offered that would do nothing, and all three screenshots show', async () => {
  const tab = await open(undefined, { javaScriptEnabled: false });
  expect(await shown(tab, 'button, select, input:not(.actual-size *)')).toEqual([]);
  expect(await shown(tab, '.shots figcaption')).toEqual(['Production', 'Test', 'Difference']);
});

test('a report taken from its folder says where the pictures are that it does not hold', async () => {
  const tab = await open(renderHtml(busyReport('en'), busyPicture, { imageBudget: 0 }));
  await tab.locator('.finding').getByText('This picture is in the images folder').first().waitFor();
});

test('markup in page text stays text when it is searched for and shown in the viewer', async () => {
  const text = '"></template></script><b id="injected">$&';
  const tab = await open(renderHtml(reportFullOf(text), () => busyPicture('a-test.png')));
  await tab.getByRole('searchbox').fill(text);
  expect(await shown(tab, '.finding h3')).toEqual([text]);
  expect(await tab.locator('.viewer').count()).toBe(1);
  expect(await tab.locator('#injected').count()).toBe(0);
});

test('journeys and clarity checks are reached by the keys, the search and the status filter', async () => {
  const tab = await open(renderHtml(busyReportWithParts('en'), busyPicture));
  await press(tab, 'j', 'j');
  expect(await focusedTitle(tab)).toBe('Reading on (production)');
  await tab.locator('#status').selectOption({ label: 'Failed' });
  expect(await shown(tab, 'main h3')).toEqual(['Reading to the end marks the page as read', 'Go on to the next page']);
  await tab.getByRole('searchbox').fill('今すぐ読む');
  expect(await shown(tab, 'main h3')).toEqual(['Reading to the end marks the page as read']);
});

test.each([
  ['en', 'light', undefined],
  ['en', 'dark', PHONE],
  ['ja', 'light', PHONE],
  ['ja', 'dark', undefined],
])('axe finds nothing and nothing overflows in any view (%s, %s, %o)', async (lang, colorScheme, viewport) => {
  const tab = await open(renderHtml(busyReportWithParts(lang), busyPicture), {
    colorScheme,
    ...(viewport && { viewport }),
  });
  // Each changed page is opened in another mode.
  for (const [index, mode] of ['side', 'slider', 'overlay'].entries()) {
    const page = tab.locator('.page').nth(index);
    await page.evaluate((details) => details.setAttribute('open', ''));
    await page.locator(`[data-do=${mode}]`).dispatchEvent('click');
  }
  await tab.$$eval('.fold, #passed-journeys details', (folds) =>
    folds.map((fold) => fold.toggleAttribute('open', true)),
  );
  await tab.evaluate(axe.source);
  const violations = (context) =>
    tab.evaluate(async (selector) => {
      const options = { resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } };
      const { violations } = await window.axe.run(selector, options);
      return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`);
    }, context);
  expect(await violations('html')).toEqual([]);
  expect(await tab.$eval('html', (root) => root.scrollWidth - root.clientWidth)).toBe(0);
  await press(tab, '?');
  expect(await violations('dialog')).toEqual([]);
});
