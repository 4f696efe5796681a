// What `accept` prints, and why an acceptance no longer holds.
import { entries } from '../template.ts';

export const accepting = entries({
  'lapse.accepted': { en: 'accepted with {was|, }, now {now|, }', ja: '承認時は {was|、}、現在は {now|、}' },
  'lapse.baseline': { en: 'the baseline had {was|, }, now {now|, }', ja: 'ベースラインでは {was|、}、現在は {now|、}' },

  'outcome.property': { en: '{name} {value}', ja: '{name} {value}' },
  'outcome.unchanged': { en: '{name} unchanged', ja: '{name} の変更なし' },
  'outcome.element': { en: '1 element', ja: '要素1個' },
  'outcome.elements': { en: '{count} elements', ja: '要素{count}個' },
  'outcome.links': { en: 'links to {value}', ja: 'リンク先 {value}' },
  'outcome.no-links': { en: 'no link', ja: 'リンクなし' },
  'outcome.pictures': { en: 'picture {value}', ja: '画像 {value}' },
  'outcome.no-pictures': { en: 'no picture', ja: '画像なし' },
  'outcome.words': { en: 'the text "{value}"', ja: 'テキスト「{value}」' },
  'outcome.no-words': { en: 'no text', ja: 'テキストなし' },
  'outcome.which': { en: 'no. {value} of the lines that read alike', ja: '同じ内容の行のうち {value} 番目' },
  'outcome.no-which': { en: 'the only such line', ja: '同じ内容の行なし' },
  'outcome.moved-by': { en: 'a move of {value} lines', ja: '{value} 行の移動' },
  'outcome.no-moved-by': { en: 'no move', ja: '移動なし' },
  'outcome.look': { en: 'text style {value}', ja: '文字のスタイル {value}' },
  'outcome.declared': { en: '{value}', ja: '{value}' },
  'outcome.no-declared': { en: 'no such declaration', ja: '該当する宣言なし' },

  'accept.bound': {
    en: 'Earlier entries now hold only for what the last run showed: {ids|, }',
    ja: '以前の承認を、前回の実行で確認された内容に限定しました: {ids|, }',
  },
  'accept.revoked': { en: 'Revoked {id}', ja: '{id} の承認を取り消しました' },
  'accept.no-findings': {
    en: 'Nothing to accept: the last run found no change there.',
    ja: '承認するものはありません。前回の実行では、対象に変更が見つかりませんでした。',
  },
  'accept.missing-left': {
    en: 'Pages that one side lacks are still errors. Accept each by its id: {ids| }',
    ja: '片方にしかないページはエラーのままです。ID を指定して承認してください: {ids| }',
  },
});
