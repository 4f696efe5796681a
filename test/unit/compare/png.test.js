import fc from 'fast-check';
import { PNG } from 'pngjs';
import { expect, it } from 'vitest';
import { decode } from '../../../src/compare/pixels/picture.ts';
import { encode } from '../../../src/compare/pixels/png.ts';

const picture = fc
  .record({ width: fc.integer({ min: 1, max: 9 }), height: fc.integer({ min: 1, max: 9 }) })
  .chain((size) =>
    fc
      .uint8Array({ minLength: size.width * size.height * 4, maxLength: size.width * size.height * 4 })
      .map((bytes) => ({ ...size, data: bytes.map((byte, i) => (i % 4 === 3 ? 255 : byte)) })),
  );

it.each([
  ['the Up filter, as Chromium writes', { colorType: 2, filterType: 2 }],
  ['any other form', { colorType: 6, filterType: 4 }],
])('reads what pngjs writes with %s', async (_, options) => {
  await fc.assert(
    fc.asyncProperty(picture, async ({ width, height, data }) => {
      const png = PNG.sync.write({ width, height, data: Buffer.from(data) }, options);
      expect((await decode({ width, height, strips: [{ x: 0, y: 0, png }] })).data).toEqual(data);
    }),
    { seed: 1, numRuns: 60 },
  );
});

it('writes what pngjs reads', async () => {
  await fc.assert(
    fc.asyncProperty(picture, async (each) => {
      expect(new Uint8Array(PNG.sync.read(await encode(each)).data)).toEqual(each.data);
    }),
    { seed: 2, numRuns: 60 },
  );
});

it('writes a picture of several bands whole', async () => {
  const size = { width: 1000, height: 3000 };
  const data = Uint8Array.from({ length: size.width * size.height * 4 }, (_, i) => (i % 4 === 3 ? 255 : i / 4000));
  expect(Buffer.compare(PNG.sync.read(await encode({ ...size, data })).data, data)).toBe(0);
});
