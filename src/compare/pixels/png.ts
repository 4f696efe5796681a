// Reads and writes PNG. pngjs is several times too slow for whole pages, so the common cases are done here.
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { constants, createDeflate, inflate } from 'node:zlib';
import { PNG } from 'pngjs';
import type { Size } from '../../model/geometry.ts';
import type { Picture } from '../../model/snapshot.ts';

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const COLOUR_TYPE = { rgb: 2, palette: 3 };
const FILTER = { none: 0, up: 2 };
const OPAQUE = 0xff000000;
/** zlib works off the main thread, and comes back to it once for each chunk of output. */
const CHUNK_BYTES = 1 << 18;
const BAND_BYTES = 1 << 18;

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

/** Most of a row is as the one above, so it is copied, and only the bytes that differ are visited. */
function unfilter(rows: Buffer, { width, height }: Size, picture: Picture, start: number) {
  const stride = width * 3 + 1;
  const [pixels, { data }] = [pixelsOf(picture), picture];
  const words = new DataView(rows.buffer, rows.byteOffset, rows.length);
  const unchanged = Buffer.alloc(stride - 1);
  for (let y = 0; y < height; y++) {
    const to = start + y * picture.width;
    if (y) pixels.copyWithin(to, to - picture.width, to - picture.width + width);
    else pixels.fill(OPAQUE, to, to + width);
    const end = (y + 1) * stride;
    let at = y * stride + 1;
    if (unchanged.compare(rows, at, end) === 0) continue;
    let x = to;
    for (; at + 12 <= end; at += 12, x += 4) {
      const a = words.getInt32(at, true);
      const b = words.getInt32(at + 4, true);
      const c = words.getInt32(at + 8, true);
      if (!(a | b | c)) continue;
      pixels[x] = added(pixels[x] as number, a);
      pixels[x + 1] = added(pixels[x + 1] as number, (a >>> 24) | (b << 8));
      pixels[x + 2] = added(pixels[x + 2] as number, (b >>> 16) | (c << 16));
      pixels[x + 3] = added(pixels[x + 3] as number, c >>> 8);
    }
    for (let byte = x * 4; at < end; byte += byte % 4 === 2 ? 2 : 1)
      data[byte] = (data[byte] as number) + (rows[at++] as number);
  }
}

/** Adds the three channels at once, with no carry from one to the next. */
const added = (above: number, delta: number) =>
  (((above & 0x7f7f7f) + (delta & 0x7f7f7f)) ^ ((above ^ delta) & 0x808080)) | OPAQUE;

/** Paints a PNG into `picture`, which it must fit, at a place. */
export async function decodeInto(picture: Picture, bytes: Uint8Array, x: number, y: number) {
  const png = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const size = { width: png.readUInt32BE(16), height: png.readUInt32BE(20) };
  const fits = x + size.width <= picture.width && y + size.height <= picture.height;
  const rows = fits ? await upFilteredRows(png, size) : undefined;
  if (rows) return unfilter(rows, size, picture, y * picture.width + x);
  paste(picture, PNG.sync.read(png), x, y);
}

export const pixelsOf = ({ data }: Picture) => new Uint32Array(data.buffer, data.byteOffset, data.length / 4);

export function paste(target: Picture, source: Picture, x: number, y: number) {
  const left = Math.max(0, -x);
  const width = Math.min(source.width, target.width - x) - left;
  for (let row = Math.max(0, -y); row < Math.min(source.height, target.height - y) && width > 0; row++) {
    const from = (row * source.width + left) * 4;
    target.data.set(source.data.subarray(from, from + width * 4), ((y + row) * target.width + x + left) * 4);
  }
}

// zlib.crc32 needs Node 20.15.
const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, byte) => {
  let value = byte;
  for (let bit = 0; bit < 8; bit++) value = value & 1 ? 0xedb88320 ^ (value >>> 1) : value >>> 1;
  return value;
});

function chunk(type: string, data: Uint8Array): Buffer {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  let crc = -1;
  for (let i = 4; i < bytes.length - 4; i++)
    crc = (CRC_TABLE[(crc ^ (bytes[i] as number)) & 0xff] as number) ^ (crc >>> 8);
  bytes.writeUInt32BE(data.length, 0);
  bytes.writeInt32BE(~crc, bytes.length - 4);
  return bytes;
}

/** Writes row `y` into `bytes` from `at` on: indexes into the palette if there is one, or else RGB. */
type RowWriter = (y: number, bytes: Uint8Array, at: number) => void;

/** A band at a time, so that a tall picture is never held twice. */
function* bandsOf(height: number, stride: number, writeRow: RowWriter): Generator<Buffer> {
  const rowsPerBand = Math.ceil(BAND_BYTES / stride);
  for (let top = 0; top < height; top += rowsPerBand) {
    const rows = Math.min(rowsPerBand, height - top);
    const band = Buffer.alloc(rows * stride, FILTER.none);
    for (let row = 0; row < rows; row++) writeRow(top + row, band, row * stride + 1);
    yield band;
  }
}

export async function encodeRows({ width, height }: Size, writeRow: RowWriter, palette?: Uint8Array): Promise<Buffer> {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, palette ? COLOUR_TYPE.palette : COLOUR_TYPE.rgb, 0, 0, 0]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  const bands = Readable.from(bandsOf(height, width * (palette ? 1 : 3) + 1, writeRow), { objectMode: false });
  // With a palette, a row is long runs of one byte.
  const strategy = palette ? constants.Z_RLE : constants.Z_DEFAULT_STRATEGY;
  const data = await buffer(bands.pipe(createDeflate({ level: 2, strategy, chunkSize: CHUNK_BYTES })));
  const colours = palette ? [chunk('PLTE', palette)] : [];
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', header),
    ...colours,
    chunk('IDAT', data),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

/** The top left `size` of the picture. */
export function encode(picture: Picture, size: Size = picture): Promise<Buffer> {
  const pixels = pixelsOf(picture);
  return encodeRows(size, (y, bytes, start) => {
    for (let from = y * picture.width, end = from + size.width, at = start; from < end; from++) {
      const pixel = pixels[from] as number;
      bytes[at++] = pixel;
      bytes[at++] = pixel >> 8;
      bytes[at++] = pixel >> 16;
    }
  });
}
