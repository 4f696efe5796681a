// Why a page could not be compared, and the commonest reasons why a run ends early.
import { type Catalogue, kept } from './grammar.ts';

const MEMORY = 'メモリを増やすか、`concurrency` を下げてください。';
const PLAIN_HTTP = 'HTTP で配信している場合は、URL を http:// で指定してください。';
const LOG = 'サーバーのログを確認してください。';

export const errors: Catalogue = {
  error: {
    '{first:failure} {second:failure}': '{first}{second}',
    '{failure}': '{failure}',
    '{side} redirects to {other:side} ({host}), so there is nothing to compare. Make the {again:side} site stay on its own host.':
      '{side}が{other}（{host}）にリダイレクトされるため、比較できません。{again}のサイトが別のホストに移動しないようにしてください。',
    '{side} redirects to {other:side} ({place}), so there is nothing to compare. Make the {again:side} site stay under its own path.':
      '{side}が{other}（{place}）にリダイレクトされるため、比較できません。{again}のサイトが自分のパスの外に移動しないようにしてください。',
    '{landings}, which looks like a login. Set `auth`, or renew it if it has expired.':
      '{landings}転送されました。ログインページのようです。`auth` を設定するか、期限切れであれば更新してください。',
    'production shows the same login form at several listed URLs. Set `auth`, or renew it if it has expired.':
      '本番では、リストの複数の URL で同じログインフォームが表示されています。`auth` を設定するか、期限切れであれば更新してください。',
    '{landings}, as several listed pages did. If a login has expired, renew `auth`; if the pages have moved, list their new URL.':
      '{landings}転送されました。ほかの複数のページも同じ場所に転送されています。ログインの期限切れであれば `auth` を更新し、ページが移転したのであれば新しい URL をリストに記載してください。',
    'The page is blank on both sides, so there is nothing to compare. The test side reported: {cause:failed-request?}':
      '本番・テストともにページが空白のため、比較できません。テスト側のエラー: {cause}',
    'The page is blank on both sides, so there is nothing to compare. Check the URL, and that `ignore` leaves something.':
      '本番・テストともにページが空白のため、比較できません。URL が正しいか、`ignore` ですべてを除外していないかを確認してください。',
    'Most of this page differs from one load to the next ({selectors}), so it cannot be compared. Give both sides fixed data, or `ignore` what varies.':
      'ページの大部分が読み込むたびに変わるため（{selectors}）、比較できません。両方のデータを固定するか、変わる部分を `ignore` で除外してください。',
    'The browser kept dying on this page. It may need more memory, or a lower `concurrency`.': `このページでブラウザーが繰り返し異常終了しました。${MEMORY}`,
    'pageparity could not finish this page: {cause:mishap?}': 'このページの比較を完了できませんでした: {cause}',
    'The run was stopped before this page was compared.': 'このページを比較する前に、実行が中止されました。',
    'The run was stopped by {who} before this page was compared.':
      'このページを比較する前に、実行が中止されました（{who}）。',
    'The run reached its time limit of {number} s before this page was compared. Raise `time-limit`, or list fewer pages.':
      'このページを比較する前に、制限時間の{number}秒に達しました。`time-limit` を延ばすか、ページを減らしてください。',
    'The run ended before this page was compared: {cause:ending?}':
      'このページを比較する前に、実行が終了しました: {cause}',
  },
  mishap: {
    'The page went to another address while it was read.': '読み取り中に、ページが別の URL に移動しました。',
    'The browser has been closed.': 'ブラウザーはすでに終了しています。',
  },
  landings: { '{first:landing} and {second:landing}': '{first}、{second}', '{landing}': '{landing}' },
  landing: { '{side} landed on {place:word}': '{side}は {place} に' },

  /** Of one side. */
  failure: {
    '{side} answered {status}. Check the URL.': '{side}が {status} を返しました。URL を確認してください。',
    "{side} answered {status}. Check that server's log.": `{side}が {status} を返しました。${LOG}`,
    '{side} {origin} answered {status}. It needs authentication, or must let this machine in.':
      '{side}の {origin} が {status} を返しました。認証を設定するか、このマシンからのアクセスを許可してください。',
    '{side} {origin} answered {status} and {busy}, so it was asked for no more pages. Run again later, or lower `host-concurrency`.':
      '{side}の {origin} が {status} を{busy}ため、以降のページは取得していません。時間をおいて再実行するか、`host-concurrency` を下げてください。',
    '{side} {origin} answered with a bot challenge{vendor}, not the page. Let the user agent "pageparity" through, or send a bypass header with `auth.{key:word}.headers`.':
      '{side}の {origin} が、ページではなくボット対策の確認画面{vendor}を返しました。ユーザーエージェント "pageparity" を許可するか、`auth.{key}.headers` でバイパス用のヘッダーを送ってください。',
    '{side} {origin} timed out: no answer within {number} s. Check that it is up, or raise `timeout`.':
      '{side}の {origin} が{number}秒以内に応答しませんでした。サーバーが起動しているか確認するか、`timeout` を延ばしてください。',
    '{side} timed out after {number} s: a script on it never ends. Fix that, or raise `timeout`.':
      '{side}が{number}秒でタイムアウトしました。ページのスクリプトが終了しません。原因を取り除くか、`timeout` を延ばしてください。',
    '{side} timed out after {number} s: {url:word} never finished. Fix that, or raise `timeout`.':
      '{side}が{number}秒でタイムアウトしました。{url} の読み込みが終わりません。原因を取り除くか、`timeout` を延ばしてください。',
    '{side} timed out: its stylesheet {url:word} never came.':
      '{side}がタイムアウトしました。スタイルシート {url} が届きませんでした。',
    '{side} kept the browser busy for over {number} s: a script that never ends? (`timeout`)':
      '{side}のページでブラウザーが{number}秒以上応答しませんでした。終了しないスクリプトがないか確認してください（`timeout`）。',
    "{side} host {host:word} does not resolve (DNS). Start the test site and set `resolve: '*.test=127.0.0.1'`, or point `test` at it.":
      "{side}のホスト {host} の名前を解決できません（DNS）。テストサイトを起動して `resolve: '*.test=127.0.0.1'` を設定するか、`test` にその URL を指定してください。",
    '{side} host {host:word} does not resolve (DNS). Check its spelling, or map it to an address with `resolve`.':
      '{side}のホスト {host} の名前を解決できません（DNS）。つづりを確認するか、`resolve` でアドレスを割り当ててください。',
    '{side} {origin} refused the connection. Start that server, or check the port.':
      '{side}の {origin} に接続を拒否されました。サーバーを起動するか、ポートを確認してください。',
    '{side} {origin} refused the connection. Start that server, or check the port. If it serves plain HTTP, give its URL with http://.': `{side}の {origin} に接続を拒否されました。サーバーを起動するか、ポートを確認してください。${PLAIN_HTTP}`,
    '{side} {origin} has an untrusted certificate ({code}). Fix it, or set `ignore-https-errors`.':
      '{side}の {origin} の証明書を信頼できません（{code}）。証明書を修正するか、`ignore-https-errors` を設定してください。',
    '{side} {origin} does not speak HTTPS ({code}). If it serves plain HTTP, give its URL with http://.': `{side}の {origin} は HTTPS に対応していません（{code}）。${PLAIN_HTTP}`,
    '{side} {origin} is on a port that browsers refuse. Use another port.':
      '{side}の {origin} は、ブラウザーが接続を禁止しているポートを使っています。別のポートを使ってください。',
    '{side} {origin} is unreachable ({code}). Check the address, the network and any firewall.':
      '{side}の {origin} に到達できません（{code}）。アドレス、ネットワーク、ファイアウォールを確認してください。',
    "{side} {origin} broke off the connection ({code}). Check that server's log.": `{side}の {origin} に接続を切断されました（{code}）。${LOG}`,
    '{side} redirects in a loop.': '{side}でリダイレクトがループしています。',
    '{side} redirects or reloads in a loop.': '{side}でリダイレクトまたは再読み込みがループしています。',
    '{side} sent a download, not a page. Take this URL off the list.':
      '{side}がページではなくダウンロード用のファイルを返しました。この URL をリストから外してください。',
    '{side} sent no page: an empty answer or a download.':
      '{side}がページを返しませんでした。応答が空か、ダウンロード用のファイルです。',
    '{side} sent too large a response: {path:word} is past the limit of {number} MB for a page. Check that it ends, or take it off the list.':
      '{side}の応答が大きすぎます。{path} がページの上限 {number} MB を超えています。応答が終了するか確認するか、リストから外してください。',
    '{side} sent too large a response: {path:word} is past the limit of {number} MB for a file. Keep it from loading with `block`.':
      '{side}の応答が大きすぎます。{path} がファイルの上限 {number} MB を超えています。`block` で読み込みを止めてください。',
    '{side} is {width:number}×{height:number} px, past the limit of 100 megapixels or {number} px across. Compare it with `only: content`.':
      '{side}のページは {width}×{height} px で、上限（1億画素、幅 {number} px）を超えています。`only: content` で比較してください。',
    'the browser crashed on the {side} page. It may need more memory, or a lower `concurrency`.': `{side}のページでブラウザーがクラッシュしました。${MEMORY}`,
    '{side} login at {origin} failed: {cause:login-cause?}. Check the steps and the credentials in `auth.{key:word}.login`.':
      '{side}の {origin} へのログインに失敗しました: {cause}。`auth.{key}.login` の手順と認証情報を確認してください。',
  },
  origin: kept(/^\w+:\/\/\S+$/),
  status: kept(/^\d{3}( [\w '-]+)?$/),
  vendor: { '': '', ' ({name})': '（{name}）' },
  busy: {
    'kept doing so': '返し続けた',
    'asked for a pause of {number} s (Retry-After)': '返し、{number}秒の待機を求めた（Retry-After）',
  },
  'login-cause': {
    'step {number} ({step}): {reason:obstacle?}': '手順{number}（{step}）で、{reason}',
    '{obstacle}': '{obstacle}',
  },
  obstacle: {
    'the server answered {number}': 'サーバーが {number} を返しました',
    'the last page did not load': '最後のページを読み込めませんでした',
    'the page did not load': 'ページを読み込めませんでした',
    'the page did not load ({code})': 'ページを読み込めませんでした（{code}）',
    'the page still asks for a password': 'パスワードの入力欄が表示されたままです',
    'the page kept the browser busy': 'ブラウザーが応答しなくなりました',
    'nothing visible matches': '一致する要素が表示されていません',
    'it does not take such a value': '対象がその値を受け付けません',
    'it is covered or moving': '対象がほかの要素に覆われているか、動いています',
    'it is disabled': '対象が無効になっています',
    'it is read-only': '対象が読み取り専用です',
    'it has no such option': '対象にその選択肢がありません',
  },

  ending: {
    'No Chrome, Chromium or Edge was found. Install one, or run `npx playwright-core install --with-deps chromium-headless-shell`, or point `browser-path` or CHROME_PATH at its executable.':
      'Chrome、Chromium、Edge のいずれも見つかりません。どれかをインストールするか、`npx playwright-core install --with-deps chromium-headless-shell` を実行するか、`browser-path` または CHROME_PATH に実行ファイルを指定してください。',
    '{source:word}: "{name}" does not exist. Point it at the executable of Chrome, Chromium or Edge, or leave it out to use an installed one.':
      '{source}: "{name}" が存在しません。Chrome、Chromium、Edge の実行ファイルを指定するか、指定を外してインストール済みのものを使ってください。',
    '{source:word}: "{name}" is not an executable file. Point it at the executable of Chrome, Chromium or Edge, or leave it out to use an installed one.':
      '{source}: "{name}" は実行ファイルではありません。Chrome、Chromium、Edge の実行ファイルを指定するか、指定を外してインストール済みのものを使ってください。',
    '{program} did not start: {cause}\nPoint `browser-path` at a working browser.':
      '{program} を起動できませんでした: {cause}\n`browser-path` に動作するブラウザーを指定してください。',
    '{program} did not start: {cause}': '{program} を起動できませんでした: {cause}',
    "Playwright's build of {browser:word} is not installed. Run `npx playwright-core@{version:word} install --with-deps {again:word}`.":
      'Playwright 版の {browser} がインストールされていません。`npx playwright-core@{version} install --with-deps {again}` を実行してください。',
    '{option}: {unread}. Check the sitemap, or list the pages with `urls` or `crawl`.':
      '{option}: {unread}。サイトマップを確認するか、`urls` または `crawl` でページを指定してください。',
    "{option}: {unread}. Mend the test site's sitemap, or set `test-sitemap: none`.":
      '{option}: {unread}。テストサイトのサイトマップを修正するか、`test-sitemap: none` を設定してください。',
    '{option}: {unread}. Check `crawl`, or list the pages with `urls` or `sitemap`.':
      '{option}: {unread}。`crawl` を確認するか、`urls` または `sitemap` でページを指定してください。',
    'The run was stopped before its list of pages was ready.': 'ページのリストができる前に、実行が中止されました。',
  },
};
