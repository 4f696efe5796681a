import { expect, test } from 'vitest';
import { whitePicture } from '../../../src/compare/pixels/picture.ts';
import { encode } from '../../../src/compare/pixels/png.ts';
import { isRepainted } from '../../../src/compare/pixels/repaint.ts';

const SIZE = { width: 10, height: 10 };

test.each([
  ['z-index', 4, false],
  ['z-index', 20, true],
  ['border-top-left-radius', 1, true],
  ['color', 0, false],
])('a trial of %s that changes %i pixels acts: %s', async (property, count, acts) => {
  const after = whitePicture(SIZE);
  for (let i = 0; i < count; i++) after.data.fill(200, i * 4, i * 4 + 3);
  const pngs = [await encode(whitePicture(SIZE)), await encode(after)];
  expect(await isRepainted([[property, '']], pngs, SIZE)).toBe(acts);
});
