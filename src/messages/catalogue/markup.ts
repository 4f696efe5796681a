// Changes that no pixel shows. The English of what they are about goes into ids, so it must stay as it is.
import { entries } from '../template.ts';

export const markup = entries({
  'markup.tag': { en: '{name}', ja: '{name}' },
  'markup.json-ld': { en: 'JSON-LD {path}', ja: 'JSON-LD の {path}' },
  'markup.json-ld-invalid': { en: 'invalid JSON-LD', ja: 'JSON として読めない JSON-LD' },
  'markup.field': { en: 'field "{name}"', ja: '入力欄「{name}」' },
  'markup.field-name': { en: 'name of {field}', ja: '{field} の name' },
  'markup.field-type': { en: 'type of {field}', ja: '{field} の type' },
  'markup.field-value': { en: 'value of {field}', ja: '{field} の値' },
  'markup.option': { en: 'value of option "{label}" in {field}', ja: '{field} の選択肢「{label}」の値' },
  'markup.element': { en: 'element', ja: '要素' },
  'markup.role': { en: '{role}', ja: '{role}' },
  'markup.landmark': { en: '{role} landmark', ja: '{role} ランドマーク' },
  'markup.role-of': { en: 'role of {element}', ja: '{element} のロール' },
  'markup.level-of': { en: 'level of {element}', ja: '{element} の見出しレベル' },
  'markup.name-of': { en: 'accessible name of {element}', ja: '{element} のアクセシブルネーム' },
  'markup.label-of': { en: 'label of {element}', ja: '{element} のラベル' },
  'markup.alt-of': { en: 'alt text of {element}', ja: '{element} の代替テキスト' },
  'markup.tab-stops': { en: 'tab order', ja: 'タブ順' },

  'markup.changed': { en: '{subject}: {before} → {after}', ja: '{subject}: {before} → {after}' },
  'markup.removed': { en: '{subject} is gone (was {before})', ja: '{subject} がなくなりました（本番: {before}）' },
  'markup.added': { en: '{subject} is new: {after}', ja: '{subject} が追加されました: {after}' },
  'markup.example': { en: '{change}, and likewise on the other pages', ja: '{change}（ほかのページも同様）' },
  'markup.alike': { en: '{first}, and {count} more like it', ja: '{first}（ほか同様の変更{count}件）' },
  'markup.more': {
    en: 'more markup has changed than the {count} changes that are listed for a page',
    ja: '1ページあたりの上限（{count}件）を超えるマークアップの変更があります',
  },
  'markup.noindex': {
    en: 'the test site is noindex on every page, as a test site should be',
    ja: 'テストサイトは全ページが noindex です（テストサイトとして正しい設定です）',
  },
  'markup.json-ld-broken': {
    en: 'a JSON-LD block is invalid JSON, so search engines cannot read it',
    ja: 'JSON-LD が JSON として不正なため、検索エンジンが読み取れません',
  },
  'markup.now-required': { en: '{field} is now required', ja: '{field} が必須になりました' },
  'markup.no-longer-required': { en: '{field} is no longer required', ja: '{field} が必須ではなくなりました' },
  'markup.now-in-form': { en: '{field} is now sent with a form', ja: '{field} がフォームで送信されるようになりました' },
  'markup.no-longer-in-form': {
    en: '{field} is no longer sent with a form',
    ja: '{field} がフォームで送信されなくなりました',
  },
  'markup.role-lost': { en: '{element} has lost its role', ja: '{element} のロールがなくなりました' },
  'markup.role-gained': { en: '{element} had no role before', ja: '{element} のロールが追加されました' },
  'markup.unseen-removed': {
    en: '{element}, which only screen readers met, is gone',
    ja: 'スクリーンリーダー向けの {element} がなくなりました',
  },
  'markup.unseen-added': {
    en: '{element} is new, for screen readers only',
    ja: 'スクリーンリーダー向けの {element} が追加されました',
  },
  'markup.concealed': {
    en: '{element} is now hidden from screen readers',
    ja: '{element} がスクリーンリーダーで読み上げられなくなりました',
  },
  'markup.revealed': {
    en: '{element} is no longer hidden from screen readers',
    ja: '{element} がスクリーンリーダーで読み上げられるようになりました',
  },
  'markup.tab-lost': { en: '{element} has left the tab order', ja: '{element} に Tab キーで移動できなくなりました' },
  'markup.tab-gained': {
    en: '{element} has joined the tab order',
    ja: '{element} に Tab キーで移動できるようになりました',
  },
  'markup.tab-order': {
    en: 'tab order: {element} now comes before {other}',
    ja: 'タブ順: {element} が {other} より先になりました',
  },

  'aside.markup': { en: '{subject}, in the markup', ja: 'マークアップの {subject}' },
  'note.markup-unread': {
    en: 'The markup was not compared: {cause}',
    ja: 'マークアップは比較できませんでした: {cause}',
  },
  'note.no-tree': {
    en: 'Roles, accessible names and the tab order were not compared, as the browser gave no accessibility tree. Only Chromium does.',
    ja: 'ブラウザーからアクセシビリティツリーを取得できないため、ロール、アクセシブルネーム、タブ順は比較していません。取得できるのは Chromium だけです。',
  },
});
