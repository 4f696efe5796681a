// A journey's steps, expected and actual values and errors: the `journey` rule takes them whole, and may use others.
import { type Catalogue, kept } from './grammar.ts';

export const journeys: Catalogue = {
  journey: {
    '{it:journey-step}': '{it}',
    '{it:claims}': '{it}',
    '{it:actuals}': '{it}',
    '{it:journey-error}': '{it}',
    '{it:checkpoint-message}': '{it}',
  },

  'journey-step': {
    reload: '再読み込み',
    'pause for {seconds:word} s': '{seconds}秒待つ',
    'go back': '前のページに戻る',
    'seed {items}': '{items} を設定',
    'remember {subject} as {name:word}': '{subject} を {name} として記憶',
    'expect {claims}': '確認: {claims}',
    'checkpoint "{name}"': 'チェックポイント「{name}」',
    '{step} (named "{name}")': '{step}（名前は「{name}」）',
    '{step}': '{step}',
  },

  claims: { '{first:claim}; {rest:claims}': '{first}、かつ {rest}', '{claim}': '{claim}' },

  claim: {
    'a page loads': 'ページが読み込まれる',
    'the journey stays on {side}': 'ジャーニーが{side}のサイト内にとどまる',
    'the count of {target} is {count:word}': '{target} が {count} 個ある',
    '{subject} is not "{text:unjoined}"': '{subject} が「{text}」ではない',
    '{subject} is "{text:unjoined}"': '{subject} が「{text}」である',
    '{subject} contains "{text:unjoined}"': '{subject} が「{text}」を含む',
    '{subject} lacks "{text:unjoined}"': '{subject} が「{text}」を含まない',
    '{subject} matches /{pattern:unjoined}/': '{subject} が /{pattern}/ に一致する',
    '{subject} is present': '{subject} が存在する',
    '{subject} is absent': '{subject} が存在しない',
    '{subject} includes {json:unjoined}': '{subject} が {json} を含む',
    '{target} is not visible': '{target} が表示されていない',
    '{target} is visible': '{target} が表示されている',
    'the page can be used': 'ページを操作できる',
    '{target} can be used': '{target} を操作できる',
  },
  subject: {
    'the URL': 'URL',
    'the title': 'タイトル',
    'the page': 'ページ',
    'the text of {target}': '{target} のテキスト',
    'the value of {target}': '{target} の値',
    'the {state:word} state of {target}': '{target} の {state} の状態',
    'attribute {name:word} of {target}': '{target} の {name} 属性',
    '{item:storage-item} at {path:unjoined}': '{item} の {path}',
    '{item:storage-item}': '{item}',
  },
  target: { '{own:lone-target} within {outer:target}': '{outer} 内の {own}', '{it:lone-target}': '{it}' },
  'lone-target': kept(/^(?:(?! within |; )[^"]|"[^"]*")*$/),
  'storage-item': kept(/^(?:local|session)Storage "[^"]*"$/),
  /** Holds no second claim. */
  unjoined: kept(/^(?!.*; ).*$/s),

  actuals: {
    '{rest:actuals}; {method} {url:word} was blocked (`allow-requests`)':
      '{rest}。{method} {url} はブロックしました（`allow-requests`）',
    '{actual}; that name has the role {role:word}': '{actual}。その名前の要素のロールは {role} です',
    '{actual}': '{actual}',
  },
  actual: {
    '{obstacle}': '{obstacle}',
    '{number} elements match; choose one with `within`, `containing` or `nth`':
      '{number}個の要素が一致します。`within`、`containing`、`nth` のいずれかで1つに絞ってください',
    'it is absent': '存在しません',
    'one is visible': '1個表示されています',
    '{number} are visible': '{number}個表示されています',
    'the page has no {target}': 'ページに {target} がありません',
    'the page is blank': 'ページが空白です',
    'it is not JSON: "{text}"': 'JSON ではありません:「{text}」',
    'there is none before this one': '前のページがありません',
    'it was led to {side}': '{side}のサイトに移動しました',
    '"{text}"': '「{text}」',
  },

  'journey-error': {
    'Step {number}: its selector is not valid CSS.': 'ステップ{number}: セレクターが CSS として正しくありません。',
    'Step {number}: {cause:failure?}': 'ステップ{number}: {cause}',
    'The run was stopped before this journey was finished.': 'このジャーニーが終わる前に、実行が中止されました。',
    'The run was stopped by {who} before this journey was finished.':
      'このジャーニーが終わる前に、実行が中止されました（{who}）。',
    'The run reached its time limit of {number} s before this journey was finished. Raise `time-limit`.':
      'このジャーニーが終わる前に、制限時間の{number}秒に達しました。`time-limit` を延ばしてください。',
    'The run ended before this journey was finished: {cause:ending?}':
      'このジャーニーが終わる前に、実行が終了しました: {cause}',
  },
  'checkpoint-message': {
    '{side} did not send its stylesheet {path:word} again for the checkpoint.':
      '{side}で、チェックポイント用にスタイルシート {path} を読み込み直せませんでした。',
    'The journey did not get this far on {side}.': '{side}でジャーニーがここまで進みませんでした。',
    'The journey did not get this far on {side} when it was run again to tell noise from change.':
      'ノイズと変更を見分けるために再実行したところ、{side}でジャーニーがここまで進みませんでした。',
    'The times of day at which the journey ran were taken as the same on both sides.':
      'ジャーニーを実行した時刻は、本番とテストで同じものとして扱いました。',
    'The journey sends data, so it was not run again to tell noise from change. `ignore` what varies, or set `repeat: true`.':
      'このジャーニーはデータを送信するため、ノイズと変更を見分けるための再実行はしていません。変わる部分を `ignore` で除外するか、`repeat: true` を指定してください。',
  },
};
