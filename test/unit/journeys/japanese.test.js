import { expect, test } from 'vitest';
import { describeJourneyStep } from '../../../src/journeys/words.ts';
import { english, render } from '../../../src/messages/render.ts';
import { japaneseOf } from '../../../src/report/migration/index.ts';
import { planOf } from '../../support/plan.js';

test.each([
  ['reload', '再読み込み'],
  ['click: { role: link, name: 次へ }', 'link "次へ" をクリック'],
  ['remember: { as: t, selector: h1 }', 'h1 のテキストを t として記憶'],
  ['expect: { role: link, name: 次へ, within: nav }', '確認: nav 内の link "次へ" が表示されている'],
  ['expect: { selector: li, count: 2 }', '確認: li が 2 個ある'],
  ['expect: { local-storage: read, path: a.1, present: false }', '確認: localStorage "read" の a.1 が存在しない'],
  [
    'expect: { url: /a, selector: h1, text: { lacks: ✓ } }',
    '確認: URL が「/a」である、かつ h1 のテキストが「✓」を含まない',
  ],
  [
    'expect: { url: /a, title: b, text: c }',
    '確認: URL が「/a」である、かつタイトルが「b」である、かつページが「c」を含む',
  ],
])('the step "%s" is told in Japanese, also from an older report', (written, japanese) => {
  const files = {
    'pageparity.yml': `test: localhost:3000\njourneys:\n- name: J\n  steps:\n  - open: /\n  - ${written}`,
  };
  const step = describeJourneyStep(planOf({ files }).journeys[0].steps[1]);
  expect([render(step, 'ja'), japaneseOf(english(step))]).toEqual([japanese, japanese]);
});

test.each([
  'nothing visible matches; that name has the role button',
  'it is absent; POST https://example.com/a was blocked (`allow-requests`)',
  'the page has no navigation "パンくず"',
  'click link "次" (named "次のページ")',
  "Step 1: test answered 503 Service Unavailable. Check that server's log.",
  'The journey did not get this far on each side.',
])('"%s" in an older report is told in Japanese', (message) => {
  expect(japaneseOf(message)).toMatch(/(?:ます|ません|です|した|さい|」)[。）]?(?:（.*）)?$/);
});
