import { PNG } from 'pngjs';

/** A change is { file, start, end, text }, which replaces characters, or { file, patch }, which paints on a PNG. */
export function applyChange(change, bytes) {
  if (change.patch) return paint(change.patch, bytes);
  const source = bytes.toString();
  return Buffer.from(source.slice(0, change.start) + change.text + source.slice(change.end));
}

/** The server's `edit` option for one change. */
export function editWith(change) {
  return (path, bytes) => (path === change.file ? applyChange(change, bytes) : bytes);
}

/** Paints a square in the middle, `share` of the image's shorter side wide. */
function paint({ share, colour }, bytes) {
  const image = PNG.sync.read(bytes);
  const side = Math.ceil(Math.min(image.width, image.height) * share);
  const [left, top] = [(image.width - side) >> 1, (image.height - side) >> 1];
  for (let y = top; y < top + side; y++) {
    for (let x = left; x < left + side; x++) image.data.set([...colour, 255], (y * image.width + x) * 4);
  }
  return PNG.sync.write(image);
}
