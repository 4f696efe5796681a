// A journey's steps, what it expected and found, and why it could not be run.
import { entries } from '../template.ts';

export const journeys = entries({
  'journey.reload': { en: 'reload', ja: '再読み込み' },
  'journey.pause': { en: 'pause for {seconds} s', ja: '{seconds}秒待つ' },
  'journey.back': { en: 'go back', ja: '前のページに戻る' },
  'journey.seed': { en: 'seed {items|, }', ja: '{items|, } を設定' },
  'journey.remember': { en: 'remember {subject} as {name}', ja: '{subject} を {name} として記憶' },
  'journey.expect': { en: 'expect {claims}', ja: '確認: {claims}' },
  'journey.checkpoint': { en: 'checkpoint "{name}"', ja: 'チェックポイント「{name}」' },
  'journey.named': { en: '{step} (named "{name}")', ja: '{step}（名前は「{name}」）' },

  'subject.url': { en: 'the URL', ja: 'URL' },
  'subject.title': { en: 'the title', ja: 'タイトル' },
  'subject.page': { en: 'the page', ja: 'ページ' },
  'subject.text': { en: 'the text of {target}', ja: '{target} のテキスト' },
  'subject.value': { en: 'the value of {target}', ja: '{target} の値' },
  'subject.state': { en: 'the {state} state of {target}', ja: '{target} の {state} の状態' },
  'subject.attribute': { en: 'attribute {name} of {target}', ja: '{target} の {name} 属性' },
  'subject.part': { en: '{item} at {path}', ja: '{item} の {path}' },

  'claim.all': { en: '{claims|; }', ja: '{claims|、かつ }' },
  'claim.loads': { en: 'a page loads', ja: 'ページが読み込まれる' },
  'claim.stays': { en: 'the journey stays on {side:side}', ja: 'ジャーニーが{side:side}のサイト内にとどまる' },
  'claim.count': { en: 'the count of {target} is {count}', ja: '{target} が {count} 個ある' },
  'claim.is': { en: '{subject} is "{text}"', ja: '{subject} が「{text}」である' },
  'claim.not': { en: '{subject} is not "{text}"', ja: '{subject} が「{text}」ではない' },
  'claim.contains': { en: '{subject} contains "{text}"', ja: '{subject} が「{text}」を含む' },
  'claim.lacks': { en: '{subject} lacks "{text}"', ja: '{subject} が「{text}」を含まない' },
  'claim.matches': { en: '{subject} matches /{pattern}/', ja: '{subject} が /{pattern}/ に一致する' },
  'claim.present': { en: '{subject} is present', ja: '{subject} が存在する' },
  'claim.absent': { en: '{subject} is absent', ja: '{subject} が存在しない' },
  'claim.includes': { en: '{subject} includes {json}', ja: '{subject} が {json} を含む' },
  'claim.visible': { en: '{target} is visible', ja: '{target} が表示されている' },
  'claim.hidden': { en: '{target} is not visible', ja: '{target} が表示されていない' },
  'claim.usable': { en: '{target} can be used', ja: '{target} を操作できる' },

  'actual.all': { en: '{parts|; }', ja: '{parts|。}' },
  'actual.blocked': {
    en: '{method} {url} was blocked (`allow-requests`)',
    ja: '{method} {url} はブロックしました（`allow-requests`）',
  },
  'actual.other-role': { en: 'that name has the role {role}', ja: 'その名前の要素のロールは {role} です' },
  'actual.ambiguous': {
    en: '{count} elements match; choose one with `within`, `containing` or `nth`',
    ja: '{count}個の要素が一致します。`within`、`containing`、`nth` のいずれかで1つに絞ってください',
  },
  'actual.absent': { en: 'it is absent', ja: '存在しません' },
  'actual.one': { en: 'one is visible', ja: '1個表示されています' },
  'actual.several': { en: '{count} are visible', ja: '{count}個表示されています' },
  'actual.no-region': { en: 'the page has no {target}', ja: 'ページに {target} がありません' },
  'actual.blank': { en: 'the page is blank', ja: 'ページが空白です' },
  'actual.not-json': { en: 'it is not JSON: {found}', ja: 'JSON ではありません:{found}' },
  'actual.no-history': { en: 'there is none before this one', ja: '前のページがありません' },
  'actual.other-side': { en: 'it was led to {side:side}', ja: '{side:side}のサイトに移動しました' },

  'journey.error': { en: 'Step {number}: {cause}', ja: 'ステップ{number}: {cause}' },
  'journey.bad-selector': { en: 'its selector is not valid CSS.', ja: 'セレクターが CSS として正しくありません。' },
  'checkpoint.stylesheet': {
    en: '{side:side} did not send its stylesheet {path} again for the checkpoint.',
    ja: '{side:side}で、チェックポイント用にスタイルシート {path} を読み込み直せませんでした。',
  },
  'checkpoint.not-reached': {
    en: 'The journey did not get this far on {side:side}.',
    ja: '{side:side}でジャーニーがここまで進みませんでした。',
  },
  'checkpoint.not-reached-again': {
    en: 'The journey did not get this far on {side:side} when it was run again to tell noise from change.',
    ja: 'ノイズと変更を見分けるために再実行したところ、{side:side}でジャーニーがここまで進みませんでした。',
  },
  'checkpoint.same-times': {
    en: 'The times of day at which the journey ran were taken as the same on both sides.',
    ja: 'ジャーニーを実行した時刻は、本番とテストで同じものとして扱いました。',
  },
  'checkpoint.one-off': {
    en: 'The journey sends data, so it was not run again to tell noise from change. `ignore` what varies, or set `repeat: true`.',
    ja: 'このジャーニーはデータを送信するため、ノイズと変更を見分けるための再実行はしていません。変わる部分を `ignore` で除外するか、`repeat: true` を指定してください。',
  },
});
