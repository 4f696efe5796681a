import { expect, test } from 'vitest';
import { familiesIn, typefaceOf } from '../../../src/model/typeface.ts';

test.each([
  [
    'gothic',
    '"Hiragino Kaku Gothic ProN", "ヒラギノ角ゴ ProN W3", HiraKakuProN-W3, 游ゴシック体, YuGothic, "Yu Gothic UI"',
  ],
  [
    'gothic',
    'メイリオ, "ＭＳ Ｐゴシック", "MS PGothic", "BIZ UDPGothic", "Noto Sans JP", sans-serif, system-ui, monospace',
  ],
  [
    'mincho',
    '"Hiragino Mincho ProN", HiraMinProN-W3, 游明朝, YuMincho, "ＭＳ Ｐ明朝", "Noto Serif JP", serif, ui-serif',
  ],
  ['rounded', '"Hiragino Maru Gothic ProN", "ヒラギノ丸ゴ ProN", "Zen Maru Gothic", "M PLUS Rounded 1c"'],
  ['handwriting', '"UD デジタル 教科書体 N-R", YuKyokasho, "Klee One"'],
  [
    undefined,
    '"Century Gothic", "PT Serif", "Arial Rounded MT Bold", "Tea, serif", Georgia, -apple-system, __Inter_1a2b',
  ],
])('these fonts set Japanese in %s: %s', (typeface, list) => {
  expect([...new Set(familiesIn(list).map(typefaceOf))]).toEqual([typeface]);
});
