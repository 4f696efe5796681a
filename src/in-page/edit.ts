// Takes noise out of the open page, so that the browser lays out and paints what is left.
import type { Edit } from '../model/edit.ts';
import type { Size } from '../model/geometry.ts';
import { adopt, force } from './overrides.ts';
import { blanked } from './read/describe.ts';
import { shapesIn } from './read/drawings.ts';
import { domNodes } from './read/node-keys.ts';
import { hide } from './stabilisers/ignored.ts';
import type { Root } from './tree.ts';

type EditOf<Kind> = Edit & { kind: Kind };

function splice(text: string, { from, to, text: replacement }: EditOf<'text'>): string {
  const places = [...text.matchAll(/[^\s\u00ad\u200b\u2060]/g)].map(({ index }) => index);
  const start = places[from] ?? text.length;
  return text.slice(0, start) + replacement + text.slice(to > from ? (places[to - 1] ?? text.length) + 1 : start);
}

function rewrite(node: Node, change: EditOf<'text'>) {
  if (node instanceof Text) node.data = splice(node.data, change);
  else if (node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement) {
    const shown = node.value ? 'value' : 'placeholder';
    node[shown] = splice(node[shown], change);
  }
}

function reorder(children: Node[]) {
  const places = children.toSorted((a, b) =>
    a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1,
  );
  const markers = places.map((child) => child.parentNode?.insertBefore(new Comment(), child));
  for (const [i, child] of children.entries()) markers[i]?.replaceWith(child);
}

function restyle(element: Element, { node, pseudo, values }: EditOf<'style'>) {
  const still = { transition: 'none', ...values };
  if (!pseudo) return force(element, still);
  element.setAttribute('data-pageparity', `${node}`);
  const declarations = Object.entries(still).map(([name, value]) => `${name}: ${value} !important`);
  // What is important in a layer beats what is important outside one.
  adopt(
    [element.getRootNode() as Root],
    `@layer { [data-pageparity="${node}"]${pseudo} { ${declarations.join(';')} } }`,
  );
}

function blank(element: Element, size?: Size) {
  blanked.add(element);
  if (element.matches('img, canvas, video') && (element as HTMLImageElement).naturalWidth !== 0)
    force(element, { transition: 'none', 'object-position': '100000px 100000px', overflow: 'clip' });
  else hide(element);
  if (!size) return;
  const sizes = Object.entries(size).flatMap(([axis, px]) =>
    [axis, `min-${axis}`, `max-${axis}`].map((name) => [name, `${px}px`]),
  );
  force(element, { ...Object.fromEntries(sizes), 'box-sizing': 'border-box' });
}

function setAttributes(element: Element | undefined, attributes: Record<string, string | null>) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) element?.removeAttribute(name);
    else element?.setAttribute(name, value);
  }
}

export function edit(edits: Edit[]) {
  const shapes = new Map<Element, Element[]>();
  const shapeOf = (drawing: Element, index: number) =>
    (shapes.get(drawing) ?? shapes.set(drawing, shapesIn(drawing)).get(drawing))?.[index];
  // From the end, so that one edit of a text does not move the next.
  const start = (each: Edit) => (each.kind === 'text' ? each.from : 0);
  for (const each of edits.toSorted((a, b) => start(b) - start(a))) {
    const node = domNodes[each.node];
    if (node && each.kind === 'text') rewrite(node, each);
    if (!(node instanceof Element)) continue;
    if (each.kind === 'style') restyle(node, each);
    if (each.kind === 'shape') setAttributes(shapeOf(node, each.shape), each.attributes);
    if (each.kind === 'blank') blank(node, each.size);
    if (each.kind === 'drop') force(node, { display: 'none' });
    if (each.kind === 'order') reorder(each.children.flatMap((child) => domNodes[child] ?? []));
  }
}
