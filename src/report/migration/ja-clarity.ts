// Why a screen was not read or Jev did not answer: the `clarity` rule takes the messages whole, and may use others.
import type { Catalogue } from './grammar.ts';

const LATER = '時間をおいて再実行してください。';

export const clarity: Catalogue = {
  clarity: {
    '{side} could not be set up, at the step ({step}): {reason:set-up-obstacle?}. Check the `steps` of this check.':
      '{side}の準備の手順（{step}）で、{reason}。このチェックの `steps` を確認してください。',
    '{side} could not be set up, as a form to {word} was stopped. If it changes no data, list it in `allow-requests`.':
      '{side}の準備で、{word} へのフォーム送信を止めました。データを変更しない送信なら、`allow-requests` に追加してください。',
    '{side} led to a login page, {word}. Set `auth` for that side.':
      '{side}はログインページ（{word}）に移動しました。`auth` を設定してください。',
    '{side} shows no link or button, so there is nothing to choose from.':
      '{side}の画面にはリンクもボタンもなく、選択肢がありません。',
    'The right answer comes after the {number} options that fit in a question, so Jev was not asked. Check a screen with fewer links, or hide some with `ignore`.':
      '正解が、1回の質問に収まる{number}個の選択肢より後ろにあるため、Jev には尋ねていません。リンクの少ない画面をチェックするか、`ignore` で一部を除いてください。',
    'Jev was not asked, as that would pass the limit of {number} for calls in a run. Raise `clarity-max-calls`.':
      '1回の実行での呼び出しの上限（{number}回）を超えるため、Jev には尋ねていません。`clarity-max-calls` を増やしてください。',
    'TYPESAFE_API_KEY holds a line break, a space or another stray character. Set it again.':
      'TYPESAFE_API_KEY に改行や空白などの余計な文字が入っています。設定し直してください。',
    'Jev refused the key ({number}). Check TYPESAFE_API_KEY.':
      'Jev がキーを拒否しました（{number}）。TYPESAFE_API_KEY を確認してください。',
    'Jev answered 429: its rate limit was reached. Run again later.': `Jev のレート制限に達しました（429）。${LATER}`,
    'Jev failed with {number}. Run again later.': `Jev がエラー（{number}）を返しました。${LATER}`,
    'Jev timed out before it had answered. Run again later.': `Jev の応答がタイムアウトしました。${LATER}`,
    'Jev could not be reached. Check the network, and TYPESAFE_BASE_URL if it is set.':
      'Jev に接続できませんでした。ネットワークと、設定していれば TYPESAFE_BASE_URL を確認してください。',
    'Jev did not take the question: {detail}': 'Jev が質問を受け付けませんでした: {detail}',
    'Jev sent a malformed reply, with no valid `{word}`. Run again, or check TYPESAFE_BASE_URL.':
      'Jev の応答の形式が正しくありません（有効な `{word}` がありません）。再実行するか、TYPESAFE_BASE_URL を確認してください。',
  },
  'set-up-obstacle': {
    'its target is missing or cannot be used': '対象が見つからないか、操作できません',
    '{obstacle}': '{obstacle}',
  },
};
