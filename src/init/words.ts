// What `init` prints, and the comments in the files that it writes.
import type { Lang } from '../model/lang.ts';
import type { Survey } from './survey.ts';

const figure = new Intl.NumberFormat('en-US').format;

const en = {
  looking: (site: string) => `Looking at ${site} …`,
  wrote: (file: string) => `Wrote ${file}`,
  kept: (file: string) => `Kept ${file}, which was there already`,
  found: (count: number, { source, seen, isSample, login }: Survey) => {
    const pages = `${count} ${count === 1 ? 'page' : 'pages'}`;
    if (login && source === 'links') return `${pages}, as the others are behind the login`;
    if (!isSample) return `${pages}, from the site's ${source}`;
    return `a sample of ${pages} across the site's sections, from ${source === 'links' ? 'its links' : `the ${figure(seen)} in its sitemap`}`;
  },
  forAll: (line: string) => `To compare every page, add "${line}" to pageparity.yml.`,
  problem: (problem: string) => `Note: ${problem}.`,
  login: (path: string) => `The site asks for a login, at ${path}.`,
  checkAuth: (config: string) => `Check the steps under \`auth\` in ${config}, which fill in its form.`,
  addAuth: (config: string) => `Add the \`auth\` block at the end to ${config}, and set its variables.`,
  addPages: (list: string) => `Add the pages behind the login to ${list}.`,
  next: 'Next:',
  exportSecrets: (names: string) =>
    `No password or token was written. Set ${names} in your shell, and as secrets of the repository.`,
  start: (test: string) => `Have the test site running at ${test}, or set \`test\` in pageparity.yml to where it is.`,
  run: (command: string) => `Compare: ${command}`,
  commit: (workflow: string) => `Commit the files, and ${workflow} compares every pull request.`,
  checkStart: (workflow: string) => `Check how ${workflow} starts the test site, and commit the files.`,
  addStart: (workflow: string) => `Add the step that starts the test site to ${workflow}, and commit the files.`,

  list: 'One production page a line. A second address after it is its test page.',
  test: 'The test site: an origin such as http://localhost:3000, or a template with {host}.',
  everyPage: 'Every page, not only those of the list:',
  screens: 'More screens:',
  ignore: 'What differs and means nothing, such as a build number:',
  click: 'What to open first, such as accordions:',
  basic: 'A test site behind basic auth. The variable holds user:password.',
  loginSteps: 'How each side logs in. Use an account with no personal data: its pages appear in the report.',
  serves: 'Whatever serves this commit.',
  startHere: 'Start the test site here, in the background. Then give its address as `test` and `wait-for` below.',
};

const ja: typeof en = {
  looking: (site) => `${site} を調べています…`,
  wrote: (file) => `${file} を作成しました`,
  kept: (file) => `${file} はすでにあるため、そのままにしました`,
  found: (count, { source, seen, isSample, login }) => {
    if (login && source === 'links') return `${count} ページ（ほかのページはログインが必要です）`;
    if (!isSample) return `${source === 'links' ? 'リンク' : 'サイトマップ'}から ${count} ページ`;
    return `${source === 'links' ? 'リンクをたどり' : `サイトマップの ${figure(seen)} ページのうち`}、各セクションから ${count} ページを抽出`;
  },
  forAll: (line) => `全ページを比較するには、pageparity.yml に「${line}」を追加してください。`,
  problem: (problem) => `注意: ${problem}.`,
  login: (path) => `このサイトはログインが必要です（${path}）。`,
  checkAuth: (config) => `${config} の \`auth\` に、フォームに入力する手順を書きました。内容を確認してください。`,
  addAuth: (config) => `末尾の \`auth\` ブロックを ${config} に追加し、その環境変数を設定してください。`,
  addPages: (list) => `ログイン後のページを ${list} に追加します。`,
  next: '次の手順:',
  exportSecrets: (names) =>
    `パスワードやトークンはファイルに書き込んでいません。${names} をシェルの環境変数とリポジトリのシークレットに設定します。`,
  start: (test) =>
    `テストサイトを ${test} で起動します。別の場所にある場合は、pageparity.yml の \`test\` を変更します。`,
  run: (command) => `比較を実行します: ${command}`,
  commit: (workflow) => `ファイルをコミットすると、${workflow} がプルリクエストごとに比較します。`,
  checkStart: (workflow) => `${workflow} にあるテストサイトの起動手順を確認し、ファイルをコミットします。`,
  addStart: (workflow) => `${workflow} にテストサイトの起動手順を追加し、ファイルをコミットします。`,

  list: '本番のページを 1 行に 1 つずつ書きます。2 つ目のアドレスを続けると、それがテスト側のページになります。',
  test: 'テストサイト。http://localhost:3000 のようなオリジンか、{host} を含むテンプレートを指定します。',
  everyPage: 'リスト以外も含め、全ページを比較する場合:',
  screens: '画面サイズを増やす場合:',
  ignore: 'ビルド番号など、違っていても問題のない要素:',
  click: 'アコーディオンなど、比較の前に開く要素:',
  basic: 'テストサイトに Basic 認証がある場合。環境変数には user:password を設定します。',
  loginSteps: '本番とテストのログイン手順。ページはレポートに載るため、個人情報のないアカウントを使ってください。',
  serves: 'このコミットの内容を配信するコマンドにしてください。',
  startHere:
    'ここでテストサイトをバックグラウンドで起動し、そのアドレスを下の `test` と `wait-for` に指定してください。',
};

export type Words = typeof en;

export const WORDS: Record<Lang, Words> = { en, ja };
