import { expect, test } from 'vitest';
import { loadSettings } from '../../../src/config/settings.ts';
import { scratch } from '../../support/cli.js';

const load = (yaml) => () => loadSettings({ flags: {}, cwd: scratch({ 'pageparity.yml': `\n${yaml}` }), env: {} });
const step = (text) => `pages:\n  - match: /\n    states:\n      menu:\n        - ${text}`;

test.each([
  ['tset: a.test', 2, 'test'],
  ['url: urls.txt', 2, 'urls'],
  ['language: ja', 2, 'lang'],
  ['auth:\n  prodcution: { basic: "a:b" }', 3, 'production'],
  ['auth:\n  test:\n    header:\n      a: b', 4, 'headers'],
  ['auth:\n  test:\n    login:\n      - opne: /login', 5, 'open'],
  ['pages:\n  - mach: /', 3, 'match'],
  [step('hovr: .a'), 6, 'hover'],
  [step('fill:\n            selector: .a\n            vaule: b'), 8, 'value'],
  [step('click:\n            role: link\n            within:\n              selecter: nav'), 9, 'selector'],
  [step('click: { role: buton }'), 6, 'button'],
  ['only: numbres', 2, 'numbers'],
  ['browser: chrome', 2, 'chromium'],
  ['lang: jp', 2, 'ja'],
  ['viewports:\n  - desktop\n  - moblie', 4, 'mobile'],
  ['time-zone: Asia/Tokio', 2, 'Asia/Tokyo'],
])('%j names line %i and %s', (yaml, line, meant) => {
  expect(load(yaml)).toThrow(new RegExp(`^pageparity.yml:${line}: .*Did you mean "${meant}"\\?$`, 'm'));
});

test.each(['lang: fr', 'only: text', 'banana: 1', 'time-zone: America/Atlantis'])('%j gets no wild guess', (yaml) => {
  expect(load(yaml)).toThrow(/^pageparity.yml:2: (?!.*Did you mean)/);
});
