import { PNG } from 'pngjs';

/** A pixel is faint if no channel differs by more than this, out of 255. */
export const FAINT = 2;

const COLOURS = { same: 0xffffffff, faint: 0xffd54fff, clear: 0xff0000ff };

function gapAt(a, b, x, y) {
  if (x >= a.width || x >= b.width || y >= a.height || y >= b.height) return 255;
  const [i, j] = [(y * a.width + x) * 4, (y * b.width + x) * 4];
  let gap = 0;
  for (let channel = 0; channel < 3; channel++)
    gap = Math.max(gap, Math.abs(a.data[i + channel] - b.data[j + channel]));
  return gap;
}

/** Compares two PNGs as they lie: the `count` of differing pixels, how many are `clear`, and a way to draw them. */
export function difference(...files) {
  const [a, b] = files.map((file) => PNG.sync.read(file));
  const marked = new PNG({ width: Math.max(a.width, b.width), height: Math.max(a.height, b.height) });
  const tally = { same: 0, faint: 0, clear: 0 };
  for (let y = 0; y < marked.height; y++) {
    for (let x = 0; x < marked.width; x++) {
      const gap = gapAt(a, b, x, y);
      const kind = gap > FAINT ? 'clear' : gap ? 'faint' : 'same';
      tally[kind]++;
      marked.data.writeUInt32BE(COLOURS[kind], (y * marked.width + x) * 4);
    }
  }
  return { count: tally.faint + tally.clear, clear: tally.clear, draw: () => PNG.sync.write(marked) };
}
