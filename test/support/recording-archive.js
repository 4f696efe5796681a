// Packs the recordings of a run into one small file. Its pictures share most of their rows, so each row is kept once.
import { brotliCompressSync, brotliDecompressSync, constants, crc32, deflateSync, inflateSync } from 'node:zlib';

/** A PNG's signature and header. */
const HEAD = 33;

function pixelBytesOf(png) {
  const parts = [];
  for (let at = HEAD; at < png.length; at += png.readUInt32BE(at) + 12) {
    if (png.toString('latin1', at + 4, at + 8) === 'IDAT')
      parts.push(png.subarray(at + 8, at + 8 + png.readUInt32BE(at)));
  }
  return inflateSync(Buffer.concat(parts));
}

function chunk(type, data) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** `files` is a list of names with their bytes. */
export function pack(files) {
  const ids = new Map();
  const packPicture = (png) => {
    const [bytes, height] = [pixelBytesOf(png), png.readUInt32BE(20)];
    const stride = bytes.length / height;
    const rows = Array.from({ length: height }, (_, y) => bytes.toString('base64', y * stride, (y + 1) * stride));
    return {
      head: png.toString('base64', 0, HEAD),
      rows: rows.map((row) => ids.get(row) ?? ids.set(row, ids.size).size - 1),
    };
  };
  const packed = files.map(([name, bytes]) => [name, name.endsWith('.png') ? packPicture(bytes) : JSON.parse(bytes)]);
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };
  return brotliCompressSync(JSON.stringify({ packed, rows: [...ids.keys()] }), { params });
}

/** Gives the stored pages in their order, and the pictures by name. */
export function unpack(archive) {
  const { packed, rows } = JSON.parse(brotliDecompressSync(archive));
  const bytes = rows.map((row) => Buffer.from(row, 'base64'));
  const pngOf = ({ head, rows: own }) =>
    Buffer.concat([
      Buffer.from(head, 'base64'),
      chunk('IDAT', deflateSync(Buffer.concat(own.map((id) => bytes[id])), { level: 1 })),
      chunk('IEND', Buffer.alloc(0)),
    ]);
  const pages = packed.filter(([name]) => name.endsWith('.json')).map(([, page]) => page);
  const pictures = new Map(
    packed.filter(([name]) => name.endsWith('.png')).map(([name, picture]) => [name, pngOf(picture)]),
  );
  return { pages: pages.sort((a, b) => a.setup.index - b.setup.index), pictures };
}
