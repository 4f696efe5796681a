// What Firefox and WebKit go through: a tab without CDP. Chromium stands in, as only it is sure to be installed.
import playwright from 'playwright-core';
import { PNG } from 'pngjs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { credentialsOf } from '../../src/capture/access/credentials.ts';
import { findBrowser } from '../../src/capture/find-browser.ts';
import { takeScreenshot } from '../../src/capture/screenshot.ts';
import { Tab } from '../../src/capture/tab.ts';
import { planOf } from '../support/plan.js';
import { serve } from '../support/server.js';
import { html } from '../support/twins.js';

let browser, site, elsewhere, tab;

beforeAll(async () => {
  elsewhere = await serve(() => 'Hello');
  site = await serve(({ headers }) =>
    headers.authorization === `Basic ${btoa('ci:oolong')}`
      ? html(
          `<img src="/ads/1.png"><img src="${elsewhere.origin}/logo.png">`,
          'body { height: 2000px; background: #f00 }',
        )
      : { status: 401, headers: { 'www-authenticate': 'Basic realm="tea"' } },
  );
  const config = `browser: webkit\nblock: /ads\nauth: { test: { basic: 'ci:oolong', cookies: { sid: abc } } }`;
  const { settings, targets } = planOf({
    args: ['http://localhost:1234/', site.origin],
    files: { 'pageparity.yml': config },
  });
  const [target] = targets;
  browser = await playwright.chromium.launch({ executablePath: findBrowser() });
  const credentials = credentialsOf(settings, target, 'test');
  tab = await Tab.open(browser, {
    side: 'test',
    viewport: target.viewport,
    settings,
    credentials,
    timeout: 30,
    endlessEndpoints: new Set(),
  });
  await tab.page.goto(target.test);
});

afterAll(async () => {
  await browser?.close();
  for (const server of [site, elsewhere]) server.close();
});

test('basic auth and cookies reach the site, and nothing reaches a blocked path or another port', () => {
  expect(tab.cdp).toBeUndefined();
  expect(tab.answer.status()).toBe(200);
  expect(site.requests.at(-1).headers.cookie).toBe('sid=abc');
  expect([...site.requests.filter(({ url }) => url.startsWith('/ads')), ...elsewhere.requests]).toEqual([]);
});

test('the whole page is photographed', async () => {
  const { strips } = await takeScreenshot(tab, { width: 1280, height: 2040 }, []);
  const { width, height, data } = PNG.sync.read(strips[0].png);
  expect([width, height, ...data.subarray(-4)]).toEqual([1280, 2040, 255, 0, 0, 255]);
});
