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

  'side.production': { en: 'production', ja: '本番' },
  'side.test': { en: 'test', ja: 'テスト' },
  'side.both': { en: 'each side', ja: '両方' },
});
