import { localisedMessage } from '../../report/localise.ts';
import { figure } from '../../report/words.ts';
import type { english } from './en.ts';

/** How the errors of a URL list end, after the quoted cell. */
const LIST_ERRORS: [RegExp, string][] = [
  [/is not an http or https URL\.$/, 'は http または https の URL ではありません。'],
  [/is not a valid URL.*/, 'は正しい URL ではありません。ホスト名とポートを確認してください。'],
  [/is neither a URL nor a path.*/, 'は URL でもパスでもありません。パスは「/」で始めてください。'],
  [/is a path\. Write.*/, 'はパスだけです。URL 全体を書くか、設定ファイルで `production` を指定してください。'],
  [/is one too many.*/, 'が余分です。1行に書けるのは本番とテストの URL だけです。メモは「 #」で始めてください。'],
  [/is not a test URL.*/, 'はテストの URL ではありません。メモは「 #」で始め、URL 内の空白は %20 と書いてください。'],
  [/would be compared with itself.*/, 'は本番とテストが同じ URL になります。別のテストサイトを指定してください。'],
  [
    /has no test URL.*/,
    'は IP アドレスか localhost なので、テストの URL を導けません。テストサイトを指定してください。',
  ],
  [/has an unknown placeholder.*/, 'に不明なプレースホルダーがあります。使えるのは {host} と {path} です。'],
  [/^this row has no production URL\.$/, 'この行には本番の URL がありません。'],
];

export const japanese: typeof english = {
  serving: (address) => `pageparity を ${address} で開けます（Ctrl-C で終了）`,
  language: '言語',
  allRuns: '実行の一覧',

  title: 'ページを比較',
  lead: '本番の URL を貼り付けると、対応するテストのページと比較します。',
  urls: '本番の URL',
  urlsHint: '1行に1件。空白のあとにテストの URL を続けると、その組で比較します。',
  test: 'テストサイト',
  testHint: 'http://localhost:3000 のようなオリジンか、{host} を含むテンプレート。',
  checks: '比較する内容',
  check: { all: 'すべて', content: 'テキストと数値', numbers: '数値のみ', visual: '見た目のみ' },
  viewports: '画面サイズ',
  viewport: { desktop: 'デスクトップ', tablet: 'タブレット', mobile: 'モバイル' },
  compare: '比較する',
  listName: 'リストの名前',
  saveList: 'リストを保存',
  nameNeeded: '保存するには、リストの名前を入力してください。',
  tooManyLists: (most) => `保存できるリストは${most}件までです。どれかを削除してください。`,
  queueFull: (most) => `すでに${most}件が待機中です。終わるのを待つか、どれかをキャンセルしてください。`,
  formTooLarge: 'リストが長すぎます。ファイルに保存して pageparity --urls FILE を実行してください。',

  previewHint: '入力したリストの確認結果がここに表示されます。',
  ready: (count) => `${figure(count)}ページを比較します`,
  line: (line) => `${line}行目`,
  moreProblems: (count) => `ほか${figure(count)}件`,
  problem: {
    noUrls: '本番の URL を1件以上貼り付けてください。',
    noViewports: '画面サイズを1つ以上選んでください。',
    masked: '*** の部分に、パスワードまたはトークンを入力し直してください。',
    mixedSites: '設定ファイルの認証情報は別のサイト用です。ここへ送らないよう、この行は分けて実行してください。',
    secretInUrl:
      '設定ファイルの URL に含まれる秘密情報が別のサイトに送られてしまいます。本番とテストの URL を省略せずに書いてください。',
  },
  inputError(message) {
    const known = LIST_ERRORS.find(([pattern]) => pattern.test(message));
    return known ? message.replace(...known) : localisedMessage(message, 'ja');
  },
  withheld: '設定ファイルにないサイトには、設定済みの認証情報・Cookie・保存値を送りません。',

  lists: '保存したリスト',
  noLists: 'リストに名前を付けて保存すると、次からワンクリックで実行できます。',
  run: '実行',
  runNamed: (name) => `${name} を実行`,
  bookmarklet: 'ブックマークレット',
  bookmarkletHint: 'ブックマークバーへドラッグしてください。見ているページでクリックし、Enter を押すと比較できます。',
  bookmarkletName: 'このページを比較',
  files: 'ファイル',
  config: '設定ファイル',
  noConfig: 'なし',
  acceptedFile: '承認した変更',
  dataFolder: '実行結果とリスト',

  history: '最近の実行',
  noRuns: 'まだ比較していません。',
  kept: (runs, bytes) => `直近${runs}件を、合計 ${bytes / 1e9} GB まで保存します。`,
  again: '再実行',
  againNamed: (name) => `${name} を再実行`,
  edit: '編集',
  delete: '削除',
  deleteNamed: (name) => `${name} を削除`,
  deleteQuestion: '削除すると元に戻せません。削除しますか？',
  unreadable: '読み込み不可',
  damaged: 'ファイルが壊れているか、新しいバージョンの pageparity で保存されています。',

  state: {
    queued: '待機中',
    running: '実行中',
    cancelled: 'キャンセル',
    failed: '失敗',
    tooLarge: '停止',
    unfinished: '中断',
  },
  stateTitle: {
    queued: '前の実行が終わるのを待っています',
    running: '比較しています…',
    done: 'この実行のレポートを読み込めません',
    cancelled: 'この実行はキャンセルされました',
    failed: '実行に失敗しました',
    tooLarge: '保存容量の上限に達したため停止しました',
    unfinished: '実行が終わる前にサーバーが停止しました',
  },
  progress: (finished, total) => `${figure(finished)} / ${figure(total)}ページ`,
  cancel: 'キャンセル',
  offline: 'サーバーが応答しません。pageparity serve で起動し直してください。',
  openReport: 'レポートを開く',

  changes: '変更',
  failedPages: '比較できなかったページ',
  accepted: '承認済み',
  moreChanges: (count) => `残りの${figure(count)}件は、これらを承認すると表示されます。`,
  selectAll: 'すべて選択',
  reason: '理由',
  reasonExample: '例: 料金改定のため',
  accept: '選択した変更を承認',
  chooseFindings: '承認する変更を選んでください。',
  goesTo: '保存先',
  projectFile: 'このファイルをコミットすると、コマンドラインと Action にも反映されます。',
  ownFile: 'プロジェクトの外で実行したため、承認はこのページでのみ有効です。',

  notFound: 'ページが見つかりません。古い実行結果は、容量を抑えるため削除されることがあります。',
  sorry: '処理できませんでした',
};
