// Embedded PDFs, feeds, login forms and animations: what a plain load does not show.
import { entries } from '../template.ts';

export const loading = entries({
  'finding.pdf': {
    en: 'The embedded PDF {file} has other content',
    ja: '埋め込み PDF {file} の内容が変わりました',
  },
  'finding.pdf-missing': {
    en: 'The embedded PDF {file} is missing on {side:side}',
    ja: '埋め込み PDF {file} が{side:side}にありません',
  },
  'note.pdf': {
    en: 'The embedded PDF {file} was not compared: {why:pdf}.',
    ja: '埋め込み PDF {file} は比較していません。{why:pdf}。',
  },
  'pdf.missing': { en: 'it was not found', ja: 'ファイルが見つかりません' },
  'pdf.unreachable': { en: 'it could not be fetched', ja: 'ファイルを取得できませんでした' },
  'pdf.large': { en: 'it is over 30 MB', ja: 'ファイルが 30 MB を超えています' },
  'pdf.unreadable': {
    en: 'it is encrypted, damaged or no PDF',
    ja: '暗号化されているか、壊れているか、PDF ではありません',
  },
  'pdf.many': { en: 'only ten are read on a page', ja: '読み込むのは1ページにつき10件までです' },
  'pdf.varies': { en: 'its content differs on each load', ja: '読み込むたびに内容が変わります' },
  'note.feed-open': {
    en: 'The feed or worker {path} had changed the page and was still open. What it sends later was not compared.',
    ja: 'ページを更新したフィードまたはワーカー {path} が、まだ終了していませんでした。その後に届く内容は比較していません。',
  },
  'note.feed-idle': {
    en: 'Stopped listening to the feed or worker {path}, which was still open but was not seen to change the page.',
    ja: 'フィードまたはワーカー {path} は終了していませんが、ページの更新が見られないため、受信を打ち切りました。',
  },
  'note.login-form': {
    en: 'Both sides show a login form, and that is all that was compared. To compare the page behind it, set `auth`, or renew it if it has expired.',
    ja: '本番にもテストにもログインフォームが表示されており、比較したのはこのフォームだけです。その先のページを比較するには、`auth` を設定するか、期限切れであれば更新してください。',
  },
  'aside.timing': {
    en: 'when the animation of {element} started',
    ja: '{element} のアニメーションの開始時点',
  },
});
