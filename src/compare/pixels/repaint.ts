// Whether a trial changed a picture.
import type { Size } from '../../model/geometry.ts';
import type { TrialValues } from '../../model/styles.ts';
import { eachUnequal } from './differences.ts';
import { decode } from './picture.ts';
import { rowAt } from './rows.ts';

/** These may put a box on another layer, where a few pixels of its scaled text are rounded the other way. */
const RELAYERS = /^(z-index|overflow)/;
const ROUNDED_PIXELS = 8;

export async function isRepainted(values: TrialValues, pngs: [Uint8Array, Uint8Array], size: Size): Promise<boolean> {
  if (Buffer.compare(...pngs) === 0) return false;
  if (!values.every(([name]) => RELAYERS.test(name))) return true;
  const decoded = (png: Uint8Array) => decode({ ...size, strips: [{ x: 0, y: 0, png }] });
  const [a, b] = await Promise.all([decoded(pngs[0]), decoded(pngs[1])]);
  let differing = 0;
  for (let y = 0; y < size.height; y++)
    eachUnequal(rowAt(a, y), rowAt(b, y), 0, size.width, (from, to) => (differing += to - from));
  return differing > ROUNDED_PIXELS;
}
