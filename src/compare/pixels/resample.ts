// Scales a picture in the same way on every machine. Its colours must be premultiplied by their alpha.
import type { Size } from '../../model/geometry.ts';
import type { Bitmap } from '../../model/snapshot.ts';

/** For each new pixel, the first old one that it takes from, and how much of each. */
function weightsFor(from: number, to: number) {
  const scale = from / to;
  const reach = Math.max(1, scale) / 2;
  return Array.from({ length: to }, (_, i) => {
    const [start, end] = [Math.max(0, (i + 0.5) * scale - reach), Math.min(from, (i + 0.5) * scale + reach)];
    const first = Math.floor(start);
    const share = (_: unknown, n: number) =>
      (Math.min(end, first + n + 1) - Math.max(start, first + n)) / (end - start);
    return { first, shares: Array.from({ length: Math.ceil(end) - first }, share) };
  });
}

/** Scales the rows and turns them into columns, so that twice scales both ways. */
function scaleRows({ width, height, data }: Bitmap, to: number): Bitmap {
  const scaled = new Uint8ClampedArray(to * height * 4);
  const weights = weightsFor(width, to);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < to; x++) {
      const { first, shares } = weights[x] as (typeof weights)[number];
      for (let channel = 0; channel < 4; channel++) {
        let sum = 0;
        for (let n = 0, at = (y * width + first) * 4 + channel; n < shares.length; n++, at += 4)
          sum += (shares[n] as number) * (data[at] as number);
        scaled[(x * height + y) * 4 + channel] = sum;
      }
    }
  }
  return { width: height, height: to, data: new Uint8Array(scaled.buffer) };
}

export const resample = (picture: Bitmap, { width, height }: Size): Bitmap =>
  picture.width === width && picture.height === height ? picture : scaleRows(scaleRows(picture, width), height);

/** In place. What an encoder leaves under transparent pixels then makes no difference. */
export function premultiply(picture: Bitmap): Bitmap {
  const { data } = picture;
  for (let at = 0; at < data.length; at += 4) {
    const alpha = (data[at + 3] as number) / 255;
    if (alpha < 1) for (let i = at; i < at + 3; i++) data[i] = Math.round((data[i] as number) * alpha);
  }
  return picture;
}
