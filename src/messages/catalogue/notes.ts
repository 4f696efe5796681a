// What is worth knowing about a page, and decides nothing.
import { entries } from '../template.ts';

export const notes = entries({
  'note.borrowed': {
    en: 'The test page loads {paths|, } from production, so a change to them would not show.',
    ja: 'テストのページが {paths|, } を本番から読み込んでいるため、その変更は検出できません。',
  },
  'note.borrowed-more': {
    en: 'The test page loads {paths|, } and more from production, so a change to them would not show.',
    ja: 'テストのページが {paths|, } などを本番から読み込んでいるため、これらの変更は検出できません。',
  },
  'note.no-target': {
    en: 'Neither side has a target for: {step}',
    ja: '操作の対象が本番にもテストにもありません: {step}',
  },
  'note.no-match': {
    en: 'Nothing matches the click selector {selector}.',
    ja: 'クリック対象のセレクター {selector} に一致する要素がありません。',
  },
  'note.clicks': { en: 'Stopped clicking after 300 clicks.', ja: 'クリックは300回で打ち切りました。' },
  'note.still-sending': {
    en: 'A socket, event stream or worker was still sending when the page was compared.',
    ja: '比較した時点で、ソケット、イベントストリーム、ワーカーのいずれかが送信を続けていました。',
  },
  'note.unfinished': {
    en: 'Compared without waiting any longer for {path}, which had not finished.',
    ja: '{path} の読み込みが終わらないため、完了を待たずに比較しました。',
  },
  'note.still-busy': {
    en: 'Still busy after {seconds} s, and compared as it was then.',
    ja: '{seconds}秒たってもページが落ち着かないため、その時点の状態で比較しました。',
  },
  'note.endless': {
    en: 'The page keeps growing as it is scrolled; only its start was compared.',
    ja: 'スクロールするたびにページが伸び続けるため、先頭部分だけを比較しました。',
  },
  'note.other-site': {
    en: 'A step led to another site, {origin}, and was not followed.',
    ja: '操作の移動先が別のサイト（{origin}）だったため、移動しませんでした。',
  },
  'note.blocked': {
    en: 'Blocked {method} {path}, as it could change data. `allow-requests` lets it through.',
    ja: '{method} {path} はデータを変更するおそれがあるため、ブロックしました。`allow-requests` で許可できます。',
  },
  'note.answered': { en: '{method} {path} answered {status}.', ja: '{method} {path} が {status} を返しました。' },
  'note.failed': { en: '{method} {path} failed ({reason}).', ja: '{method} {path} に失敗しました（{reason}）。' },
  'note.unseen': {
    en: '{request} Neither side shows what it would have brought.',
    ja: '{request}その内容は本番にもテストにも表示されていません。',
  },
  'note.search-cut': {
    en: 'The search for causes was cut short: {cause}',
    ja: '原因の調査を途中で打ち切りました: {cause}',
  },
  'note.replay': {
    en: 'This is a replay of recorded pages. It applies no accepted changes, and runs no journey or clarity check.',
    ja: 'これは記録したページの再生結果です。承認済みの変更は適用せず、ジャーニーとわかりやすさのチェックも実行しません。',
  },
});
