import { PNG } from 'pngjs';
import type { Box, Size } from '../../model/geometry.ts';
import type { Picture, Screenshot } from '../../model/snapshot.ts';

export function whitePicture({ width, height }: Size): Picture {
  return { width, height, data: new Uint8Array(width * height * 4).fill(255) };
}

function paste(target: Picture, source: Picture, x: number, y: number) {
  const left = Math.max(0, -x);
  const width = Math.min(source.width, target.width - x) - left;
  for (let row = Math.max(0, -y); row < Math.min(source.height, target.height - y) && width > 0; row++) {
    const from = (row * source.width + left) * 4;
    target.data.set(source.data.subarray(from, from + width * 4), ((y + row) * target.width + x + left) * 4);
  }
}

export function crop(picture: Picture, box: Box): Picture {
  const part = whitePicture(box);
  paste(part, picture, -box.x, -box.y);
  return part;
}

/** Padded with white to `size`. */
export function decode(screenshot: Screenshot, size: Size = screenshot): Picture {
  const picture = whitePicture(size);
  for (const { x, y, png } of screenshot.strips) paste(picture, PNG.sync.read(Buffer.from(png)), x, y);
  return picture;
}

/** Several times faster than the defaults, for files a little larger. */
export const encode = ({ width, height, data }: Picture): Buffer =>
  PNG.sync.write({ width, height, data: Buffer.from(data.buffer, data.byteOffset, data.length) } as PNG, {
    filterType: 0,
    deflateLevel: 3,
    deflateStrategy: 0,
  });

export const sameScreenshot = (a: Screenshot, b: Screenshot) =>
  a.strips.length === b.strips.length &&
  a.strips.every(({ y, png }, i) => y === b.strips[i]?.y && Buffer.compare(png, b.strips[i].png) === 0);
