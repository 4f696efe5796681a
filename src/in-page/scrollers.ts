// Panes that scroll by themselves and so keep content out of a full-page picture.
import { force } from './overrides.ts';
import { ancestorsOf, queryAll } from './tree.ts';

const SCROLLS = /auto|scroll/;
/** Less than this is rounding, or a glyph that pokes out. */
const SLACK_PX = 4;

/** The body's overflow belongs to the viewport unless the root has one of its own. */
export const lendsOverflowToViewport = (element: Element) =>
  element === document.documentElement ||
  (element === document.body && getComputedStyle(document.documentElement).overflow === 'visible');

function hiddenExtent(element: Element) {
  const { overflowX, overflowY } = getComputedStyle(element);
  const beyond = (overflow: string, extra: () => number) =>
    SCROLLS.test(overflow) && extra() > SLACK_PX ? extra() : 0;
  return {
    x: beyond(overflowX, () => element.scrollWidth - element.clientWidth),
    y: beyond(overflowY, () => element.scrollHeight - element.clientHeight),
  };
}

export function innerScrollers(among = queryAll('*')): HTMLElement[] {
  return among.filter((element) => {
    if (!SCROLLS.test(getComputedStyle(element).overflow)) return false;
    const { x, y } = hiddenExtent(element);
    if (!x && !y) return false;
    const seen = element.clientHeight > 0 && element.checkVisibility({ visibilityProperty: true });
    return seen && !lendsOverflowToViewport(element) && !element.matches('select');
  });
}

/** The pane that an application scrolls instead of the document. */
export function mainScroller(): HTMLElement | undefined {
  if (document.documentElement.scrollHeight > innerHeight * 1.25) return undefined;
  const share = (element: Element) => (element.clientWidth * element.clientHeight) / (innerWidth * innerHeight);
  return innerScrollers()
    .filter((pane) => hiddenExtent(pane).y && share(pane) >= 0.35)
    .sort((a, b) => share(b) - share(a))[0];
}

const minimum = (element: HTMLElement, axis: 'width' | 'height', outer: number) => {
  const style = getComputedStyle(element);
  const edges = (axis === 'width' ? element.offsetWidth : element.offsetHeight) - Number.parseFloat(style[axis]);
  return { [`min-${axis}`]: `${outer - (style.boxSizing === 'border-box' ? 0 : edges || 0)}px` };
};

/** Grows a pane by what it hides, and with it every ancestor that would cut it off. */
export function unroll(pane: HTMLElement, { x, y } = hiddenExtent(pane)) {
  const chain = [pane, ...ancestorsOf(pane)].map((element) => ({ element, height: element.offsetHeight }));
  const contents = [...pane.children].filter((child) => child instanceof HTMLElement);
  const heights = contents.map((child) => getComputedStyle(child).height);
  if (x) force(pane, { transition: 'none', ...minimum(pane, 'width', pane.offsetWidth + x) });
  for (const { element, height } of chain) {
    const style = getComputedStyle(element);
    if (style.position === 'fixed') force(element, { position: 'absolute' });
    if (element !== pane && style.overflow !== 'visible') force(element, { overflow: 'visible' });
    if (y && element.offsetHeight < height + y - 1) {
      force(element, { transition: 'none', ...minimum(element, 'height', height + y) });
    }
  }
  // Sections as tall as their pane would grow with it, and push each other out again.
  if (x || !hiddenExtent(pane).y) return;
  for (const [i, child] of contents.entries()) {
    const height = heights[i] ?? 'auto';
    force(child, { transition: 'none', height, 'min-height': height, 'max-height': height });
  }
}
