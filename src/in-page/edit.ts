// Takes noise out of the open page, so that the browser lays out and paints what is left.
import type { Edit } from '../model/edit.ts';
import type { Size } from '../model/geometry.ts';
import { catchUp } from './film.ts';
import { force, forceOnPseudo } from './overrides.ts';
import { blanked } from './read/describe.ts';
import { shapesIn } from './read/drawings.ts';
import { domNodes, partsOfNodes } from './read/node-keys.ts';
import { replaceImage } from './replace-image.ts';
import { rewrite } from './rewrite.ts';
import { setLengths } from './set-lengths.ts';
import { hide } from './stabilisers/ignored.ts';

function reorder(children: Node[]) {
  const places = children.toSorted((a, b) =>
    a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1,
  );
  const markers = places.map((child) => child.parentNode?.insertBefore(new Comment(), child));
  for (const [i, child] of children.entries()) markers[i]?.replaceWith(child);
}

/** A veil shows where the content was, so that its size and shape are still compared. */
const WITHOUT_CONTENT = {
  transition: 'none',
  'object-position': '100000px 100000px',
  overflow: 'clip',
  'background-image': 'linear-gradient(#8888, #8888)',
};

function blank(element: Element, size?: Size) {
  blanked.add(element);
  const isBroken = element instanceof HTMLImageElement && element.naturalWidth === 0;
  if (element.matches('img, canvas, video') && !isBroken) force(element, WITHOUT_CONTENT);
  else hide(element);
  if (!size) return;
  // It takes the place of the file's own size, and leaves the page's rules their say.
  const { aspectRatio, display } = getComputedStyle(element);
  force(element, {
    contain: 'size',
    'contain-intrinsic-size': `${size.width}px ${size.height}px`,
    'aspect-ratio': aspectRatio.startsWith('auto') ? `${size.width} / ${size.height}` : aspectRatio,
    display: display === 'inline' ? 'inline-block' : display,
  });
}

function setAttributes(element: Element | undefined, attributes: Record<string, string | null>) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) element?.removeAttribute(name);
    else element?.setAttribute(name, value);
  }
}

export async function edit(edits: Edit[]) {
  const shapes = new Map<Element, Element[]>();
  const shapeOf = (drawing: Element, index: number) =>
    (shapes.get(drawing) ?? shapes.set(drawing, shapesIn(drawing)).get(drawing))?.[index];
  // From the end, so that one edit of a text does not move the next.
  const start = (each: Edit) => (each.kind === 'text' ? each.from : 0);
  for (const each of edits.toSorted((a, b) => start(b) - start(a))) {
    const node = domNodes[each.node];
    if (node && each.kind === 'text') rewrite(node, partsOfNodes[each.node] ?? '', each);
    if (each.kind === 'catch-up') await catchUp(each);
    if (!(node instanceof Element)) continue;
    if (each.kind === 'style' && each.pseudo) forceOnPseudo(node, each.pseudo, { transition: 'none', ...each.values });
    else if (each.kind === 'style') force(node, { transition: 'none', ...each.values });
    if (each.kind === 'shape') setAttributes(shapeOf(node, each.shape), each.attributes);
    if (each.kind === 'blank') blank(node, each.size);
    if (each.kind === 'image') replaceImage(node, each);
    if (each.kind === 'lengths') setLengths(node, each.lengths);
    if (each.kind === 'drop') force(node, { display: 'none' });
    if (each.kind === 'order') reorder(each.children.flatMap((child) => domNodes[child] ?? []));
  }
}
