// The local page in a real browser, from pasting to a restart. Each test goes on from the one before.
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { findBrowser } from '../../dist/find-browser.js';
import { scratch } from '../support/cli.js';
import { startServe } from '../support/local-page.js';
import { serve } from '../support/server.js';
import { html } from '../support/twins.js';

const cwd = scratch({ 'pageparity.yml': 'timeout: 60\n' });
const data = scratch();
const problems = [];
let production, twin, server, browser, page, firstRun;

const shop = (price) => (request) =>
  request.url === '/never' ? { manual: true } : html(`<h1>料金プラン</h1><p>スタンダード 月額 ${price}（税込）</p>`);

beforeAll(async () => {
  [production, twin, server, browser] = await Promise.all([
    serve(shop('3,980円')),
    serve(shop('4,980円')),
    startServe({ cwd, data }),
    chromium.launch({ executablePath: findBrowser() }),
  ]);
  page = await (await browser.newContext({ locale: 'en-US' })).newPage();
  page.setDefaultTimeout(40_000);
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => /Content Security Policy/.test(message.text()) && problems.push(message.text()));
});

afterAll(async () => {
  await Promise.all([browser?.close(), server?.stop()]);
  for (const site of [production, twin]) site?.close();
});

const press = (name) => page.getByRole('button', { name, exact: true }).click();
const heading = (name) => page.getByRole('heading', { level: 1, name }).waitFor();

/** SCREENSHOTS names a folder for pictures of each view. */
async function expectAccessible(name) {
  await page.evaluate(axe.source);
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    for (const width of process.env.SCREENSHOTS ? [390, 1280] : []) {
      mkdirSync(process.env.SCREENSHOTS, { recursive: true });
      await page.setViewportSize({ width, height: 720 });
      await page.screenshot({
        path: join(process.env.SCREENSHOTS, `${name}-${colorScheme}-${width}.png`),
        fullPage: true,
      });
    }
    const { violations } = await page.evaluate(() => window.axe.run());
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  }
  expect(problems).toEqual([]);
}

test('a mistake is told at its line while one types, and the line is one click away', async () => {
  await page.goto(server.origin);
  await page.getByLabel('Test site').fill(twin.origin);
  await page.getByLabel('Production URLs').fill(`${production.origin}/pricing\nhtps://example.com/a`);
  await press('Line 2');
  expect(await page.locator('#feedback').innerText()).toContain('"htps://example.com/a" is not an http or https URL.');
  expect(await page.locator('#urls').evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd))).toBe(
    'htps://example.com/a',
  );
  await expectAccessible('mistake');
});

test('a pasted list is saved, run and followed to its verdict', async () => {
  await page.getByLabel('Production URLs').fill(`${production.origin}/pricing`);
  await page.getByLabel('Name of the list').fill('Prices');
  await page.keyboard.press('Enter');
  await press('Run Prices');
  await heading('Comparing…');
  await heading('1 change on 1 page');
  firstRun = page.url();
  expect(await page.locator('#accept').innerText()).toContain('production: 3,980円 → test: 4,980円');
  await page.waitForFunction(() => document.querySelector('.crops img').naturalWidth > 0);
  await expectAccessible('changed');
});

test('the switch turns the page and the report to Japanese', async () => {
  await press('日本語');
  await page.getByRole('link', { name: 'レポートを開く' }).waitFor();
  await expectAccessible('changed-ja');
  await page.getByRole('link', { name: 'レポートを開く' }).click();
  await page.waitForURL(/report\.html/);
  expect(await page.locator('html').getAttribute('lang')).toBe('ja');
  expect(await page.locator('body').innerText()).toContain('4,980円');
  await page.goto(firstRun);
});

test("an accepted finding goes to the project's file, and the run's verdict follows", async () => {
  expect(await page.locator('.accept').innerText()).toContain('pageparity-accepted.yml');
  await page.getByRole('checkbox', { name: /4,980円/ }).check();
  await page.getByLabel('理由').fill('料金改定');
  await press('選択した変更を承認');
  await page.getByRole('heading', { name: '承認済み' }).waitFor();
  expect(await page.locator('.verdict .badge').getAttribute('data-status')).toBe('same');
  expect(readFileSync(join(cwd, 'pageparity-accepted.yml'), 'utf8')).toContain("reason: '料金改定'");
});

test('the bookmarklet leaves one key to press, and the run can be cancelled', async () => {
  await page.goto(server.origin);
  const bookmarklet = await page.getByRole('link', { name: 'このページを比較' }).getAttribute('href');
  await page.goto(`${production.origin}/pricing`);
  await page.evaluate(() => history.replaceState(null, '', '/never'));
  const opened = page.context().waitForEvent('page');
  await page.evaluate(bookmarklet.replace('javascript:', ''));
  const tab = await opened;
  await tab.waitForFunction(() => document.activeElement?.id === 'compare');
  expect(await tab.locator('#feedback').innerText()).toContain(`${production.origin}/never → ${twin.origin}/never`);
  await tab.keyboard.press('Enter');
  await tab.waitForURL(/\/runs\//);
  await page.goto(tab.url());
  await tab.close();
  await expectAccessible('running-ja');
  await press('キャンセル');
  await heading('この実行はキャンセルされました');
});

test('a page on another port can neither start a run nor load a picture', async () => {
  const { findings } = await (await fetch(`${firstRun}report.json`)).json();
  const picture = firstRun + findings[0].example.crops.test;
  await page.goto(`http://localhost:${twin.port}/`);
  const outcome = await page.evaluate(async (address) => {
    const image = Object.assign(new Image(), { src: address });
    return image.decode().then(
      () => 'loaded',
      () => 'refused',
    );
  }, picture);
  expect([outcome, (await fetch(picture)).status]).toEqual(['refused', 200]);
  await page.setContent(`<form method="post" action="${firstRun}again"><button>Go</button></form>`);
  const [answer] = await Promise.all([page.waitForResponse(/again/), press('Go')]);
  expect(answer.status()).toBe(403);
  await page.waitForURL(/again/);
});

test('after a restart the history and the language are there, and one click runs again', async () => {
  await page.goto(server.origin);
  await page.getByRole('button', { name: /never を再実行/ }).click();
  await heading('比較しています…');
  await page.goto('about:blank');
  await server.stop('SIGKILL');
  server = await startServe({ cwd, data, port: server.port });
  await page.goto(server.origin);
  expect(await page.locator('#history .badge').allInnerTexts()).toEqual(['中断', 'キャンセル', '変更なし']);
  await expectAccessible('home-ja');
  await press('Prices を再実行');
  await page.getByRole('heading', { name: '承認済み' }).waitFor();
  expect(page.url()).not.toBe(firstRun);
  expect(await page.locator('.verdict .badge').innerText()).toBe('変更なし');
});
