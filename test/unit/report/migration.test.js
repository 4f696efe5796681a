// A report of release 016c9ff has English alone.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { breakageOf, elementOf } from '../../../src/report/details.ts';
import { localised, localisedFinding } from '../../../src/report/localise.ts';
import { japaneseOf as message } from '../../../src/report/migration/index.ts';
import { likelyCauses, sided } from '../../../src/report/remarks.ts';
import { progressLine, summaryText } from '../../../src/report/terminal.ts';
import { wordsIn } from '../../../src/report/words.ts';
import { changedPage, failedPage, finding, inJapanese, page, report } from '../../support/sample-report.js';

const summary = (fields) => localisedFinding(fields, 'ja').summary;

describe('a finding', () => {
  const SUMMARIES = [
    ['number', 'production: 3,980円 → test: 4,980円', '本番: 3,980円 → テスト: 4,980円'],
    ['added', '"Free shipping"', '「Free shipping」'],
    ['removed', 'list item "Tea" and 2 more', 'リスト項目「Tea」ほか2件'],
    ['added', '<div>', '<div>'],
    ['title', '"Tea" → "Cake"', '"Tea" → "Cake"'],
    ['title', 'Tea → Tea and 2 more', 'Tea → Tea and 2 more'],
    ['image', 'image "Logo" no longer loads (a.png → none)', '画像「Logo」が読み込めなくなりました（a.png → なし）'],
    ['image', 'image #hero shows another picture (a (1).png)', '画像 #hero が別の画像に変わりました（a (1).png）'],
    ['canvas', 'canvas #sales is drawn differently', 'キャンバス #sales の描画が変わりました'],
    [
      'font',
      'font file a.woff2 → a.woff2 (does not load), b.woff2, as in heading "Hi"',
      'フォントファイルが変わりました: a.woff2 → a.woff2（読み込めません）, b.woff2（例: 見出し「Hi」）',
    ],
    [
      'font',
      'font file a.woff2 has other content, as in page',
      'フォントファイル a.woff2 の中身が変わりました（例: ページ）',
    ],
    ['link', 'link "Buy" leads elsewhere: /a → (none)', 'リンク「Buy」のリンク先が変わりました: /a → （なし）'],
    ['form', 'form submits elsewhere: GET /a → POST /a', 'フォームの送信先が変わりました: GET /a → POST /a'],
    ['redirect', 'production ends at /a → test at /b', '本番の到達先: /a → テストの到達先: /b'],
    [
      'step',
      'only production has a target for: click button "Menu" within ul within nav',
      '操作の対象が本番にしかありません: nav 内の ul 内の button "Menu" をクリック',
    ],
    [
      'visual',
      '.card "Plan" has 2.5 px less space in it; no cause was found',
      '.card「Plan」の中の余白が 2.5 px 減りました（原因は特定できませんでした）',
    ],
    ['breakage', 'button "Buy" is now covered by .veil', 'ボタン「Buy」が .veil に覆われています'],
    ['style', '<details> "FAQ" starts open', '<details>「FAQ」が最初から開いています'],
    ['style', 'button padding 12px → 16px (app.css:214)', 'button padding 12px → 16px (app.css:214)'],
    [
      'style',
      '.hot no longer applies (class hot is gone): top 1 → 2, left 1 → 2, color red → blue and 2 more (@media print, was a.css:2)',
      '.hot が適用されなくなりました（クラス hot が外れました）: top 1 → 2, left 1 → 2, color red → blue ほか2件 (@media print, 本番では a.css:2)',
    ],
    [
      'style',
      '.a now applies: display block → none (a.css:1); hides "Sale"',
      '.a が適用されるようになりました: display block → none (a.css:1)。「Sale」が表示されなくなりました',
    ],
    ['style', 'table "Sizes", in its attributes: width 1px → 2px', '表「Sizes」の属性: width 1px → 2px'],
    ['image', '.hero background shows another picture (a.css:3)', '.hero background が別の画像に変更 (a.css:3)'],
  ];

  test.each(SUMMARIES)(
    'of kind %s that says %s reads in Japanese, also as a stale entry',
    (kind, english, japanese) => {
      expect(summary({ kind, summary: english })).toBe(japanese);
      const stale = [{ id: 'a1', summary: english, pages: ['/'] }];
      expect(localised(inJapanese({ ...report([]), stale })).stale[0].summary).toBe(japanese);
    },
  );

  test('of a missing page, a sitemap entry or a computed style reads in Japanese', () => {
    expect(
      [
        { kind: 'removed', summary: 'the page /old (test answers 404)' },
        { kind: 'added', summary: 'the sitemap entry /new (only test lists it)' },
        {
          kind: 'style',
          summary: 'link "a b"::before color red → blue',
          element: 'link "a b"::before',
          before: 'red',
          after: 'blue',
          style: { properties: [] },
        },
      ].map(summary),
    ).toEqual([
      'ページ /old（テストが 404 を返します）',
      'サイトマップの項目 /new（テストにのみ記載）',
      'リンク「a b」::before の color red → blue',
    ]);
  });
});

