// Takes noise out of the open page, so that the browser lays out and paints what is left.
import type { Adjustment } from '../model/adjustment.ts';
import { force } from './overrides.ts';
import { factOverrides } from './read/facts.ts';
import { domNodes } from './read/snapshot.ts';
import { hide } from './stabilisers/ignored.ts';

function splice(text: string, { from, to, text: replacement }: Adjustment & { kind: 'text' }): string {
  const places = [...text.matchAll(/[^\s\u00ad\u200b\u2060]/g)].map(({ index }) => index);
  const start = places[from] ?? text.length;
  return text.slice(0, start) + replacement + text.slice(to > from ? (places[to - 1] ?? text.length) + 1 : start);
}

function rewrite(node: Node, adjustment: Adjustment & { kind: 'text' }) {
  if (node instanceof Text) node.data = splice(node.data, adjustment);
  else if (node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement) {
    const shown = node.value ? 'value' : 'placeholder';
    node[shown] = splice(node[shown], adjustment);
  }
}

function reorder(children: Node[]) {
  const places = children.toSorted((a, b) =>
    a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1,
  );
  const markers = places.map((child) => child.parentNode?.insertBefore(new Comment(), child));
  for (const [i, child] of children.entries()) markers[i]?.replaceWith(child);
}

function adjustElement(element: Element, adjustment: Adjustment) {
  if (adjustment.kind === 'fact') factOverrides.set(element, { [adjustment.name]: adjustment.value });
  if (adjustment.kind === 'style') force(element, { transition: 'none', ...adjustment.values });
  if (adjustment.kind === 'drop') force(element, { display: 'none' });
  if (adjustment.kind === 'order') reorder(adjustment.children.flatMap((child) => domNodes[child] ?? []));
  if (adjustment.kind !== 'hide') return;
  hide(element);
  const isInline = getComputedStyle(element).display === 'inline';
  const sizes = Object.entries(adjustment.size).flatMap(([axis, px]) =>
    [axis, `min-${axis}`, `max-${axis}`].map((name) => [name, `${px}px`]),
  );
  force(element, { ...Object.fromEntries(sizes), 'box-sizing': 'border-box', overflow: 'hidden' });
  if (isInline) force(element, { display: 'inline-block' });
}

export function adjust(adjustments: Adjustment[]) {
  // From the end, so that one edit of a text does not move the next.
  const start = (adjustment: Adjustment) => (adjustment.kind === 'text' ? adjustment.from : 0);
  for (const adjustment of adjustments.toSorted((a, b) => start(b) - start(a))) {
    const node = domNodes[adjustment.node];
    if (node && adjustment.kind === 'text') rewrite(node, adjustment);
    else if (node instanceof Element) adjustElement(node, adjustment);
  }
}
