// `remove`, `ignore-text`, `scope` and `share`.
import { entries } from '../template.ts';

export const patterns = entries({
  'aside.remove': { en: '{value}, removed from both sides', ja: '{value}（本番・テストの両方から除去）' },
  'aside.ignore-text': { en: 'text that matches {value}', ja: '{value} に一致するテキスト' },
  'aside.scope': { en: 'everything outside {selectors|, }', ja: '{selectors|, } の外側すべて' },
  'aside.share': {
    en: "the test side's own answer to GET {path} (it got production's)",
    ja: 'GET {path} に対するテスト側の応答（本番の応答を使用）',
  },
  'aside.share-more': {
    en: "the test side's own answers to {count} more paths that match {value}",
    ja: '{value} に一致するほか{count}件のパスに対するテスト側の応答',
  },
  'note.not-shared': {
    en: 'Production got no answer to GET {path} with the same query, so it was not shared and the test server answered.',
    ja: '本番には同じクエリの GET {path} への応答がないため、共有せず、テストのサーバーが応答しました。',
  },
  'note.no-scope': {
    en: 'Neither side shows the `scope` {selector}',
    ja: '`scope` の {selector} は本番にもテストにも表示されていません',
  },
  'finding.scope': {
    en: 'the scope {selector} is shown on {side:side} only',
    ja: 'スコープ {selector} が{side:side}にしか表示されていません',
  },
  'error.no-scope': {
    en: 'Neither side shows the `scope` {selectors|, }, so there is nothing to compare. Fix the selector, or set it under `pages` for the paths that have it.',
    ja: '`scope` の {selectors|, } が本番にもテストにも表示されていないため、比較できません。セレクターを修正するか、`pages` で該当するパスにだけ設定してください。',
  },
  'warning.unmatched': {
    en: 'Warning: {pattern} matched nothing on any compared page.',
    ja: '警告: {pattern} は、比較したどのページでも一致しませんでした。',
  },
  'pattern.named': { en: '{option} "{value}"', ja: '{option} "{value}"' },
  'input.slow-pattern': {
    en: 'The `ignore-text` pattern "{pattern}" took over {seconds} s on one page. Simplify it: a repeat inside a repeat, as in (a+)+, can take for ever.',
    ja: '`ignore-text` のパターン "{pattern}" の照合が、1ページで{seconds}秒を超えました。(a+)+ のような繰り返しの入れ子を避けて、単純にしてください。',
  },
});
