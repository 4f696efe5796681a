// Shows another file in the place of one of an element's images.
import type { Edit } from '../model/edit.ts';
import { force } from './overrides.ts';
import { replacedImages } from './read/describe.ts';
import { layersOf } from './read/images.ts';

export function replaceImage(element: Element, { slot, file, digest, density }: Edit & { kind: 'image' }) {
  const image = density === 1 ? `url("${file}")` : `image-set(url("${file}") ${density}x)`;
  if (slot === 'poster') element.setAttribute('poster', file);
  else if (slot === 'content') {
    // Unlike a new `src`, this wakes none of the page's handlers.
    force(element, { content: image });
    replacedImages.set(element, `data:,${digest}`);
  } else {
    const layers = layersOf(getComputedStyle(element).backgroundImage).with(slot, image);
    force(element, { transition: 'none', 'background-image': layers.join() });
  }
}
