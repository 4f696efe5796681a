// The summaries of findings, in a rule for each kind, and what they have broken.
import { type Catalogue, kept } from './grammar.ts';

const text = { 'production: {before} → test: {after}': '本番: {before} → テスト: {after}' };
const quoted = { '"{text}"': '「{text}」' };
const redrawn = { '{element} is drawn differently': '{element} の描画が変わりました' };
const cameOrWent = {
  'the page {path} ({side} answers {number})': 'ページ {path}（{side}が {number} を返します）',
  'the sitemap entry {path} (only {side} lists it)': 'サイトマップの項目 {path}（{side}にのみ記載）',
  '{element} and {number} more': '{element} ほか{number}件',
  '{element}': '{element}',
};

/** Outside strings and URLs, which are the page's. */
const OTHER_PICTURE = /"[^"]*"|url\([^)]*\)|( shows another picture)/g;
const values = (text: string) => text.replace(OTHER_PICTURE, (whole, ours) => (ours ? ' が別の画像に変更' : whole));

export const findings: Catalogue = {
  /** For a summary whose kind is not known. */
  finding: {
    '{it:text-finding}': '{it}',
    '{it:redirect-finding}': '{it}',
    '{it:step-finding}': '{it}',
    '{it:font-finding}': '{it}',
    '{it:link-finding}': '{it}',
    '{it:form-finding}': '{it}',
    '{it:visual-finding}': '{it}',
    '{it:picture}': '{it}',
    '{it:breakage-finding}': '{it}',
    '"{text:no-title}"': '「{text}」',
    ...cameOrWent,
    '{it:style-finding}': '{it}',
  },
  'no-title': kept(/^(?!.* → )/s),
  'number-finding': text,
  'text-finding': text,
  'added-finding': { ...quoted, ...cameOrWent },
  'removed-finding': { ...quoted, ...cameOrWent },
  'moved-finding': quoted,
  'canvas-finding': redrawn,
  'redirect-finding': {
    'production ends at {before} → test at {after}': '本番の到達先: {before} → テストの到達先: {after}',
  },
  'step-finding': { 'only {side} has a target for: {step}': '操作の対象が{side}にしかありません: {step}' },
  'link-finding': {
    '{element} leads elsewhere: {before:address?} → {after:address?}':
      '{element} のリンク先が変わりました: {before} → {after}',
  },
  'form-finding': {
    '{element} submits elsewhere: {before:address?} → {after:address?}':
      '{element} の送信先が変わりました: {before} → {after}',
  },
  address: { '(none)': '（なし）', '(this page)': '（このページ）' },
  'visual-finding': {
    '{element} has {number} px more space in it; no cause was found':
      '{element} の中の余白が {number} px 増えました（原因は特定できませんでした）',
    '{element} has {number} px less space in it; no cause was found':
      '{element} の中の余白が {number} px 減りました（原因は特定できませんでした）',
    '{element} looks different; no cause was found': '{element} の見た目が変わりました（原因は特定できませんでした）',
    ...redrawn,
  },

  'image-finding': { '{it:picture}': '{it}', ...redrawn, '{it:style-finding}': '{it}' },
  picture: {
    '{element} no longer loads ({files})': '{element} が読み込めなくなりました（{files}）',
    '{element} loads now ({files})': '{element} が読み込めるようになりました（{files}）',
    '{element} shows another picture ({files})': '{element} が別の画像に変わりました（{files}）',
  },
  files: { '{old:file?} → {new:file?}': '{old} → {new}', '{only:file?}': '{only}' },
  file: { none: 'なし', 'inline data': 'インラインデータ' },
  'font-finding': {
    'font file {fonts} has other content, as in {element}':
      'フォントファイル {fonts} の中身が変わりました（例: {element}）',
    'font file {old:fonts} → {new:fonts}, as in {element}':
      'フォントファイルが変わりました: {old} → {new}（例: {element}）',
  },
  fonts: { '{first:font-name}, {rest:fonts}': '{first}, {rest}', '{only:font?}': '{only}' },
  'font-name': { '{it:font}': '{it}', '{it:unlisted}': '{it}' },
  font: { '{name:unlisted} (does not load)': '{name}（読み込めません）', '{file}': '{file}' },
  unlisted: kept(/^[^,]*$/),

  'style-finding': {
    '{element} starts open': '{element} が最初から開いています',
    '{element} starts closed': '{element} が最初は閉じています',
    '{element} starts (none)': '{element} が開閉できなくなりました',
    '{change:placed}; shows "{text}"': '{change}。「{text}」が表示されるようになりました',
    '{change:placed}; hides "{text}"': '{change}。「{text}」が表示されなくなりました',
    '{change:placed}': '{change}',
  },
  placed: {
    '{change:ruled} (@media {query}, was {source})': '{change} (@media {query}, 本番では {source})',
    '{change:ruled} (was {source})': '{change} (本番では {source})',
    '{change:ruled}': '{change}',
  },
  ruled: {
    '{element}, in its attributes: {properties}': '{element} の属性: {properties}',
    'browser default for {properties}': 'ブラウザーの既定値: {properties}',
    '{rule:closed} no longer applies (class {name:word} is gone): {properties}':
      '{rule} が適用されなくなりました（クラス {name} が外れました）: {properties}',
    '{rule:closed} no longer applies: {properties}': '{rule} が適用されなくなりました: {properties}',
    '{rule:closed} now applies: {properties}': '{rule} が適用されるようになりました: {properties}',
    'style attribute {properties}': 'style 属性 {properties}',
    '{rule:closed} → style attribute {properties}': '{rule} → style 属性 {properties}',
    '{properties}': '{properties}',
  },
  /** Where no rule is known. It starts with an element's name, which could pass for a selector. */
  'computed-style': {
    '{element} {property:word} {before} → {after}': '{element} の {property} {before} → {after}',
  },
  properties: {
    '{values:three-values} and {number} more': '{values} ほか{number}件',
    '{values:three-values} and {number} more ({place})': '{values} ほか{number}件 ({place})',
    '{values}': '{values}',
  },
  values,
  'three-values': (text) => (text.split(/ → | shows another picture/).length > 3 ? values(text) : undefined),

  'breakage-finding': {
    '{it:sideways-scroll}': '{it}',
    '{it:clipped}': '{it}',
    '{it:broken-image}': '{it}',
    '{it:covered}': '{it}',
    '{it:overlapped}': '{it}',
  },
  clipped: { '{victim:element} is now cut off': '{victim} が見切れています' },
  overlapped: { '{victim:element} now overlaps {other:element}': '{victim} が {other} と重なっています' },
  covered: { '{victim:element} is now covered by {other:element}': '{victim} が {other} に覆われています' },
  'sideways-scroll': {
    'the page now scrolls sideways, to {number} px': 'ページに横スクロールが発生しています（幅 {number} px）',
  },
  'broken-image': { '{victim:element} is broken': '{victim} を表示できません' },
};
