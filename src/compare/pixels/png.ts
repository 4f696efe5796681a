// Reads and writes PNG. pngjs is several times too slow for whole pages, so the common cases are done here.
import { once } from 'node:events';
import { promisify } from 'node:util';
import { createDeflate, type Deflate, inflate } from 'node:zlib';
import { PNG } from 'pngjs';
import type { Size } from '../../model/geometry.ts';
import { colourOf } from './rows.ts';

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const COLOUR_TYPE = { rgb: 2, palette: 3 };
export const FILTER = { none: 0, sub: 1, up: 2 };
/** zlib works off the main thread, and comes back to it once for each chunk of output. */
const CHUNK_BYTES = 1 << 18;
const BAND_BYTES = 1 << 20;

function chunksOf(png: Buffer, type: string): Buffer[] {
  const found: Buffer[] = [];
  for (let at = SIGNATURE.length; at < png.length; at += png.readUInt32BE(at) + 12) {
    if (png.toString('latin1', at + 4, at + 8) === type)
      found.push(png.subarray(at + 8, at + 8 + png.readUInt32BE(at)));
  }
  return found;
}

/** Chromium's quick encoder writes 8-bit RGB, each row as its difference from the one above. */
async function upFilteredRows(png: Buffer, { width, height }: Size): Promise<Buffer | undefined> {
  if (png[24] !== 8 || png[25] !== COLOUR_TYPE.rgb || png[28] !== 0) return undefined;
  const stride = width * 3 + 1;
  const rows = await promisify(inflate)(Buffer.concat(chunksOf(png, 'IDAT')), { chunkSize: stride * height + 64 });
  for (let y = 0; y < height; y++) if (rows[y * stride] !== FILTER.up) return undefined;
  return rows;
}

/** Adds the three channels at once, with no carry from one to the next. */
const added = (above: number, delta: number) =>
  ((above & 0x7f7f7f) + (delta & 0x7f7f7f)) ^ ((above ^ delta) & 0x808080);

/** Turns the row above into the one at `start`. Most of it stays as it is, so four pixels are looked at together. */
function unfilter(bytes: DataView, start: number, pixels: Int32Array) {
  let x = 0;
  let at = start;
  for (; x + 4 <= pixels.length; x += 4, at += 12) {
    const a = bytes.getInt32(at, true);
    const b = bytes.getInt32(at + 4, true);
    const c = bytes.getInt32(at + 8, true);
    if (!(a | b | c)) continue;
    pixels[x] = added(pixels[x] as number, a);
    pixels[x + 1] = added(pixels[x + 1] as number, (a >>> 24) | (b << 8));
    pixels[x + 2] = added(pixels[x + 2] as number, (b >>> 16) | (c << 16));
    pixels[x + 3] = added(pixels[x + 3] as number, c >>> 8);
  }
  for (; x < pixels.length; x++, at += 3)
    pixels[x] = added(pixels[x] as number, bytes.getUint16(at, true) | (bytes.getUint8(at + 2) << 16));
}

/** Is given each row's colours, in an array that the next row overwrites. */
type RowReader = (y: number, pixels: Int32Array, isAsAbove: boolean) => void;

export async function decodeRows(bytes: Uint8Array, read: RowReader) {
  const png = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
  const pixels = new Int32Array(width);
  const rows = await upFilteredRows(png, { width, height });
  if (!rows) {
    const { data } = PNG.sync.read(png);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) pixels[x] = colourOf(data.readInt32LE((y * width + x) * 4));
      read(y, pixels, false);
    }
    return;
  }
  const view = new DataView(rows.buffer, rows.byteOffset, rows.length);
  const unchanged = Buffer.alloc(width * 3);
  for (let y = 0, at = 1; y < height; y++, at += unchanged.length + 1) {
    const isUnchanged = unchanged.compare(rows, at, at + unchanged.length) === 0;
    if (!isUnchanged) unfilter(view, at, pixels);
    read(y, pixels, isUnchanged && y > 0);
  }
}

// zlib.crc32 needs Node 20.15.
const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let value = byte;
  for (let bit = 0; bit < 8; bit++) value = value & 1 ? 0xedb88320 ^ (value >>> 1) : value >>> 1;
  return value;
});

function crcAfter(before: number, bytes: Uint8Array): number {
  let crc = before;
  for (let i = 0; i < bytes.length; i++) crc = (CRC_TABLE[(crc ^ (bytes[i] as number)) & 0xff] as number) ^ (crc >>> 8);
  return crc;
}

function chunk(type: string, data: Uint8Array): Uint8Array[] {
  const [head, tail] = [Buffer.from(`    ${type}`), Buffer.alloc(4)];
  head.writeUInt32BE(data.length);
  tail.writeInt32BE(~crcAfter(crcAfter(-1, head.subarray(4)), data));
  return [head, data, tail];
}

/**
 * Writes row `y` over the zeros from `at` on, as indexes into the palette if there is one, or else as RGB.
 * Returns the filter that it is written with.
 */
type RowWriter = (y: number, bytes: Uint8Array, at: number) => number;

/** A band at a time, in two buffers: one is filled while the other is compressed. */
async function writeBands(deflate: Deflate, height: number, stride: number, writeRow: RowWriter) {
  const rowsPerBand = Math.min(height, Math.ceil(BAND_BYTES / stride));
  let [band, spare] = [Buffer.allocUnsafe(rowsPerBand * stride), Buffer.allocUnsafe(rowsPerBand * stride)];
  let written: Promise<unknown> | undefined;
  for (let top = 0; top < height; top += rowsPerBand, [band, spare] = [spare, band]) {
    const rows = band.subarray(0, Math.min(rowsPerBand, height - top) * stride).fill(0);
    for (let at = 0, y = top; at < rows.length; at += stride, y++) rows[at] = writeRow(y, rows, at + 1);
    await written;
    written = new Promise((resolve) => deflate.write(rows, resolve));
  }
  deflate.end();
}

export async function encodeRows({ width, height }: Size, writeRow: RowWriter, palette?: Uint8Array): Promise<Buffer> {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, palette ? COLOUR_TYPE.palette : COLOUR_TYPE.rgb, 0, 0, 0]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  const parts = [SIGNATURE, ...chunk('IHDR', header), ...(palette ? chunk('PLTE', palette) : [])];
  const deflate = createDeflate({ level: 2, chunkSize: CHUNK_BYTES });
  deflate.on('data', (data) => parts.push(...chunk('IDAT', data)));
  await Promise.all([once(deflate, 'end'), writeBands(deflate, height, width * (palette ? 1 : 3) + 1, writeRow)]);
  return Buffer.concat([...parts, ...chunk('IEND', Buffer.alloc(0))]);
}
