// Elements that a script has moved are drawn the same whichever way they came, and whichever frames the browser drew.
import { force } from '../overrides.ts';
import { isInView } from '../read/page-box.ts';
import { nextFrame } from '../real-time.ts';
import type { Root } from '../tree.ts';

const drawnAt = new WeakMap<Element, string>();

function hasMoved(element: Element, { transform, translate, scale }: CSSStyleDeclaration): boolean {
  const place = `${transform} ${translate} ${scale}`;
  const isNew = drawnAt.get(element) !== place;
  drawnAt.set(element, place);
  return isNew;
}

/** Where two slid panels meet within a pixel, Chromium lets an old tile show through, unless they are on a layer. */
function hasSeams(element: Element, { transform, translate, scale }: CSSStyleDeclaration): boolean {
  const isOnlySlid = scale === 'none' && /^(none|matrix\(1, 0, 0, 1,)/.test(transform);
  const isSlid = transform !== 'none' || translate !== 'none';
  return isInView() && isSlid && isOnlySlid && element.childElementCount > 1;
}

/**
 * A layer with `will-change` keeps the bitmap that it got at some fraction of a pixel on its way, and is blurred by
 * that much wherever it ends. One frame without the hint has it drawn anew.
 */
export async function redrawLayers(roots: Root[]) {
  const moved = roots.flatMap((root) => [...root.querySelectorAll('[style*=translate], [style*=transform]')]);
  const layers = moved.flatMap((element) => {
    const style = getComputedStyle(element);
    const hint = hasSeams(element, style) ? 'transform' : style.willChange;
    return hint !== 'auto' && hasMoved(element, style) ? [{ element, hint }] : [];
  });
  if (!layers.length) return;
  for (const { element } of layers) force(element, { 'will-change': 'auto' });
  await nextFrame();
  for (const { element, hint } of layers) force(element, { 'will-change': hint });
}
