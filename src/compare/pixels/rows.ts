// A row of a picture as runs of one colour, which for a page takes a tenth of the memory and the time of its pixels.
// A run is one number: red, green and blue from the lowest byte up, and then its length less one.
import type { Picture } from '../../model/snapshot.ts';

export type Row = Picture['rows'][number];

const LONGEST_RUN = 256;
const BLOCK_RUNS = 1 << 16;

/** With this, a colour is an RGBA pixel. */
export const OPAQUE = 0xff000000 | 0;

export const colourOf = (run: number) => run & 0xffffff;
export const lengthOf = (run: number) => (run >>> 24) + 1;

export const rowAt = ({ rows }: Picture, y: number) => rows[y] as Row;

/** Cuts its rows from a few large blocks, as allocating each would take longer than packing it. */
export class RowPacker {
  private block = new Int32Array(0);
  private used = 0;

  /** `pixels` are colours, without alpha. */
  pack(pixels: Int32Array): Row {
    const { length } = pixels;
    if (this.used + length > this.block.length) {
      this.block = new Int32Array(Math.max(length, Math.min(BLOCK_RUNS, 4 * this.block.length)));
      this.used = 0;
    }
    const { block, used: start } = this;
    let next = start;
    for (let x = 0; x < length; ) {
      const from = x;
      const colour = pixels[x++] as number;
      const limit = Math.min(length, from + LONGEST_RUN);
      while (x < limit && pixels[x] === colour) x++;
      block[next++] = colour | ((x - from - 1) << 24);
    }
    this.used = next;
    return block.subarray(start, next);
  }
}

/** Visits the runs between two columns, cut to them. */
export function eachRun(row: Row, from: number, to: number, visit: (colour: number, from: number, to: number) => void) {
  for (let i = 0, start = 0; i < row.length && start < to; i++) {
    const run = row[i] as number;
    const end = start + lengthOf(run);
    if (end > from) visit(colourOf(run), Math.max(start, from), Math.min(end, to));
    start = end;
  }
}

/** Fills `pixels` with the row's colours from a column on, each with `alpha`. */
export function unpack(row: Row, from: number, pixels: Int32Array, alpha = 0) {
  for (let i = 0, start = -from; i < row.length && start < pixels.length; i++) {
    const run = row[i] as number;
    const end = start + lengthOf(run);
    const pixel = colourOf(run) | alpha;
    for (let x = Math.max(0, start), last = Math.min(end, pixels.length); x < last; x++) pixels[x] = pixel;
    start = end;
  }
}
