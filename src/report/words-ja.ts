import { figure, percent } from './figures.ts';
import { japanese as parts } from './parts/words-ja.ts';
import type { english } from './words-en.ts';

const pages = (count: number) => `${figure(count)}ページ`;
const items = (count: number) => `${figure(count)}件`;
const outOf = (count: number, total: number) => (total === 1 ? pages(1) : `${pages(total)}中${pages(count)}`);

export const japanese: typeof english = {
  ...parts,
  lang: 'ja',
  side: { production: '本番', test: 'テスト', both: '両方' },
  status: { same: '変更なし', changed: '変更あり', error: '比較できず' },
  verdict: { same: '変更なし', changed: '変更あり', error: '未完了' },
  shortStatus: { same: '変更なし', changed: '変更あり', error: 'エラー' },
  kind: {
    number: '数値',
    text: 'テキスト',
    added: '追加',
    removed: '削除',
    moved: '移動',
    style: 'スタイル',
    image: '画像',
    font: 'フォント',
    canvas: 'キャンバス',
    link: 'リンク',
    form: 'フォーム',
    title: 'タイトル',
    redirect: 'リダイレクト',
    step: '操作',
    file: 'PDF',
    markup: 'マークアップ',
    breakage: '表示崩れ',
    visual: '見た目',
  },
  only: {
    content: 'テキストと数値だけを比較しました。',
    numbers: '数値だけを比較しました。',
    visual: 'ピクセルだけを比較しました。',
  },

  shard: (index, count, total) =>
    `これは全${pages(total)}のうち、シャード ${index}/${count} の結果です。全体の結果を見るには、シャードをマージしてください。`,
  carried: (count, since) => `${pages(count)}は以前の実行（${since}）で変更がなかったため、再比較していません。`,
  markupHeading: '判定に影響しないマークアップの変更',
  markupAdvice:
    '見た目には現れませんが、検索エンジン、スクリーンリーダー、サーバーに影響します。`markup: fail` を指定すると判定の対象になります。',
  notAgain: '再比較なし',

  nothingCompared: '比較したページはありません',
  noChanges: (count, butKnown = false) => `${pages(count)}を比較し、${butKnown ? '新しい' : ''}変更はありません`,
  changesOn: (changes, changed, total) => `${outOf(changed, total)}に${changes ? `${items(changes)}の` : ''}変更`,
  failedOf: (failed, total) => `${outOf(failed, total)}を比較できませんでした`,
  andFailed: (changes, failed) => `${changes}、${pages(failed)}は比較できませんでした`,

  pages,
  andMore: (count) => `ほか${items(count)}`,
  moreInReport: (count) => `ほか${items(count)}はレポートを参照`,
  samePages: (count) => `${pages(count)}は変更ありません。`,
  noiseSetAside: (count) => `変動する要素${items(count)}を比較から除外しました`,
  changes: '変更',
  notes: '補足',
  report: 'レポート',

  standing: { accepted: '承認済み', alreadyDifferent: '既存の差分' },
  alreadyLead: 'ベースラインにもあった差分のため、失敗にはなりません。',
  showChanges: (count) => `${items(count)}の変更を表示`,
  reason: '理由',
  element: '要素',
  rule: 'ルール',
  source: 'ソース',
  onProduction: '（本番側）',
  broken: '表示崩れ',
  restMoved: (by) => `以降の内容は変わらず、${figure(Math.abs(by))} px ${by > 0 ? '下' : '上'}に移動`,
  lapsed: '承認時との違い',
  affects: '影響するプロパティ',
  joined: (count) => `${figure(count)}件の変更をまとめています`,
  suchAs: (joined, example) => `${joined}。例: ${example}`,
  foreignSummary: (file) =>
    `警告: ${file} は pageparity のファイルではないため、サマリーを書き出しませんでした。移動するか、別の \`out\` を指定してください。`,
  brokeSince: (count) => `承認後に${pages(count)}で表示崩れが発生`,
  acceptedElsewhere: (count) => `ほかの${pages(count)}では承認済み`,
  alreadyElsewhere: (count) => `ほかの${pages(count)}では既存の差分`,
  toAccept: 'すべて意図した変更なら、次のコマンドで承認できます（承認しない ID は除いてください）:',
  ifIntended: '意図した変更なら:',
  acceptWhere:
    'コマンドはリポジトリ内で実行してください。このレポートが通常と違うフォルダーにある場合は、--out でそのフォルダーを指定します。',
  ifMissing: (kind) => `意図して${kind === 'added' ? '追加' : '削除'}したページなら:`,
  stale: '承認済みですが、見つからなくなった変更',
  toPrune: 'これらを取り除くには:',

  accept: {
    added: (id, count) => `${id} を${pages(count)}で承認しました`,
    known: (id, count) => `${id} は${pages(count)}で承認済みです`,
    dropped: (id, count) => `${id} の承認を${pages(count)}で取り除きました`,
    withBreakage: (kinds) => `（表示崩れ ${kinds.join(', ')} を含む）`,
    nothingToDrop: '取り除く項目はありません。前回の実行で不要と分かった項目は、ファイルに残っていません。',
    wrote: (file) => `${file} に書き込みました。コミットしてください。次回の実行から有効になります。`,
  },
  stopping: '中止してレポートを書き出しています。すぐに終了するには、もう一度中断してください。',
  sentences: (first, second = '') => `${first}。${second}`,

  warning: '警告',
  borrowed: 'テスト側が本番のスタイルシートやスクリプトを読み込んでいます。',
  likelyCause: '考えられる原因',
  blockedHeading: 'ブロックしたリクエスト',
  routine: (count, total) => `（${outOf(count, total)}）`,
  landedOn: { production: '本番の転送先:', test: 'テストの転送先:', both: '両方の転送先:' },
  ifEnvironment: '環境による意図した違いであれば、pageparity.yml に次を追加します:',
  toSkipNoise: '常に除外するには、pageparity.yml に次を追加してください:',

  onPages: (count) => `${pages(count)}で検出`,
  moreInJson: (count) => `ほか${items(count)}は report.json を参照`,
  setAsideOnPage: (count) => `除外${items(count)}`,
  noteCount: (count) => `補足${items(count)}`,
  took: (ms) =>
    ms < 60_000 ? `${(ms / 1000).toFixed(1)}秒` : `${Math.floor(ms / 60_000)}分${Math.floor(ms / 1000) % 60}秒`,

  textChanges: (count) => `テキストの変更${items(count)}`,
  setAsideHeading: '除外した差分',
  setAsideAdvice: '次の差分は、それぞれの理由で判定から除外しました。これ以外の差分はすべて変更として報告しています。',
  toSkipVarying: '変動する要素を常に除外するには、pageparity.yml に次を追加してください:',
  setAsideReason: {
    varies: '読み込むたびに変動',
    moved: '位置の移動のみ',
    sliver: '1 px 未満のずれ',
    rendition: '同じ絵柄の画像',
    'dev-tools': '開発ツール',
    'relative-time': '同じ時刻の相対表記',
    ignored: '無視の指定',
    unchecked: 'チェック対象外',
    tolerated: '許容範囲内',
  },
  setAsideCount: (count, reasons) =>
    `差分${items(count)}を判定から除外しました（${reasons.map(([reason, own]) => `${reason}: ${items(own)}`).join('、')}）。`,
  unseen: (count) =>
    `${figure(count)}ページで、データ、フレーム、スクリプト、スタイルシートのいずれかのリクエストが本番とテストの両方で失敗したため、その内容は比較していません。詳しくは補足をご覧ください。`,

  shareOfPixels: (ratio) => `ピクセルの${percent(ratio)}`,
  cropAlt: { production: '本番の該当箇所', test: 'テストの該当箇所' },
};
