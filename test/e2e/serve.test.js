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

const shop = (price, colour) => (request) => {
  if (request.url === '/never') return { manual: true };
  const plans = `<h1>料金プラン</h1><p>スタンダード 月額 ${price}（税込）</p>`;
  if (request.url !== '/order') return html(plans);
  return html(`${plans}<a href="/" aria-label="Order in ${colour}">申し込む</a>`, `a:hover { color: ${colour} }`);
};

beforeAll(async () => {
  [production, twin, server, browser] = await Promise.all([
    serve(shop('3,980円', 'red')),
    serve(shop('4,980円', 'green')),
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
const typed = () => page.locator('#urls').inputValue();
const verdict = () => page.locator('.verdict .badge').getAttribute('data-status');
const acceptedFile = () => readFileSync(join(cwd, 'pageparity-accepted.yml'), 'utf8');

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

test('a name in use is replaced only when asked, and the text outlasts a reload and a deleted list', async () => {
  for (const path of ['/old', '/new']) {
    await page.getByLabel('Production URLs').fill(production.origin + path);
    await page.getByLabel('Name of the list').fill('Spare');
    await press('Save list');
    await page.getByRole('link', { name: 'Spare' }).waitFor();
  }
  await page.getByText('A list named "Spare" is saved already.').waitFor();
  const saved = async () => {
    const path = await page.getByRole('link', { name: 'Spare' }).getAttribute('href');
    return (await fetch(server.origin + path)).text();
  };
  expect(await saved()).toContain('/old</textarea>');
  await press('Replace');
  await page.waitForURL(/from=/);
  expect(await saved()).toContain('/new</textarea>');

  await page.getByLabel('Production URLs').fill('example.com/a\nexample.com/b');
  await page.reload();
  expect(await typed()).toBe('example.com/a\nexample.com/b');
  page.once('dialog', (dialog) => dialog.accept());
  await press('Delete Spare');
  await page.waitForURL(`${server.origin}/`);
  expect(await typed()).toBe('example.com/a\nexample.com/b');
  expect(await page.getByLabel('Test site').inputValue()).toBe(twin.origin);
  expect(await page.getByLabel('Name of the list').inputValue()).toBe('');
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

test('an acceptance is taken back on the run, in the list of accepted changes, or in the report', async () => {
  const acceptInReport = async () => {
    await page.getByRole('link', { name: 'レポートを開く' }).click();
    expect(await page.locator('main').innerText()).not.toContain('pageparity accept');
    await page.getByLabel('理由').pressSequentially('tax 10%');
    await press('承認');
    await page.locator('#accepted').getByText('tax 10%').waitFor();
  };
  const backToRun = async () => {
    await page.getByRole('link', { name: '実行結果に戻る' }).click();
    await page.waitForURL(firstRun);
  };
  await page.getByRole('button', { name: /^取り消す/ }).click();
  await page.locator('#accept').waitFor();
  expect([await verdict(), acceptedFile().includes('/pricing')]).toEqual(['changed', false]);

  await acceptInReport();
  await backToRun();
  expect(await verdict()).toBe('same');
  await page.getByRole('link', { name: '承認した変更の一覧' }).click();
  await heading('承認した変更');
  expect(await page.locator('.findings').innerText()).toMatch(/4,980円.*\/pricing.*tax 10%/s);
  await expectAccessible('accepted-ja');
  await page.getByRole('button', { name: /^取り消す/ }).click();
  await page.getByText('承認した変更はありません。').waitFor();
  await page.goto(firstRun);
  expect(await verdict()).toBe('changed');

  await acceptInReport();
  await press('取り消す');
  await press('承認');
  await page.locator('#accepted').waitFor();
  await backToRun();
  expect([await verdict(), acceptedFile().includes('/pricing')]).toEqual(['same', true]);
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

test('Ctrl-C keeps the finished pages, with what shows only on hover or in the markup', async () => {
  await server.stop();
  const outside = { cwd: scratch(), data, port: server.port };
  server = await startServe(outside);
  await page.goto(server.origin);
  await page.locator('#urls').fill(`${production.origin}/order\n${production.origin}/never`);
  await page.locator('#test').fill(twin.origin);
  await press('比較する');
  await page.getByText('1 / 2ページ').waitFor();
  await server.stop('SIGINT');
  server = await startServe(outside);
  await heading('実行が終わる前にサーバーが停止しました');
  expect(await page.locator('#accept .summary').allInnerTexts()).toEqual([
    expect.stringContaining('4,980円'),
    expect.stringContaining('ホバー'),
  ]);
  expect(await page.locator('[aria-labelledby=markup]').innerText()).toContain('Order in green');
  expect(await page.locator('main').innerText()).not.toContain('`');
  await expectAccessible('interrupted-ja');
});

test('outside a project, what is accepted for one site still fails on another', async () => {
  await page.getByRole('checkbox', { name: /4,980円/ }).check();
  await press('選択した変更を承認');
  await page.getByRole('heading', { name: '承認済み' }).waitFor();
  await page.goto(server.origin);
  await page.locator('#urls').fill(`http://localhost:${production.port}/order`);
  await page.getByLabel('数値のみ').check();
  await page.getByLabel('モバイル').check();
  await press('比較する');
  await page.locator('#accept').waitFor();
  expect(await page.locator('#accept .where span').allInnerTexts()).toEqual(['/order', '/order (モバイル)']);
  expect(await verdict()).toBe('changed');
});

test('a cancelled run leaves its list in the form without its password, and tells the bookmarklet its prefix', async () => {
  await page.goto(server.origin);
  await page.locator('#urls').fill('/never');
  await page.locator('#feedback code').getByText('production').waitFor();
  await page.locator('#urls').fill(`${production.origin}/never?token=hunter2`);
  await page.locator('#test').fill(`${twin.origin}/preview`);
  await press('比較する');
  await press('キャンセル');
  await heading('この実行はキャンセルされました');
  await page.getByRole('link', { name: '実行の一覧' }).click();
  await page.waitForURL(`${server.origin}/`);
  expect(await typed()).toBe(`${production.origin}/never?token=***`);

  const bookmarklet = await page.getByRole('link', { name: 'このページを比較' }).getAttribute('href');
  await page.goto(`${twin.origin}/preview/help`);
  const opened = page.context().waitForEvent('page');
  await page.evaluate(bookmarklet.replace('javascript:', ''));
  expect(await (await opened).locator('#feedback').innerText()).toContain(
    `${production.origin}/help → ${twin.origin}/preview/help`,
  );
});
