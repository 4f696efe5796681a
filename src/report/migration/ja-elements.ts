// The names of elements, and the steps that act on them.
import { type Catalogue, kept } from './grammar.ts';

export const elements: Catalogue = {
  element: {
    '{it:plain-element}': '{it}',
    '{it:plain-element}::{pseudo:word}': '{it}::{pseudo}',
  },
  'plain-element': {
    '{it:quoting-element}': '{it}',
    '{noun} {handle}': '{noun} {handle}',
    '{noun}': '{noun}',
    '{handle}': '{handle}',
  },
  'quoting-element': {
    '{noun} "{text}"': '{noun}「{text}」',
    '{handle} "{text}"': '{handle}「{text}」',
  },
  handle: kept(/^[#.<]\S+$/),
  noun: {
    link: 'リンク',
    heading: '見出し',
    image: '画像',
    drawing: '図',
    field: '入力欄',
    paragraph: '段落',
    'list item': 'リスト項目',
    list: 'リスト',
    cell: 'セル',
    row: '行',
    navigation: 'ナビゲーション',
    rule: '区切り線',
    'line break': '改行',
    frame: 'フレーム',
    page: 'ページ',
    button: 'ボタン',
    canvas: 'キャンバス',
    video: '動画',
    table: '表',
    form: 'フォーム',
    header: 'ヘッダー',
    footer: 'フッター',
    label: 'ラベル',
    code: 'コード',
  },

  step: {
    'open {url}': '{url} を開く',
    'scroll to the top': '先頭までスクロール',
    'scroll to the bottom': '末尾までスクロール',
    'scroll to {target:locator?}': '{target} までスクロール',
    'press {key:word} in {target:locator?}': '{target} で {key} キーを押す',
    'press {key}': '{key} キーを押す',
    'wait for {target:locator?}': '{target} を待つ',
    'select in {target:locator?}': '{target} で選択',
    'click {target:locator?}': '{target} をクリック',
    'hover {target:locator?}': '{target} にホバー',
    'focus {target:locator?}': '{target} にフォーカス',
    'fill {target:locator?}': '{target} に入力',
  },
  // Roles and selectors stay as the user wrote them.
  locator: { '{own:innermost} within {outer:locator?}': '{outer} 内の {own}' },
  innermost: kept(/^(?:(?! within )[^"]|"[^"]*")*$/),
  /** Ends outside quotation marks, so what follows it is not a page's text. */
  closed: kept(/^[^"]*("[^"]*"[^"]*)*$/),
};
