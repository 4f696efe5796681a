// Whether a trial changed a picture.
import type { Size } from '../../model/geometry.ts';
import type { TrialValues } from '../../model/styles.ts';
import { decode } from './picture.ts';
import { pixelsOf } from './png.ts';

/** These may put a box on another layer, where a few pixels of its scaled text are rounded the other way. */
const RELAYERS = /^(z-index|overflow)/;
const ROUNDED_PIXELS = 8;

export async function isRepainted(values: TrialValues, pngs: [Uint8Array, Uint8Array], size: Size): Promise<boolean> {
  if (Buffer.compare(...pngs) === 0) return false;
  if (!values.every(([name]) => RELAYERS.test(name))) return true;
  const pixels = async (png: Uint8Array) => pixelsOf(await decode({ ...size, strips: [{ x: 0, y: 0, png }] }));
  const [a, b] = await Promise.all([pixels(pngs[0]), pixels(pngs[1])]);
  let differing = 0;
  return a.some((pixel, i) => pixel !== b[i] && ++differing > ROUNDED_PIXELS);
}
