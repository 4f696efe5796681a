import { force } from '../overrides.ts';
import { isInView } from '../read/page-box.ts';
import type { Root } from '../tree.ts';

/**
 * Where a script has slid two panels to meet within a pixel, Chromium lets an old tile show through the seam.
 * On a layer of their own they are painted at whole pixels.
 */
export function closeSeams(roots: Root[]) {
  if (!isInView()) return;
  for (const element of roots.flatMap((root) => [...root.querySelectorAll('[style*=translate]')])) {
    const { transform, translate, scale } = getComputedStyle(element);
    const isOnlySlid = scale === 'none' && /^(none|matrix\(1, 0, 0, 1,)/.test(transform);
    const isSlid = transform !== 'none' || translate !== 'none';
    if (isSlid && isOnlySlid && element.childElementCount > 1) force(element, { 'will-change': 'transform' });
  }
}
