// Every word that the comment and the job summary say beyond those of the other views.
import { type Lang, langOf } from '../../model/lang.ts';
import type { Report } from '../../model/report.ts';
import { figure, plural, type Words, wordsIn } from '../words.ts';

const english = {
  title: (name: string, headline: string) => `pageparity${name && ` (${name})`}: ${headline}`,
  failed: 'Nothing was compared',
  notMerged: 'The shards could not be merged',
  whatChanged: 'What changed',
  whyNotCompared: 'Why it could not be compared',
  where: 'Where',
  note: 'Note',
  element: 'Varies between loads',
  request: 'Request',
  landing: 'Where it ended up',
  blockedCount: (count: number) => plural(count, 'blocked request'),
  redirectedCount: (count: number) => `${plural(count, 'page')} ended up at another URL`,
  page: 'Page',
  result: 'Result',
  detail: 'Detail',
  replaced: (before: string, after: string) => `production ${before} → test ${after}`,
  aside: (text: string) => ` (${text})`,
  comma: ', ',
  morePages: (count: number) => `and ${figure(count)} more`,
  acceptedFor: (reason: string) => `Accepted: ${reason}`,
  within: (context: string) => `in ${context}`,
  howToAccept:
    'If a change is intended, paste the line under it into a comment, and re-run the job. That takes write access.',
  outgrown: 'Its pages, its values or what it breaks have changed since a comment accepted it.',
  alreadyCount: (count: number) => `${figure(count)} already different`,
  staleCount: (count: number) => `${plural(count, 'accepted change')} no longer found`,
  acceptedChanges: (count: number) => plural(count, 'accepted change'),
  markupCount: (count: number) => `${plural(count, 'markup change')}, for information`,
  noteCount: (count: number) => plural(count, 'note'),
  pagesThatDiffer: (count: number) => `${plural(count, 'page')} to look at`,
  textChanges: (count: number) => plural(count, 'text change'),
  pixels: (count: number) => `${figure(count)} px marked`,
  sizeChange: (production: string, test: string) => `size ${production} → ${test}`,
  openReport: 'Open the report',
  downloadImages: 'Download the diff images',
  downloadResults: 'Download the results',
  runLog: 'Run log',
  commit: (commit: string) => `Commit ${commit}`,
  origins: (production: string, test: string) => `production ${production} · test ${test}`,
};

const items = (count: number) => `${figure(count)}件`;

const japanese: typeof english = {
  title: (name, headline) => `pageparity${name && `（${name}）`}: ${headline}`,
  failed: '比較を実行できませんでした',
  notMerged: 'シャードをマージできませんでした',
  whatChanged: '変更内容',
  whyNotCompared: '比較できなかった理由',
  where: 'ページ',
  note: '補足',
  element: '読み込むたびに変わる要素',
  request: 'リクエスト',
  landing: '転送先',
  blockedCount: (count) => `ブロックしたリクエスト${items(count)}`,
  redirectedCount: (count) => `別の URL に転送されたページ${items(count)}`,
  page: 'ページ',
  result: '結果',
  detail: '詳細',
  replaced: (before, after) => `本番: ${before} → テスト: ${after}`,
  aside: (text) => `（${text}）`,
  comma: '、',
  morePages: (count) => `ほか${figure(count)}ページ`,
  acceptedFor: (reason) => `承認済み: ${reason.replace(/^by (\S+?)(?=: |$)/, '$1 さん')}`,
  within: (context) => `場所: ${context}`,
  howToAccept:
    '意図した変更なら、その下の1行をコメントに貼り付けて、ジョブを再実行してください。承認には書き込み権限が必要です。',
  outgrown: 'コメントで承認された後に、対象のページ、値、表示崩れの内容のいずれかが変わりました。',
  alreadyCount: (count) => `既存の差分${items(count)}`,
  staleCount: (count) => `見つからなくなった承認済みの変更${items(count)}`,
  acceptedChanges: (count) => `承認済みの変更${items(count)}`,
  markupCount: (count) => `マークアップの変更${items(count)}（参考）`,
  noteCount: (count) => `補足${items(count)}`,
  pagesThatDiffer: (count) => `確認が必要なページ${items(count)}`,
  textChanges: (count) => `テキストの変更${items(count)}`,
  pixels: (count) => `差分 ${figure(count)} px`,
  sizeChange: (production, test) => `サイズ ${production} → ${test}`,
  openReport: 'レポートを開く',
  downloadImages: '差分画像をダウンロード',
  downloadResults: '結果をダウンロード',
  runLog: '実行ログ',
  commit: (commit) => `コミット ${commit}`,
  origins: (production, test) => `本番 ${production} · テスト ${test}`,
};

export type MarkdownWords = Words & typeof english;

const TABLES: Record<Lang, MarkdownWords> = {
  en: { ...wordsIn('en'), ...english },
  ja: { ...wordsIn('ja'), ...japanese },
};

export const markdownWordsIn = (lang: Lang) => TABLES[lang];

export const markdownWordsOf = (report: Report) => TABLES[langOf(report)];
