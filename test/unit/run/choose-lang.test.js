import { expect, test } from 'vitest';
import { pageLang } from '../../../src/capture/page-lang.ts';
import { chooseLang } from '../../../src/run/results/choose-lang.ts';

const JAPANESE = { LANG: 'ja_JP.UTF-8' };

test.each([
  ['en', ['ja'], JAPANESE, 'en'],
  ['ja', ['en'], {}, 'ja'],
  [undefined, ['ja'], {}, 'en'],
  [undefined, ['en'], JAPANESE, 'ja'],
  [undefined, [], { ...JAPANESE, LC_ALL: 'C' }, 'en'],
  [undefined, [], { LANG: 'en_US', LC_ALL: '', LC_MESSAGES: 'ja' }, 'ja'],
  ['pages', ['ja', 'ja', 'en', undefined, undefined], {}, 'ja'],
  ['pages', ['ja', 'fr'], JAPANESE, 'en'],
  ['pages', [undefined], JAPANESE, 'ja'],
])('lang %s, with pages in %j and the environment %j, gives %s', (option, langs, env, expected) => {
  const pages = langs.map((lang) => ({ lang }));
  expect(chooseLang(option, pages, env)).toBe(expected);
});

const ENGLISH = 'Our plans start at nine dollars a month. '.repeat(10);

test.each([
  ['ja-JP', '料金', 'ja'],
  [' JP ', '', 'ja'],
  ['en', 'Pro プランは月額 3,980円です', 'ja'],
  ['', 'お問い合わせ', 'ja'],
  ['en-US', `${ENGLISH}日本語はこちら`, 'en'],
  ['ja', ENGLISH, 'und'],
  ['ja', `${ENGLISH}会社について`, 'ja'],
  ['zh-CN', '我们的套餐每月九元起，随时可以取消の', 'zh'],
  ['', ENGLISH, 'und'],
  ['{{ lang }}', '404', undefined],
])('a page that declares %j and reads %j is in %s', (declared, sample, expected) => {
  expect(pageLang({ declared, sample })).toBe(expected);
});
