// Why a page could not be compared though it loaded, and why a run ends early.
import { entries } from '../template.ts';

export const errors = entries({
  'error.other-host': {
    en: '{side:side} redirects to {other:side} ({place}), so there is nothing to compare. Make the {side:side} site stay on its own host.',
    ja: '{side:side}が{other:side}（{place}）にリダイレクトされるため、比較できません。{side:side}のサイトが別のホストに移動しないようにしてください。',
  },
  'error.other-path': {
    en: '{side:side} redirects to {other:side} ({place}), so there is nothing to compare. Make the {side:side} site stay under its own path.',
    ja: '{side:side}が{other:side}（{place}）にリダイレクトされるため、比較できません。{side:side}のサイトが自分のパスの外に移動しないようにしてください。',
  },
  'error.login-page': {
    en: '{landings| and }, which looks like a login. Set `auth`, or renew it if it has expired.',
    ja: '{landings|、}転送されました。ログインページのようです。`auth` を設定するか、期限切れであれば更新してください。',
  },
  'error.shared-landing': {
    en: '{landings| and }, as several listed pages did. If a login has expired, renew `auth`; if the pages have moved, list their new URL.',
    ja: '{landings|、}転送されました。ほかの複数のページも同じ場所に転送されています。ログインの期限切れであれば `auth` を更新し、ページが移転したのであれば新しい URL をリストに記載してください。',
  },
  landing: { en: '{side:side} landed on {place}', ja: '{side:side}は {place} に' },
  'error.login-form': {
    en: 'production shows the same login form at several listed URLs. Set `auth`, or renew it if it has expired.',
    ja: '本番では、リストの複数の URL で同じログインフォームが表示されています。`auth` を設定するか、期限切れであれば更新してください。',
  },
  'error.blank': {
    en: 'The page is blank on both sides, so there is nothing to compare. Check the URL, and that `ignore` leaves something.',
    ja: '本番・テストともにページが空白のため、比較できません。URL が正しいか、`ignore` ですべてを除外していないかを確認してください。',
  },
  'error.blank-with-cause': {
    en: 'The page is blank on both sides, so there is nothing to compare. The test side reported: {cause}',
    ja: '本番・テストともにページが空白のため、比較できません。テスト側のエラー: {cause}',
  },
  'error.mostly-varies': {
    en: 'Most of this page differs from one load to the next ({selectors|, }), so it cannot be compared. Give both sides fixed data, or `ignore` what varies.',
    ja: 'ページの大部分が読み込むたびに変わるため（{selectors|, }）、比較できません。両方のデータを固定するか、変わる部分を `ignore` で除外してください。',
  },
  'error.not-recorded': {
    en: 'The recordings do not hold what this version asks of the page ({question}). Record it again.',
    ja: 'このバージョンが必要とする情報（{question}）が記録にありません。記録し直してください。',
  },
  'error.browser-died': {
    en: 'The browser kept dying on this page. It may need more memory, or a lower `concurrency`.',
    ja: 'このページでブラウザーが繰り返し異常終了しました。メモリを増やすか、`concurrency` を下げてください。',
  },
  'error.unexpected': {
    en: 'pageparity could not finish this page: {cause}',
    ja: 'このページの比較を完了できませんでした: {cause}',
  },
  'error.page-left': {
    en: 'The page went to another address while it was read.',
    ja: '読み取り中に、ページが別の URL に移動しました。',
  },
  'error.browser-closed': { en: 'The browser has been closed.', ja: 'ブラウザーはすでに終了しています。' },

  'ending.stopped': { en: 'The run was stopped {what:before}.', ja: '{what:before}、実行が中止されました。' },
  'ending.stopped-by': {
    en: 'The run was stopped by {who} {what:before}.',
    ja: '{what:before}、実行が中止されました（{who}）。',
  },
  'ending.late': {
    en: 'The run reached its time limit of {seconds} s {what:before}. {what:more-time}',
    ja: '{what:before}、制限時間の{seconds}秒に達しました。{what:more-time}',
  },
  'ending.failed': { en: 'The run ended {what:before}: {cause}', ja: '{what:before}、実行が終了しました: {cause}' },
  'before.page': { en: 'before this page was compared', ja: 'このページを比較する前に' },
  'before.journey': { en: 'before this journey was finished', ja: 'このジャーニーが終わる前に' },
  'more-time.page': {
    en: 'Raise `time-limit`, or list fewer pages.',
    ja: '`time-limit` を延ばすか、ページを減らしてください。',
  },
  'more-time.journey': { en: 'Raise `time-limit`.', ja: '`time-limit` を延ばしてください。' },
  'ending.unexpected': {
    en: 'pageparity failed unexpectedly. {cause}',
    ja: 'pageparity で予期しないエラーが発生しました。{cause}',
  },
  'ending.config-changed': {
    en: 'The config changed while this run was waiting. Run it again.',
    ja: '待機中に設定ファイルが変更されました。もう一度実行してください。',
  },
  'ending.process': {
    en: "The run's process ended early ({how}).",
    ja: '実行中のプロセスが途中で終了しました（{how}）。',
  },
  'ending.no-list': {
    en: 'The run was stopped before its list of pages was ready.',
    ja: 'ページのリストができる前に、実行が中止されました。',
  },

  'browser.none': {
    en: 'No Chrome, Chromium or Edge was found. Install one, or run `npx playwright-core install --with-deps chromium-headless-shell`, or point `browser-path` or CHROME_PATH at its executable.',
    ja: 'Chrome、Chromium、Edge のいずれも見つかりません。どれかをインストールするか、`npx playwright-core install --with-deps chromium-headless-shell` を実行するか、`browser-path` または CHROME_PATH に実行ファイルを指定してください。',
  },
  'browser.missing': {
    en: '{source}: "{name}" does not exist. Point it at the executable of Chrome, Chromium or Edge, or leave it out to use an installed one.',
    ja: '{source}: "{name}" が存在しません。Chrome、Chromium、Edge の実行ファイルを指定するか、指定を外してインストール済みのものを使ってください。',
  },
  'browser.not-executable': {
    en: '{source}: "{name}" is not an executable file. Point it at the executable of Chrome, Chromium or Edge, or leave it out to use an installed one.',
    ja: '{source}: "{name}" は実行ファイルではありません。Chrome、Chromium、Edge の実行ファイルを指定するか、指定を外してインストール済みのものを使ってください。',
  },
  'browser.no-start': {
    en: '{program} did not start: {cause}\nPoint `browser-path` at a working browser.',
    ja: '{program} を起動できませんでした: {cause}\n`browser-path` に動作するブラウザーを指定してください。',
  },
  'engine.not-installed': {
    en: "Playwright's build of {browser} is not installed. Run `{command}`.",
    ja: 'Playwright 版の {browser} がインストールされていません。`{command}` を実行してください。',
  },
  'engine.missing': {
    en: 'browser-path: "{name}" does not exist. Run `{command}`, and leave out `browser-path`.',
    ja: 'browser-path: "{name}" が存在しません。`{command}` を実行し、`browser-path` の指定を外してください。',
  },
  'proxy.not-a-url': {
    en: '{name} is not the URL of a proxy. Write http://HOST:PORT, and percent-encode a user name and password before the host.',
    ja: '{name} がプロキシの URL ではありません。http://HOST:PORT の形で書き、ホストの前のユーザー名とパスワードはパーセントエンコードしてください。',
  },
  'engine.other-firefox': {
    en: 'browser-path: "{name}" is not Playwright\'s build of Firefox, and no other can be driven. Run `{command}`, and leave out `browser-path`.',
    ja: 'browser-path: "{name}" は Playwright 版の Firefox ではないため、操作できません。`{command}` を実行し、`browser-path` の指定を外してください。',
  },

  'lock.file': {
    en: '{path} is being changed by another pageparity process. Try again when that has ended.',
    ja: '{path} は別の pageparity のプロセスが変更中です。終了してから、もう一度実行してください。',
  },
  'lock.folder': {
    en: 'Another pageparity process is writing to {path}. Wait for it to end, or choose another `out`.',
    ja: '別の pageparity のプロセスが {path} に書き込んでいます。終了を待つか、別の `out` を指定してください。',
  },
  'lock.lost': {
    en: '{path} was deleted, or taken over by another pageparity process, during this run. Run it again with an `out` of its own.',
    ja: '実行中に {path} が削除されたか、別の pageparity のプロセスに使われました。専用の `out` を指定して、もう一度実行してください。',
  },

  'input.selector': {
    en: '"{selector}" is not a CSS selector. Fix it in `ignore`, `remove`, `scope` or `click`.',
    ja: '"{selector}" は CSS セレクターではありません。`ignore`、`remove`、`scope` または `click` を修正してください。',
  },
  'input.step-selector': {
    en: 'The step "{step}" cannot be read. Give it a CSS selector.',
    ja: '手順「{step}」を解釈できません。CSS セレクターを指定してください。',
  },
  'input.step-key': {
    en: 'The step "{step}" cannot be read. Give it a key name such as Enter, Escape or Shift+Tab.',
    ja: '手順「{step}」を解釈できません。Enter、Escape、Shift+Tab などのキー名を指定してください。',
  },
});
