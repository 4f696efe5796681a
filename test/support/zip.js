import { crc32 } from 'node:zlib';

const little = (bytes, ...values) =>
  Buffer.concat(
    values.map((value) => {
      const field = Buffer.alloc(bytes);
      field.writeUIntLE(value, 0, bytes);
      return field;
    }),
  );

/** A zip archive of one uncompressed, executable file. */
export function zipOf(path, content) {
  const [name, data] = [Buffer.from(path), Buffer.from(content)];
  const described = [
    little(2, 20, 0, 0, 0, 33),
    little(4, crc32(data), data.length, data.length),
    little(2, name.length, 0),
  ];
  const entry = Buffer.concat([little(4, 0x04034b50), ...described, name, data]);
  const attributes = [little(2, 0, 0, 0, 0, 0o100755), little(4, 0)];
  const directory = Buffer.concat([little(4, 0x02014b50), little(2, 0x0314), ...described, ...attributes, name]);
  const end = [little(4, 0x06054b50), little(2, 0, 0, 1, 1), little(4, directory.length, entry.length), little(2, 0)];
  return Buffer.concat([entry, directory, ...end]);
}
