// Why one side of a page could not be loaded.
import { entries } from '../template.ts';

export const failures = entries({
  'failure.status': {
    en: '{side:side} answered {answer}. Check the URL.',
    ja: '{side:side}が {answer} を返しました。URL を確認してください。',
  },
  'failure.server': {
    en: "{side:side} answered {answer}. Check that server's log.",
    ja: '{side:side}が {answer} を返しました。サーバーのログを確認してください。',
  },
  'failure.unauthorised': {
    en: '{side:side} {origin} answered {answer}. It needs authentication, or must let this machine in.',
    ja: '{side:side}の {origin} が {answer} を返しました。認証を設定するか、このマシンからのアクセスを許可してください。',
  },
  'failure.busy': {
    en: '{side:side} {origin} answered {status} and {how}, so it was asked for no more pages. Run again later, or lower `host-concurrency`.',
    ja: '{side:side}の {origin} が {status} を{how}ため、以降のページは取得していません。時間をおいて再実行するか、`host-concurrency` を下げてください。',
  },
  'busy.repeatedly': { en: 'kept doing so', ja: '返し続けた' },
  'busy.pause': {
    en: 'asked for a pause of {seconds} s (Retry-After)',
    ja: '返し、{seconds}秒の待機を求めた（Retry-After）',
  },
  'failure.challenge': {
    en: '{side:side} {origin} answered with a bot challenge{vendor}, not the page. Let the user agent "pageparity" through, or send a bypass header with `{option}`.',
    ja: '{side:side}の {origin} が、ページではなくボット対策の確認画面{vendor}を返しました。ユーザーエージェント "pageparity" を許可するか、`{option}` でバイパス用のヘッダーを送ってください。',
  },
  'challenge.vendor': { en: ' ({name})', ja: '（{name}）' },

  'failure.timeout': {
    en: '{side:side} {origin} timed out: no answer within {seconds} s. Check that it is up, or raise `timeout`.',
    ja: '{side:side}の {origin} が{seconds}秒以内に応答しませんでした。サーバーが起動しているか確認するか、`timeout` を延ばしてください。',
  },
  'failure.endless-script': {
    en: '{side:side} timed out after {seconds} s: a script on it never ends. Fix that, or raise `timeout`.',
    ja: '{side:side}が{seconds}秒でタイムアウトしました。ページのスクリプトが終了しません。原因を取り除くか、`timeout` を延ばしてください。',
  },
  'failure.endless-file': {
    en: '{side:side} timed out after {seconds} s: {url} never finished. Fix that, or raise `timeout`.',
    ja: '{side:side}が{seconds}秒でタイムアウトしました。{url} の読み込みが終わりません。原因を取り除くか、`timeout` を延ばしてください。',
  },
  'failure.stylesheet': {
    en: '{side:side} timed out: its stylesheet {url} never came.',
    ja: '{side:side}がタイムアウトしました。スタイルシート {url} が届きませんでした。',
  },
  'failure.frozen': {
    en: '{side:side} kept the browser busy for over {seconds} s: a script that never ends? (`timeout`)',
    ja: '{side:side}のページでブラウザーが{seconds}秒以上応答しませんでした。終了しないスクリプトがないか確認してください（`timeout`）。',
  },

  'failure.test-host': {
    en: "{side:side} host {host} does not resolve (DNS). Start the test site and set `resolve: '*.test=127.0.0.1'`, or point `test` at it.",
    ja: "{side:side}のホスト {host} の名前を解決できません（DNS）。テストサイトを起動して `resolve: '*.test=127.0.0.1'` を設定するか、`test` にその URL を指定してください。",
  },
  'failure.host': {
    en: '{side:side} host {host} does not resolve (DNS). Check its spelling, or map it to an address with `resolve`.',
    ja: '{side:side}のホスト {host} の名前を解決できません（DNS）。つづりを確認するか、`resolve` でアドレスを割り当ててください。',
  },
  'failure.refused': {
    en: '{side:side} {origin} refused the connection. Start that server, or check the port.',
    ja: '{side:side}の {origin} に接続を拒否されました。サーバーを起動するか、ポートを確認してください。',
  },
  'failure.refused-https': {
    en: '{side:side} {origin} refused the connection. Start that server, or check the port. If it serves plain HTTP, give its URL with http://.',
    ja: '{side:side}の {origin} に接続を拒否されました。サーバーを起動するか、ポートを確認してください。HTTP で配信している場合は、URL を http:// で指定してください。',
  },
  'failure.certificate': {
    en: '{side:side} {origin} has an untrusted certificate ({code}). Fix it, or set `ignore-https-errors`.',
    ja: '{side:side}の {origin} の証明書を信頼できません（{code}）。証明書を修正するか、`ignore-https-errors` を設定してください。',
  },
  'failure.not-https': {
    en: '{side:side} {origin} does not speak HTTPS ({code}). If it serves plain HTTP, give its URL with http://.',
    ja: '{side:side}の {origin} は HTTPS に対応していません（{code}）。HTTP で配信している場合は、URL を http:// で指定してください。',
  },
  'failure.port': {
    en: '{side:side} {origin} is on a port that browsers refuse. Use another port.',
    ja: '{side:side}の {origin} は、ブラウザーが接続を禁止しているポートを使っています。別のポートを使ってください。',
  },
  'failure.proxy': {
    en: '{side:side} {origin} cannot be reached through the proxy ({code}). Check the address, user name and password in `HTTPS_PROXY` and `HTTP_PROXY`, or add the host to `NO_PROXY`.',
    ja: '{side:side}の {origin} にプロキシ経由で到達できません（{code}）。`HTTPS_PROXY` と `HTTP_PROXY` のアドレス、ユーザー名、パスワードを確認するか、このホストを `NO_PROXY` に追加してください。',
  },
  'failure.unreachable': {
    en: '{side:side} {origin} is unreachable ({code}). Check the address, the network and any firewall.',
    ja: '{side:side}の {origin} に到達できません（{code}）。アドレス、ネットワーク、ファイアウォールを確認してください。',
  },
  'failure.broken-off': {
    en: "{side:side} {origin} broke off the connection ({code}). Check that server's log.",
    ja: '{side:side}の {origin} に接続を切断されました（{code}）。サーバーのログを確認してください。',
  },

  'failure.redirect-loop': {
    en: '{side:side} redirects in a loop.',
    ja: '{side:side}でリダイレクトがループしています。',
  },
  'failure.reload-loop': {
    en: '{side:side} redirects or reloads in a loop.',
    ja: '{side:side}でリダイレクトまたは再読み込みがループしています。',
  },
  'failure.download': {
    en: '{side:side} sent a download, not a page. Take this URL off the list.',
    ja: '{side:side}がページではなくダウンロード用のファイルを返しました。この URL をリストから外してください。',
  },
  'failure.no-page': {
    en: '{side:side} sent no page: an empty answer or a download.',
    ja: '{side:side}がページを返しませんでした。応答が空か、ダウンロード用のファイルです。',
  },
  'failure.large-page': {
    en: '{side:side} sent too large a response: {path} is past the limit of {megabytes} MB for a page. Check that it ends, or take it off the list.',
    ja: '{side:side}の応答が大きすぎます。{path} がページの上限 {megabytes} MB を超えています。応答が終了するか確認するか、リストから外してください。',
  },
  'failure.large-file': {
    en: '{side:side} sent too large a response: {path} is past the limit of {megabytes} MB for a file. Keep it from loading with `block`.',
    ja: '{side:side}の応答が大きすぎます。{path} がファイルの上限 {megabytes} MB を超えています。`block` で読み込みを止めてください。',
  },
  'failure.large-picture': {
    en: '{side:side} is {width}×{height} px, past the limit of 100 megapixels or {widest} px across. Compare it with `only: content`.',
    ja: '{side:side}のページは {width}×{height} px で、上限（1億画素、幅 {widest} px）を超えています。`only: content` で比較してください。',
  },
  'failure.elements': {
    en: '{side:side} is past the limit of {count} elements for a page. List a shorter version of it, or take it off the list.',
    ja: '{side:side}のページは、要素数が上限の {count} 個を超えています。短くしたページを指定するか、リストから外してください。',
  },
  'failure.crash': {
    en: 'the browser crashed on {side:page-of}. It may need more memory, or a lower `concurrency`.',
    ja: '{side:page-of}でブラウザーがクラッシュしました。メモリを増やすか、`concurrency` を下げてください。',
  },
  'page-of.production': { en: 'the production page', ja: '本番のページ' },
  'page-of.test': { en: 'the test page', ja: 'テストのページ' },
  'page-of.both': { en: 'the pages of both sides', ja: '両方のページ' },

  'failure.login': {
    en: '{side:side} login at {origin} failed: {cause}. Check the steps and the credentials in `{option}`.',
    ja: '{side:side}の {origin} へのログインに失敗しました: {cause}。`{option}` の手順と認証情報を確認してください。',
  },
  'login.step': { en: 'step {number} ({step}): {reason}', ja: '手順{number}（{step}）で、{reason}' },
  'obstacle.status': { en: 'the server answered {status}', ja: 'サーバーが {status} を返しました' },
  'obstacle.last-page': { en: 'the last page did not load', ja: '最後のページを読み込めませんでした' },
  'obstacle.no-page': { en: 'the page did not load', ja: 'ページを読み込めませんでした' },
  'obstacle.network': { en: 'the page did not load ({code})', ja: 'ページを読み込めませんでした（{code}）' },
  'obstacle.password': { en: 'the page still asks for a password', ja: 'パスワードの入力欄が表示されたままです' },
  'obstacle.frozen': { en: 'the page kept the browser busy', ja: 'ブラウザーが応答しなくなりました' },
  'obstacle.no-match': { en: 'nothing visible matches', ja: '一致する要素が表示されていません' },
  'obstacle.wrong-value': { en: 'it does not take such a value', ja: '対象がその値を受け付けません' },
  'obstacle.covered': { en: 'it is covered or moving', ja: '対象がほかの要素に覆われているか、動いています' },
  'obstacle.disabled': { en: 'it is disabled', ja: '対象が無効になっています' },
  'obstacle.read-only': { en: 'it is read-only', ja: '対象が読み取り専用です' },
  'obstacle.no-option': { en: 'it has no such option', ja: '対象にその選択肢がありません' },
  'obstacle.unusable': { en: 'its target is missing or cannot be used', ja: '対象が見つからないか、操作できません' },
});
