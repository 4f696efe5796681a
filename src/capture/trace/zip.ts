// As much of the zip format as a trace needs: stored and deflated files, under 4 GB.
import { gzipSync, inflateRawSync } from 'node:zlib';

const SIGNATURE = { file: 0x04034b50, entry: 0x02014b50, end: 0x06054b50 };
const DEFLATED = 8;

function little(bytes: number, ...values: number[]): Buffer {
  const fields = Buffer.alloc(bytes * values.length);
  for (const [index, value] of values.entries()) fields.writeUIntLE(value, index * bytes, bytes);
  return fields;
}

export function unzip(archive: Buffer): Map<string, Buffer> {
  const [short, long] = [(at: number) => archive.readUInt16LE(at), (at: number) => archive.readUInt32LE(at)];
  const files = new Map<string, Buffer>();
  let entry = long(archive.lastIndexOf(little(4, SIGNATURE.end)) + 16);
  while (long(entry) === SIGNATURE.entry) {
    const header = long(entry + 42);
    const start = header + 30 + short(header + 26) + short(header + 28);
    const data = archive.subarray(start, start + long(entry + 20));
    const name = archive.toString('utf8', entry + 46, entry + 46 + short(entry + 28));
    files.set(name, short(entry + 10) === DEFLATED ? inflateRawSync(data) : data);
    entry += 46 + short(entry + 28) + short(entry + 30) + short(entry + 32);
  }
  return files;
}

export function zip(files: Map<string, Buffer>): Buffer {
  const [contents, entries]: [Buffer[], Buffer[]] = [[], []];
  let offset = 0;
  for (const [path, content] of files) {
    // Between its header and its trailer gzip has the deflated data, and the trailer starts with the checksum.
    const gzip = gzipSync(content);
    const [name, data] = [Buffer.from(path), gzip.subarray(10, -8)];
    const described = [
      // Version 2.0, names in UTF-8, and the first day that the format knows.
      little(2, 20, 0x800, DEFLATED, 0, 33),
      gzip.subarray(-8, -4),
      little(4, data.length, content.length),
      little(2, name.length, 0),
    ];
    const file = Buffer.concat([little(4, SIGNATURE.file), ...described, name, data]);
    contents.push(file);
    entries.push(
      little(4, SIGNATURE.entry),
      little(2, 20),
      ...described,
      little(2, 0, 0, 0),
      little(4, 0, offset),
      name,
    );
    offset += file.length;
  }
  const directory = Buffer.concat(entries);
  const end = [little(2, 0, 0, files.size, files.size), little(4, directory.length, offset), little(2, 0)];
  return Buffer.concat([...contents, directory, little(4, SIGNATURE.end), ...end]);
}
