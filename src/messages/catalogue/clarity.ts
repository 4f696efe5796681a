// Why a screen was not read, or Jev did not answer.
import { entries } from '../template.ts';

export const clarity = entries({
  'screen.step': {
    en: '{side:side} could not be set up, at the step ({step}): {reason}. Check the `steps` of this check.',
    ja: '{side:side}の準備の手順（{step}）で、{reason}。このチェックの `steps` を確認してください。',
  },
  'screen.form': {
    en: '{side:side} could not be set up, as a form to {path} was stopped. If it changes no data, list it in `allow-requests`.',
    ja: '{side:side}の準備で、{path} へのフォーム送信を止めました。データを変更しない送信なら、`allow-requests` に追加してください。',
  },
  'screen.login': {
    en: '{side:side} led to a login page, {path}. Set `auth` for that side.',
    ja: '{side:side}はログインページ（{path}）に移動しました。`auth` を設定してください。',
  },
  'screen.no-options': {
    en: '{side:side} shows no link or button, so there is nothing to choose from.',
    ja: '{side:side}の画面にはリンクもボタンもなく、選択肢がありません。',
  },

  'jev.answer-cut': {
    en: 'The right answer comes after the {count} options that fit in a question, so Jev was not asked. Check a screen with fewer links, or hide some with `ignore`.',
    ja: '正解が、1回の質問に収まる{count}個の選択肢より後ろにあるため、Jev には尋ねていません。リンクの少ない画面をチェックするか、`ignore` で一部を除いてください。',
  },
  'jev.call-limit': {
    en: 'Jev was not asked, as that would pass the limit of {count} for calls in a run. Raise `clarity-max-calls`.',
    ja: '1回の実行での呼び出しの上限（{count}回）を超えるため、Jev には尋ねていません。`clarity-max-calls` を増やしてください。',
  },
  'jev.stray-character': {
    en: 'TYPESAFE_API_KEY holds a line break, a space or another stray character. Set it again.',
    ja: 'TYPESAFE_API_KEY に改行や空白などの余計な文字が入っています。設定し直してください。',
  },
  'jev.key': {
    en: 'Jev refused the key ({status}). Check TYPESAFE_API_KEY.',
    ja: 'Jev がキーを拒否しました（{status}）。TYPESAFE_API_KEY を確認してください。',
  },
  'jev.rate-limit': {
    en: 'Jev answered 429: its rate limit was reached. Run again later.',
    ja: 'Jev のレート制限に達しました（429）。時間をおいて再実行してください。',
  },
  'jev.failed': {
    en: 'Jev failed with {status}. Run again later.',
    ja: 'Jev がエラー（{status}）を返しました。時間をおいて再実行してください。',
  },
  'jev.timeout': {
    en: 'Jev timed out before it had answered. Run again later.',
    ja: 'Jev の応答がタイムアウトしました。時間をおいて再実行してください。',
  },
  'jev.proxy-login': {
    en: 'The proxy on the way to Jev wants another user name or password. Check `HTTPS_PROXY`.',
    ja: 'Jev への接続に使うプロキシの認証に失敗しました。`HTTPS_PROXY` を確認してください。',
  },
  'jev.unreachable': {
    en: 'Jev could not be reached. Check the network, and TYPESAFE_BASE_URL if it is set.',
    ja: 'Jev に接続できませんでした。ネットワークと、設定していれば TYPESAFE_BASE_URL を確認してください。',
  },
  'jev.refused': { en: 'Jev did not take the question: {detail}', ja: 'Jev が質問を受け付けませんでした: {detail}' },
  'jev.malformed': {
    en: 'Jev sent a malformed reply, with no valid `{field}`. Run again, or check TYPESAFE_BASE_URL.',
    ja: 'Jev の応答の形式が正しくありません（有効な `{field}` がありません）。再実行するか、TYPESAFE_BASE_URL を確認してください。',
  },
});
