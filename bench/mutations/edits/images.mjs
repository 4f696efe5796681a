import { posix } from 'node:path';
import { shiftColour } from './values.mjs';

function repaint({ file }, { read }, random) {
  if (file.endsWith('.png')) {
    const patch = { share: random.pick([0.1, 0.5]), colour: [random.below(256), 0, random.below(256)] };
    return { change: { file, patch }, description: `a square ${patch.share * 100}% wide painted on` };
  }
  const fill =
    file.endsWith('.svg') &&
    random.pick([
      ...read(file)
        .toString()
        .matchAll(/#[\da-f]{6}\b/gi),
    ]);
  if (!fill) return undefined;
  const text = shiftColour(fill[0], random.pick([10, 70]));
  return { change: { file, start: fill.index, end: fill.index + 7, text }, description: `${fill[0]} → ${text} in` };
}

function repoint({ start, end, value }, { page, images }, random) {
  const src = random.pick([...new Set(images.map((other) => other.value)), 'missing.png'].filter((to) => to !== value));
  return { change: { file: page, start, end, text: `src="${src}"` }, description: `${src} in place of` };
}

export function image(material, random) {
  const target = random.pick(material.images);
  const edit = target && random.pick([repaint, repaint, repoint])(target, material, random);
  if (!edit) return undefined;
  return { ...edit, description: `${edit.description} ${target.value}`, cause: { image: posix.basename(target.file) } };
}
