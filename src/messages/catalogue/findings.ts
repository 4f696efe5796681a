// The summaries of findings, and of what was set aside.
import { entries } from '../template.ts';

export const findings = entries({
  'finding.text': { en: 'production: {before} → test: {after}', ja: '本番: {before} → テスト: {after}' },
  'finding.redirect': {
    en: 'production ends at {before} → test at {after}',
    ja: '本番の到達先: {before} → テストの到達先: {after}',
  },
  'finding.step': {
    en: 'only {side:side} has a target for: {step}',
    ja: '操作の対象が{side:side}にしかありません: {step}',
  },
  'finding.page': {
    en: 'the page {path} ({side:side} answers {status})',
    ja: 'ページ {path}（{side:side}が {status} を返します）',
  },
  'finding.page-file': {
    en: 'the page {path} (only the {side:side} folder has it)',
    ja: 'ページ {path}（{side:side}のフォルダーにのみあります）',
  },
  'finding.sitemap-entry': {
    en: 'the sitemap entry {path} (only {side:side} lists it)',
    ja: 'サイトマップの項目 {path}（{side:side}にのみ記載）',
  },

  'finding.link': {
    en: '{element} leads elsewhere: {before} → {after}',
    ja: '{element} のリンク先が変わりました: {before} → {after}',
  },
  'finding.form': {
    en: '{element} submits elsewhere: {before} → {after}',
    ja: '{element} の送信先が変わりました: {before} → {after}',
  },
  'finding.typeface': {
    en: '{element} is in another typeface: {before:typeface} → {after:typeface}',
    ja: '{element} の書体が変わりました: {before:typeface} → {after:typeface}',
  },
  'typeface.gothic': { en: 'Gothic', ja: 'ゴシック体' },
  'typeface.mincho': { en: 'Mincho', ja: '明朝体' },
  'typeface.rounded': { en: 'rounded Gothic', ja: '丸ゴシック体' },
  'typeface.handwriting': { en: 'handwriting', ja: '筆書体' },
  'finding.starts-open': { en: '{element} starts open', ja: '{element} が最初から開いています' },
  'finding.starts-closed': { en: '{element} starts closed', ja: '{element} が最初は閉じています' },
  'finding.no-longer-folds': {
    en: '{element} can no longer be opened and closed',
    ja: '{element} が開閉できなくなりました',
  },
  'address.none': { en: '(none)', ja: '（なし）' },
  'address.this-page': { en: '(this page)', ja: '（このページ）' },

  'finding.redrawn': { en: '{element} is drawn differently', ja: '{element} の描画が変わりました' },
  'finding.image-lost': {
    en: '{element} no longer loads ({file})',
    ja: '{element} が読み込めなくなりました（{file}）',
  },
  'finding.image-back': { en: '{element} loads now ({file})', ja: '{element} が読み込めるようになりました（{file}）' },
  'finding.other-image': {
    en: '{element} shows another picture ({file})',
    ja: '{element} が別の画像に変わりました（{file}）',
  },
  'finding.font-content': {
    en: 'font file {file} has other content, as in {element}',
    ja: 'フォントファイル {file} の中身が変わりました（例: {element}）',
  },
  'finding.other-font': {
    en: 'font file {before} → {after}, as in {element}',
    ja: 'フォントファイルが変わりました: {before} → {after}（例: {element}）',
  },
  'file.none': { en: 'none', ja: 'なし' },
  'file.inline': { en: 'inline data', ja: 'インラインデータ' },
  'file.missing': { en: '{file} (does not load)', ja: '{file}（読み込めません）' },

  'finding.more-space': {
    en: '{element} has {px} px more space in it; no cause was found',
    ja: '{element} の中の余白が {px} px 増えました（原因は特定できませんでした）',
  },
  'finding.less-space': {
    en: '{element} has {px} px less space in it; no cause was found',
    ja: '{element} の中の余白が {px} px 減りました（原因は特定できませんでした）',
  },
  'finding.unexplained': {
    en: '{element} looks different; no cause was found',
    ja: '{element} の見た目が変わりました（原因は特定できませんでした）',
  },

  'style.changed': { en: '{rule} {properties}', ja: '{rule} {properties}' },
  'style.in-attributes': { en: '{element}, in its attributes: {properties}', ja: '{element} の属性: {properties}' },
  'style.browser-default': {
    en: 'browser default for {rule} {properties}',
    ja: 'ブラウザーの既定値: {rule} {properties}',
  },
  'style.applies': { en: '{rule} now applies: {properties}', ja: '{rule} が適用されるようになりました: {properties}' },
  'style.lapsed': { en: '{rule} no longer applies: {properties}', ja: '{rule} が適用されなくなりました: {properties}' },
  'style.class-gone': {
    en: '{rule} no longer applies (class {name} is gone): {properties}',
    ja: '{rule} が適用されなくなりました（クラス {name} が外れました）: {properties}',
  },
  'style.class-replaced': {
    en: '{rule} no longer applies (class {lost} → {gained}): {properties}',
    ja: '{rule} が適用されなくなりました（クラス {lost} → {gained}）: {properties}',
  },
  'style.applies-instead': {
    en: '{rule} now applies (class {lost} → {gained}): {properties}',
    ja: '{rule} が適用されるようになりました（クラス {lost} → {gained}）: {properties}',
  },
  'style.generated': { en: '{name} ({rule})', ja: '{name} ({rule})' },
  'style.from-variable': { en: '{value} ({variable})', ja: '{value} ({variable})' },
  'style.affects': { en: '{change}; affects {properties|, }', ja: '{change}。{properties|, } に影響します' },
  'style.untested': {
    en: '{change}; a guess, not confirmed by putting it back',
    ja: '{change}。元に戻しても確認できなかったため、推測です',
  },
  'style.resizes': {
    en: '{change}; a script redraws {element} to fit',
    ja: '{change}。{element} はスクリプトが幅に合わせて描き直しています',
  },
  'style.computed': { en: '{element} {name} {before} → {after}', ja: '{element} の {name} {before} → {after}' },
  'style.attribute': { en: 'style attribute', ja: 'style 属性' },
  'style.value': { en: '{name} {before} → {after}', ja: '{name} {before} → {after}' },
  'style.other-picture': { en: '{name} shows another picture', ja: '{name} が別の画像に変更' },
  'style.placed': { en: '{change} ({place|, })', ja: '{change} ({place|, })' },
  'style.was-at': { en: 'was {file}', ja: '本番では {file}' },
  'style.shows': { en: '{change}; shows "{text}"', ja: '{change}。「{text}」が表示されるようになりました' },
  'style.hides': { en: '{change}; hides "{text}"', ja: '{change}。「{text}」が表示されなくなりました' },

  'aside.text': { en: 'the text of {element}', ja: '{element} のテキスト' },
  'aside.target': { en: 'where {element} leads', ja: '{element} の移動先' },
  'aside.style': { en: 'the style of {element}', ja: '{element} のスタイル' },
  'aside.picture': { en: 'what {element} shows', ja: '{element} の表示内容' },
  'aside.presence': { en: 'whether {element} is there', ja: '{element} の有無' },
  'aside.order': { en: 'the order within {element}', ja: '{element} の中の順序' },
  'aside.address': { en: 'the address at which the page ends up', ja: 'ページの到達先' },
  'aside.region': { en: '{size} px in {element}', ja: '{element} の中の {size} px' },
  'aside.faint': {
    en: 'a difference too faint to see, in {element}',
    ja: '{element} の中の、目に見えないほどわずかな色の差',
  },
  'aside.lower': { en: 'the rest of the page, {px} px lower', ja: 'ページの残りの部分（{px} px 下へ）' },
  'aside.higher': { en: 'the rest of the page, {px} px higher', ja: 'ページの残りの部分（{px} px 上へ）' },
  'aside.size': { en: 'the size of the page, {before} px → {after} px', ja: 'ページのサイズ {before} px → {after} px' },
  'aside.ignored': { en: 'whatever differs in {selector}', ja: '{selector} の中の差分すべて' },
  'aside.pixels': { en: 'whatever differs in the pixels', ja: '見た目の差分すべて' },
});
