import { expect, test } from 'vitest';
import { dataFolder } from '../../../src/ui/home.ts';
import { chooseLanguage } from '../../../src/ui/language.ts';
import { orderForPage } from '../../../src/ui/runs/suggest.ts';

test.each([
  ['linux', { HOME: '/h' }, '/h/.local/share/pageparity'],
  ['linux', { HOME: '/h', XDG_DATA_HOME: '/x' }, '/x/pageparity'],
  ['linux', { HOME: '/h', XDG_DATA_HOME: 'x' }, '/h/.local/share/pageparity'],
  ['darwin', { HOME: '/h' }, '/h/Library/Application Support/pageparity'],
  ['win32', { LOCALAPPDATA: '/l' }, '/l/pageparity'],
  ['darwin', { HOME: '/h', PAGEPARITY_DATA: '/d' }, '/d'],
])('on %s with %j, the data is in %s', (platform, env, folder) => {
  expect(dataFolder(env, platform)).toBe(folder);
});

test.each([
  [{}, 'en'],
  [{ acceptLanguage: 'fr, en;q=0.5, ja-JP;q=0.8' }, 'ja'],
  [{ env: { LANG: 'C.UTF-8' }, acceptLanguage: 'ja' }, 'ja'],
  [{ env: { LANG: 'en_US.UTF-8' }, acceptLanguage: 'ja' }, 'en'],
  [{ env: { LANG: 'ja_JP.UTF-8' }, configured: 'en' }, 'en'],
  [{ env: { LANG: 'en_US.UTF-8' }, preferences: { lang: 'ja' } }, 'ja'],
  [{ configured: 'en', preferences: { lang: 'ja', insteadOf: 'en' } }, 'ja'],
  [{ configured: 'ja', preferences: { lang: 'en' } }, 'ja'],
])('with %j, the page speaks %s', (hints, lang) => {
  expect(chooseLanguage({ preferences: {}, env: {}, ...hints })).toBe(lang);
});

const runOf = (urls, test, production, twin) => ({
  record: { order: { urls, test }, first: { production, test: twin } },
});
const RUNS = [
  {},
  runOf('a.com/', 'https://staging.a.com', 'https://a.com/', 'https://staging.a.com/'),
  runOf('https://b.com/ http://localhost:3000/', '', 'https://b.com/', 'http://localhost:3000/'),
  runOf('d.com/a', 'https://preview.com/d', 'https://d.com/a', 'https://preview.com/d/a'),
  runOf('https://e.com/ https://preview.com/e/', '', 'https://e.com/', 'https://preview.com/e/'),
  runOf('https://f.com/a', 'https://f.com/next', 'https://f.com/a', 'https://f.com/next/a'),
  runOf('https://g.com/v1/a https://new.g.com/v2/a', '', 'https://g.com/v1/a', 'https://new.g.com/v2/a'),
];
const CONFIGURED = { production: 'https://h.com/', test: 'https://preview.com/h/' };

test.each([
  ['https://a.com/x?y#z', 'https://a.com/x?y#z', 'https://staging.a.com'],
  ['https://staging.a.com/x', 'https://a.com/x', 'https://staging.a.com'],
  ['http://localhost:3000/x', 'https://b.com/x', 'http://localhost:3000'],
  ['https://c.com.test/x', 'https://c.com/x', ''],
  ['https://c.com/x', 'https://c.com/x', ''],
  ['https://preview.com/d/x?y', 'https://d.com/x?y', 'https://preview.com/d'],
  ['https://preview.com/e/x', 'https://e.com/x', 'https://preview.com/e'],
  ['https://e.com/x', 'https://e.com/x', 'https://preview.com/e'],
  ['https://f.com/next/x', 'https://f.com/x', 'https://f.com/next'],
  ['https://f.com/nextdoor', 'https://f.com/nextdoor', 'https://f.com/next'],
  ['https://new.g.com/v2/x', 'https://g.com/v1/x https://new.g.com/v2/x', ''],
  ['https://preview.com/h/x', 'https://h.com/x', ''],
  ['about:blank', '', ''],
])('the bookmarklet on %s fills in "%s" and "%s"', (address, urls, testSite) => {
  expect(orderForPage(address, RUNS, { urls: '', test: '' }, CONFIGURED).order).toEqual({ urls, test: testSite });
});