describe('page text', () => {
  const phrases = [
    'production: ',
    ' → test: ',
    '"',
    ' and 2 more',
    'link ',
    ' is broken',
    'none',
    '{after}',
    '$&',
    '円',
    ' ',
  ];
  const text = fc.array(fc.constantFrom(...phrases), { minLength: 1, maxLength: 5 }).map((parts) => parts.join(''));

  test('stays as it is, however much it looks like our own phrases', () => {
    fc.assert(
      fc.property(text, text, (before, after) => {
        expect(summary({ kind: 'text', summary: `production: ${before} → test: ${after}`, before, after })).toBe(
          `本番: ${before} → テスト: ${after}`,
        );
        expect(summary({ kind: 'added', summary: `"${after}"`, after })).toBe(`「${after}」`);
        const element = `link "${before}"`;
        expect(summary({ kind: 'removed', summary: `${element} and 3 more`, element })).toBe(
          `リンク「${before}」ほか3件`,
        );
        const title = `${before} → ${after}`;
        expect(summary({ kind: 'title', summary: title, before, after })).toBe(title);
      }),
      { seed: 6, numRuns: 300 },
    );
  });

  test('in a style stays as it is', () => {
    const english = '.a::after content "x now applies: y" → "it shows another picture"';
    expect(summary({ kind: 'style', summary: english, style: { rule: '.a::after', properties: [] } })).toBe(english);
  });

  test('that lets a message be read in two ways leaves it in English', () => {
    const english = 'link "a" now overlaps link "b" now overlaps link "c"';
    const { breakage } = localisedFinding(finding([0], { breakage: [{ kind: 'overlapped', message: english }] }), 'ja');
    expect(breakage[0].message).toBe(english);
  });

  test("in a script's error stays as it is", () => {
    const notes = [{ kind: 'script-error', side: 'test', message: 'test redirects in a loop.' }];
    expect(localised(inJapanese(report([page('/', { notes })]))).pages[0].notes).toEqual(notes);
  });
});

describe('a message', () => {
  test.each([
    [
      'production redirects in a loop. test sent no page: an empty answer or a download.',
      'ループしています。テストがページを返しませんでした',
    ],
    ['Neither side has a target for: press K in #a', '#a で K キーを押す'],
    [
      'production landed on https://a/login and test landed on https://b/login, which looks like a login. Set `auth`, or renew it if it has expired.',
      '本番は https://a/login に、テストは https://b/login に転送されました。',
    ],
    [
      'test login at https://b failed: step 2 (click button "Go"): it is disabled. Check the steps and the credentials in `auth.test.login`.',
      '手順2（button "Go" をクリック）で、対象が無効になっています。',
    ],
    [
      'test https://b answered 429 and kept doing so, so it was asked for no more pages. Run again later, or lower `host-concurrency`.',
      'テストの https://b が 429 を返し続けたため',
    ],
    [
      'test https://b answered with a bot challenge (AWS WAF), not the page. Let the user agent "pageparity" through, or send a bypass header with `auth.test.headers`.',
      '確認画面（AWS WAF）を返しました',
    ],
    [
      'The page is blank on both sides, so there is nothing to compare. The test side reported: GET /a.js answered 404.',
      'エラー: GET /a.js が 404 を返しました。',
    ],
    [
      'The crawl left out links that production answers with 4xx: 5 ("/a (b)", …).',
      '除外しました: 5件（"/a (b)", …）。',
    ],
    ['Pages with no test URL were left out: 5 ("/aaa…', '除外しました: 5件（"/aaa…）'],
    [
      "The two sides' sitemaps were not compared, so a page that only test has is not noticed: https://b/sitemap.xml answers 404. Set `test-sitemap` to its place, or to `none`.",
      'https://b/sitemap.xml が 404 を返します。',
    ],
  ])('made of parts is translated in each: %s', (english, part) => {
    expect(message(english)).toContain(part);
  });

  test('that is not known stays English', () => {
    expect(message('A later release says this.')).toBe('A later release says this.');
  });
});

describe('a report', () => {
  const notes = [
    { kind: 'failed-request', side: 'test', message: 'GET /a.js answered 404.' },
    {
      kind: 'borrowed',
      side: 'test',
      message: 'The test page loads /a.css from production, so a change to them would not show.',
    },
  ];
  const breakage = [{ kind: 'clipped', message: 'button "Buy" is now cut off' }];
  const english = report(
    [{ ...changedPage('/a'), notes }, failedPage('/b', 'test redirects in a loop.'), page('/c')],
    [
      finding([0], { element: 'paragraph "4,980円"' }),
      finding([0], { id: 'b2', kind: 'breakage', summary: breakage[0].message, breakage, context: undefined }),
      finding([0], { id: 'c3', kind: 'text', element: 'heading "Plans"', context: undefined }),
    ],
  );
  const japanese = inJapanese(english);

  test('in English is left alone, and one in Japanese is translated once, in a copy', () => {
    expect(localised(english)).toBe(english);
    const stored = JSON.stringify(japanese);
    expect(localised(localised(japanese))).toEqual(localised(japanese));
    expect(JSON.stringify(japanese)).toBe(stored);
  });

  test('in Japanese says each thing once, as in English', () => {
    const told = localised(japanese);
    expect(told.findings.map((each) => elementOf(each, wordsIn('ja')))).toEqual([
      undefined,
      undefined,
      '見出し「Plans」',
    ]);
    expect(breakageOf(told.findings[1])).toEqual([]);
    expect(likelyCauses(told, told.findings[0])).toEqual(['GET /a.js が 404 を返しました。']);
    expect(told.pages[0].notes.map((note) => sided(note, wordsIn('ja')).slice(0, 8))).toEqual([
      'テスト: GET',
      'テストのページが',
    ]);
  });

  test('lines up in a terminal, where Japanese is twice as wide', () => {
    expect(summaryText(japanese)).toContain(
      '  数値      本番: 3,980円 → テスト: 4,980円  [a1b2c3]\n            月額 [4,980円]（税込）',
    );
    expect(summaryText(japanese)).toContain('  表示崩れ  ボタン「Buy」が見切れています  [b2]');
    expect(english.pages.map((each) => progressLine(each, 1, 3, { lang: 'ja' }))).toEqual([
      '[1/3] 変更あり /a',
      '[1/3] エラー   /b',
      '[1/3] 変更なし /c',
    ]);
  });
});
