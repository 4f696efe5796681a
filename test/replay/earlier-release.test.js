// test/fixtures/016c9ff/ holds what that release's dist/ wrote for these pages: its report, and every finding accepted.
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readAccepted } from '../../src/config/files/accepted-file.ts';
import { readReport } from '../../src/config/files/report-file.ts';
import { applyKnown } from '../../src/findings/accepted.ts';
import { NOTHING_KNOWN } from '../../src/findings/ledger.ts';
import { renderHtml } from '../../src/report/html.ts';
import { localised } from '../../src/report/localise.ts';
import { ROOT } from '../support/cli.js';
import { PAGES_OF_EACH_KIND } from '../support/pages-of-each-kind.js';
import { replayTwins } from '../support/replay.js';

const FOLDER = join(ROOT, 'test/fixtures/016c9ff');
const earlier = readReport(FOLDER, '');

describe('what release 016c9ff stored', () => {
  const run = replayTwins('each-kind', PAGES_OF_EACH_KIND);

  it('names each change by the id that it has now', () => {
    const ids = ({ findings }) => findings.map(({ id, kind, pages }) => [id, kind, pages]).sort();
    expect(ids(run.report)).toEqual(ids(earlier));
  });

  it.each([
    ['accepted file', { accepted: readAccepted(join(FOLDER, 'accepted.yml')).entries }],
    ['report, as a baseline,', { baseline: earlier }],
  ])('its %s still covers every change', (_, known) => {
    expect(run.report.verdict).toBe('changed');
    expect(applyKnown(run.report, { ...NOTHING_KNOWN, ...known })).toMatchObject({ verdict: 'same', stale: undefined });
  });

  it.each([
    ['accepted file', { accepted: readAccepted(join(FOLDER, 'accepted.yml')).entries }],
    ['report, as a baseline,', { baseline: earlier }],
  ])('its %s does not cover another value under the same id', (_, known) => {
    const report = structuredClone(run.report);
    report.findings.find(({ style }) => style?.rule === '.note').style.properties[0].after = '30px';
    const { findings } = applyKnown(report, { ...NOTHING_KNOWN, ...known });
    expect(findings.flatMap(({ lapsed = [] }) => lapsed)).toMatchObject([
      { message: expect.stringContaining('padding 16px, now padding 30px') },
    ]);
  });

  it('its report still reads in Japanese', () => {
    const { findings } = localised({ ...earlier, run: { ...earlier.run, lang: 'ja' } });
    expect(findings.map(({ summary }) => summary)).toMatchInlineSnapshot(`
      [
        "ボタン「Order」が .veil に覆われています",
        "本番: 3,980 → テスト: 4,980",
        "本番: 300 → テスト: 350",
        "本番の到達先: /redirect/ → テストの到達先: /redirect/new",
        "<div>",
        "「Closed today」",
        "フォーム「Buy」の送信先が変わりました: GET /order → GET /checkout",
        "リンク「Tin」のリンク先が変わりました: /products/1?v=… → /items/1?v=…",
        "リンク「Buy」のリンク先が変わりました: /buy/1?csrf=… → /buy/2?csrf=…",
        "Tea house → Home",
        "画像「tin.svg」が別の画像に変わりました（tin.svg）",
        "図の描画が変わりました",
        ".note padding 12px → 16px (site.css:1)",
        ".hot が適用されなくなりました（クラス hot が外れました）: color red → #000000 (本番では class/:1)",
        "キャンバスの描画が変わりました",
        "「Sencha」",
        "<div> の見た目が変わりました（原因は特定できませんでした）",
      ]
    `);
  });

  it('its report still shows what varied', () => {
    expect(renderHtml(earlier, () => undefined)).toMatch(/<section id="set-aside">.*varies between loads/s);
  });
});
