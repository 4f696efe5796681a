import { ancestorsOf } from '../tree.ts';
import { domNodes, keyOf } from './node-keys.ts';

function hitAt(element: Element): Element | null {
  const [rect] = element.getClientRects();
  const root = element.getRootNode() as Document | ShadowRoot;
  return rect ? root.elementFromPoint(rect.x + rect.width / 2, rect.y + rect.height / 2) : null;
}

function coverOf(control: Element): Element | undefined {
  const { top, height } = control.getBoundingClientRect();
  // In the middle of the window, no bar that sticks to its edge is in the way.
  scrollTo({ top: scrollY + top + height / 2 - innerHeight / 2, behavior: 'instant' });
  const hit = hitAt(control);
  if (!hit || hit === control || ancestorsOf(hit).includes(control as HTMLElement) || hit.contains(control))
    return undefined;
  // A label, or a link stretched over its card, takes the click on the control's behalf.
  const standIn = hit.closest('label, a');
  const leadsAlike =
    standIn instanceof HTMLLabelElement
      ? standIn.control === control
      : standIn?.getAttribute('href') === control.getAttribute('href');
  return standIn && leadsAlike ? undefined : hit;
}

/** For each control, the node that a click on its middle would hit instead. */
export function readCovers(keys: number[]): (number | null)[] {
  const start = scrollY;
  const covers = keys.map((key) => {
    const control = domNodes[key];
    const cover = control instanceof Element && coverOf(control);
    return cover ? keyOf(cover) : null;
  });
  scrollTo({ top: start, behavior: 'instant' });
  return covers;
}
