import { figure } from '../figures.ts';
import { type ClarityCounts, type JourneyCounts, OUTCOMES } from './counts.ts';
import type { english } from './words-en.ts';

const items = (count: number) => `${figure(count)}件`;

const ENDED = { failed: 'が失敗', error: 'は実行できず', warning: 'に警告', skipped: 'をスキップ', passed: 'が成功' };

function told(counts: JourneyCounts & Partial<ClarityCounts>, noun: string): string {
  const all = noun + items(counts.total);
  const whole = OUTCOMES.find((outcome) => counts[outcome] === counts.total);
  if (whole) return all + ENDED[whole];
  const endings = OUTCOMES.flatMap((outcome) =>
    outcome !== 'passed' && counts[outcome] ? items(counts[outcome]) + ENDED[outcome] : [],
  );
  return `${all}中${endings.join('、')}`;
}

const outcome = { failed: '失敗', error: '実行できず', warning: '警告', skipped: 'スキップ', passed: '成功' };

export const japanese: typeof english = {
  outcome,
  shortOutcome: { ...outcome, error: 'エラー' },
  clauses: (clauses) => clauses.join('。'),
  remarked: (text, remarks) => (remarks.length ? `${text}（${remarks.join('、')}）` : text),
  listed: (all) => all.join('、'),
  pagesPassed: (count, butKnown) => `${figure(count)}ページは${butKnown ? '既知の差分のみ' : '本番と一致'}`,

  journey: {
    short: 'ジャーニー',
    heading: 'ジャーニー',
    told: (counts) => told(counts, 'ジャーニー'),
    onProduction: '本番',
    stepCount: (count) => `${figure(count)}ステップ`,
    step: (step, total) => `ステップ ${figure(step)}/${figure(total)}`,
    progress: { done: '完了', failed: '失敗', unreached: '未実行' },
    expected: '期待',
    actual: '実際',
    nearest: '近い名前',
    url: 'URL',
    screenshot: 'スクリーンショット',
    screenshotAlt: 'ステップが失敗した時点のページ',
    trace: 'トレース',
    inFolder: '（出力フォルダーで実行）',
    inResults: '（ダウンロードした結果のフォルダーで実行）',
    inReport: 'レポートを参照',
    troubled: '成功しなかったジャーニー',
    passed: '成功したジャーニー',
    passedTab: '成功したジャーニー',
  },

  clarity: {
    short: 'わかりやすさ',
    cause: '原因',
    on: { production: '本番', test: 'テスト' },
    notRecorded: (why) => `警告: わかりやすさチェックの履歴を更新できませんでした。${why}`,
    heading: 'わかりやすさ',
    told: (counts) => told(counts, 'わかりやすさチェック'),
    informing: '参考情報',
    reworded: (count) => `${items(count)}で文言が変更`,
    informs: 'わかりやすさチェックは参考情報です。判定に含めるには `clarity-gate` を指定します。',
    onChecks: (count) => `わかりやすさチェック${items(count)}`,
    reason: {
      'wrong-choice': 'Jev の選択は不正解',
      'answer-missing': '正解が画面にありません',
      'low-confidence': '確信度が低い結果でした',
      'no-key': 'キーがないため質問していません',
      'answer-cut': '正解が省いた選択肢に含まれるため、採点していません',
      'call-limit': '呼び出し回数の上限に達したため質問していません',
      'not-read': '画面を読み取れませんでした',
      'not-answered': 'Jev から回答を得られませんでした',
    },
    noKey: 'Jev には質問していません。採点するには `TYPESAFE_API_KEY` を設定してください。',
    none: '該当なし',
    option: (text, destination) => `${text}（${destination}）`,
    right: (confidence) => `正解、確信度 ${confidence}`,
    dropped: (before, after) => `正解のままですが、確信度は ${before} → ${after}`,
    rose: (before, after) => `正解、確信度 ${before} → ${after}`,
    under: (threshold) => `${threshold} 未満`,
    wrong: (choice, confidence) => `不正解: Jev の選択は${choice}、確信度 ${confidence}`,
    wrongOnce: (choice, samples) => `不正解: Jev は${figure(samples)}回のうち少なくとも1回、${choice}を選びました`,
    missing: (answer) => `正解が画面にありません: ${answer}`,
    wording: (isLink, lost, gained) => {
      const control = isLink ? 'このリンク' : 'このボタン';
      if (!lost) return `${control}に${gained}が加わりました`;
      return `${control}から${lost}が${gained ? `なくなり、${gained}が加わりました` : 'なくなりました'}`;
    },
    answer: '正解',
    wasOnProduction: '本番での正解',
    missingOnProduction: '正解が画面にありません',
    samples: (count) => `${figure(count)}回の回答`,
    spread: (least, most) => (least === most ? `すべて ${least}` : `${least}〜${most}`),
    leftOut: (count) => `省いた選択肢${items(count)}`,
    cost: (models, calls, input, output) =>
      `Jev${models && `（${models}）`}: 呼び出し${figure(calls)}回、入力${figure(input)}トークン、出力${figure(output)}トークン`,
    trend: {
      alt: (runs, values) => `${figure(runs)}回の実行の確信度（古い順）: ${values}。`,
      thresholds: (warn, fail) => `${warn} 未満で警告、${fail} 未満で失敗になります。`,
      wrong: '不正解',
      newModel: 'モデルの変更',
      runs: (count) => `${figure(count)}回の実行`,
    },
  },
};
