// One number for each pixel of a picture, and sums over its neighbours.
import type { Size } from '../../model/geometry.ts';
import type { Bitmap } from '../../model/snapshot.ts';

export interface Plane extends Size {
  data: Float32Array;
}

const emptyPlane = ({ width, height }: Size): Plane => ({ width, height, data: new Float32Array(width * height) });

/** Luma and chroma, as encoders split them, of a premultiplied picture on a grey ground. */
export function planesOf(picture: Bitmap, ground: number) {
  const [light, blue, red] = [emptyPlane(picture), emptyPlane(picture), emptyPlane(picture)];
  const { data } = picture;
  for (let i = 0; i < light.data.length; i++) {
    const [r, b] = [data[i * 4] as number, data[i * 4 + 2] as number];
    const luma = 0.299 * r + 0.587 * (data[i * 4 + 1] as number) + 0.114 * b;
    light.data[i] = luma + ground * (1 - (data[i * 4 + 3] as number) / 255);
    blue.data[i] = 0.564 * (b - luma);
    red.data[i] = 0.713 * (r - luma);
  }
  return { light, blue, red };
}

export function mapped(a: Plane, b: Plane, combine: (a: number, b: number) => number): Plane {
  const result = emptyPlane(a);
  for (let i = 0; i < a.data.length; i++) result.data[i] = combine(a.data[i] as number, b.data[i] as number);
  return result;
}

export function meanOf({ data }: Plane): number {
  let sum = 0;
  for (let i = 0; i < data.length; i++) sum += data[i] as number;
  return sum / data.length;
}

/** Whatever its sign. */
export function largest({ data }: Plane): number {
  let most = 0;
  for (let i = 0; i < data.length; i++) most = Math.max(most, Math.abs(data[i] as number));
  return most;
}

/** Each of these two works along the rows and turns them into columns, so that twice covers a square. */
function averageRows({ width, height, data }: Plane, radius: number): Plane {
  const result = emptyPlane({ width: height, height: width });
  const sums = new Float64Array(width + 1);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) sums[x + 1] = (sums[x] as number) + (data[y * width + x] as number);
    for (let x = 0; x < width; x++) {
      const from = Math.max(0, Math.min(x - radius, width - 2 * radius - 1));
      const to = Math.min(width, from + 2 * radius + 1);
      result.data[x * height + y] = ((sums[to] as number) - (sums[from] as number)) / (to - from);
    }
  }
  return result;
}

function peakRows({ width, height, data }: Plane, radius: number, sign: number): Plane {
  const result = emptyPlane({ width: height, height: width });
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      let peak = Number.NEGATIVE_INFINITY;
      const end = y * width + Math.min(width, x + radius + 1);
      for (let at = y * width + Math.max(0, x - radius); at < end; at++) {
        const value = sign * (data[at] as number);
        if (value > peak) peak = value;
      }
      result.data[x * height + y] = sign * peak;
    }
  }
  return result;
}

export const averaged = (plane: Plane, radius: number) => averageRows(averageRows(plane, radius), radius);

/** From the lowest to the highest value near each pixel. */
export function rangeOf(plane: Plane, radius: number): Plane {
  const peaks = (sign: number) => peakRows(peakRows(plane, radius, sign), radius, sign);
  return mapped(peaks(1), peaks(-1), (high, low) => high - low);
}

/** How much each pixel differs from those before and above it. */
export function slopesOf(plane: Plane): Plane {
  const { width, data } = plane;
  const result = emptyPlane(plane);
  for (let i = width; i < data.length; i++) {
    const own = data[i] as number;
    if (i % width)
      result.data[i] = Math.abs(own - (data[i - 1] as number)) + Math.abs(own - (data[i - width] as number));
  }
  return result;
}
