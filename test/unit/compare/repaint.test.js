import { expect, test } from 'vitest';
import { isRepainted } from '../../../src/compare/pixels/repaint.ts';
import { pngOf, whiteBitmap } from '../../support/bitmaps.js';

const SIZE = { width: 10, height: 10 };

test.each([
  ['z-index', 4, false],
  ['z-index', 20, true],
  ['border-top-left-radius', 1, true],
  ['color', 0, false],
])('a trial of %s that changes %i pixels acts: %s', async (property, count, acts) => {
  const after = whiteBitmap(SIZE);
  for (let i = 0; i < count; i++) after.data.fill(200, i * 4, i * 4 + 3);
  const pngs = [pngOf(whiteBitmap(SIZE)), pngOf(after)];
  expect(await isRepainted([[property, '']], pngs, SIZE)).toBe(acts);
});
