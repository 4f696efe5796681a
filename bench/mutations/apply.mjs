import { PNG } from 'pngjs';
import { minified } from './minifiers.mjs';

/** A change is { file, start, end, text }, which replaces characters, or { file, patch }, which paints on a PNG. */
export function applyChange(change, bytes) {
  if (change.patch) return paint(change.patch, bytes);
  const source = bytes.toString();
  return Buffer.from(source.slice(0, change.start) + change.text + source.slice(change.end));
}

/** The server's `edit` option for one change, or for { minifier }, which rewrites every stylesheet. */
export function editWith(change) {
  if (change.minifier) return (path, bytes) => (path.endsWith('.css') ? minified(change.minifier, bytes) : bytes);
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
