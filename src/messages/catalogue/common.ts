// What messages of every kind are made from.
import { entries } from '../template.ts';

export const common = entries({
  verbatim: { en: '{text}', ja: '{text}' },
  quoted: { en: '"{text}"', ja: '「{text}」' },
  list: { en: '{items|, }', ja: '{items|, }' },
  lines: { en: '{items|\n}', ja: '{items|\n}' },
  sentences: { en: '{items| }', ja: '{items|}' },
  change: { en: '{before} → {after}', ja: '{before} → {after}' },
  'and-more': { en: '{first} and {count} more', ja: '{first} ほか{count}件' },
  'at-place': { en: '{place}: {problem}', ja: '{place}: {problem}' },

  'edit.replacement': { en: '{change}, in {count} places', ja: '{change}（{count}か所）' },
  'edit.unstyled': { en: '{name} lost styles: {properties}', ja: '{name} のスタイルがなくなりました: {properties}' },
  'edit.restyled': { en: '{name} is restyled: {properties}', ja: '{name} のスタイルが変わりました: {properties}' },
  'edit.colour': {
    en: 'color {before} → {after} in {count} rules',
    ja: '{count}件のルールで色が変わりました: {before} → {after}',
  },
  'edit.later': {
    en: '{count} dates or times are {span} later, as in {example}',
    ja: '{count}件の日時が{span}後にずれています（例: {example}）',
  },
  'edit.earlier': {
    en: '{count} dates or times are {span} earlier, as in {example}',
    ja: '{count}件の日時が{span}前にずれています（例: {example}）',
  },
  'edit.higher': {
    en: '{count} numbers are {by} higher, as in {example}',
    ja: '{count}件の数値が {by} 増えています（例: {example}）',
  },
  'edit.lower': {
    en: '{count} numbers are {by} lower, as in {example}',
    ja: '{count}件の数値が {by} 減っています（例: {example}）',
  },
  'edit.factor': {
    en: '{count} numbers are multiplied by {by}, as in {example}',
    ja: '{count}件の数値が {by} 倍になっています（例: {example}）',
  },
  'span.day': { en: '1 day', ja: '1日' },
  'span.days': { en: '{count} days', ja: '{count}日' },
  'span.hours': { en: '{count} h', ja: '{count}時間' },
  'span.minutes': { en: '{count} min', ja: '{count}分' },
  'span.seconds': { en: '{count} s', ja: '{count}秒' },

  'side.production': { en: 'production', ja: '本番' },
  'side.test': { en: 'test', ja: 'テスト' },
  'side.both': { en: 'each side', ja: '両方' },
});
