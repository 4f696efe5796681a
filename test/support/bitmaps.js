// Pictures made from plain RGBA pixels.
import { PNG } from 'pngjs';
import { RowPacker } from '../../src/compare/pixels/rows.ts';

export const whiteBitmap = ({ width, height }) => ({
  width,
  height,
  data: new Uint8Array(width * height * 4).fill(255),
});

export function pictureOf({ width, height, data }) {
  const [packer, pixels] = [new RowPacker(), new Int32Array(data.slice().buffer).map((pixel) => pixel & 0xffffff)];
  const rows = Array.from({ length: height }, (_, y) => packer.pack(pixels.subarray(y * width, (y + 1) * width)));
  return { width, height, rows };
}

/** As Chromium writes it, unless told otherwise. */
export const pngOf = ({ width, height, data }, options = { colorType: 2, filterType: 2 }) =>
  PNG.sync.write({ width, height, data: Buffer.from(data) }, options);
