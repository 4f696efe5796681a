import { PNG } from 'pngjs';

/** The pixels in which two PNGs differ at all, as they lie: their count, and a function that draws them in red. */
export function difference(...files) {
  const [a, b] = files.map((file) => PNG.sync.read(file));
  const marked = new PNG({ width: Math.max(a.width, b.width), height: Math.max(a.height, b.height) });
  const at = ({ width, height, data }, x, y) => (x < width && y < height ? data.readUInt32BE((y * width + x) * 4) : -1);
  let count = 0;
  for (let y = 0; y < marked.height; y++) {
    for (let x = 0; x < marked.width; x++) {
      const differs = at(a, x, y) !== at(b, x, y);
      if (differs) count++;
      marked.data.writeUInt32BE(differs ? 0xff0000ff : 0xffffffff, (y * marked.width + x) * 4);
    }
  }
  return { count, draw: () => PNG.sync.write(marked) };
}
