// Puts one `scope` element at the page's edge, with the size and the backdrop that it had in its place.
import { force } from '../overrides.ts';

/** Room for shadows and outlines. */
export const GAP_PX = 16;

const CLEAR = 'rgba(0, 0, 0, 0)';
const WHITE = 'rgb(255, 255, 255)';
/** Stands for a picture: both light and dark text show on it. */
const GREY = 'rgb(128, 128, 128)';
/** Their values may follow from the parent's box. */
const HELD = ['padding-top', 'padding-right', 'padding-bottom', 'padding-left'];

const isOpaque = (colour: string) => !/^rgba|\//.test(colour);

function backdropOf(ancestors: Element[]): string {
  for (const ancestor of ancestors) {
    const { backgroundColor, backgroundImage } = getComputedStyle(ancestor);
    if (isOpaque(backgroundColor)) return backgroundColor;
    if (backgroundImage !== 'none') return GREY;
  }
  return /dark/.test(getComputedStyle(document.documentElement).colorScheme) ? 'Canvas' : WHITE;
}

/** Light text on its parent's dark background would vanish on a white page. */
function backgroundFor({ backgroundColor: own, backgroundImage }: CSSStyleDeclaration, ancestors: Element[]) {
  const backdrop = isOpaque(own) ? WHITE : backdropOf(ancestors);
  if (backdrop === WHITE) return {};
  const tint = own !== CLEAR && backgroundImage === 'none' && { 'background-image': `linear-gradient(${own}, ${own})` };
  return { 'background-color': backdrop, ...tint } as Record<string, string>;
}

function blockDisplay({ display, float }: CSSStyleDeclaration, isPositioned: boolean, parent?: Element): string {
  const isItem = !!parent && /flex|grid/.test(getComputedStyle(parent).display);
  const holdsMargins = isItem || isPositioned || float !== 'none';
  if (display === 'inline-block' || (display === 'block' && holdsMargins)) return 'flow-root';
  return display === 'inline' ? 'block' : display.replace('inline-', '');
}

/** Measures now. The returned function is for when the element's surroundings are gone. `ancestors` go outwards. */
export function holdBox(element: Element, ancestors: Element[]): () => void {
  const style = getComputedStyle(element);
  const { width, height } = style;
  const held = HELD.map((name) => [name, style.getPropertyValue(name)] as const);
  const isPositioned = /absolute|fixed/.test(style.position);
  // An automatic height may have been stretched by a neighbour, which is no part of the scope.
  const hasOwnHeight = isPositioned || String(element.computedStyleMap?.().get('height')) !== 'auto';
  // Unless it is what gives a picture or a bar its height.
  const textless = [element, ...element.querySelectorAll('*')].filter((each) => !each.textContent?.trim());
  const heights = textless.map((each) => each.clientHeight);
  const room = Math.floor((document.documentElement.clientWidth - element.getBoundingClientRect().width) / 2);
  const placing = {
    transition: 'none',
    display: blockDisplay(style, isPositioned, ancestors[0]),
    position: 'relative',
    inset: 'auto',
    float: 'none',
    'margin-block': `${GAP_PX}px 0`,
    'margin-inline': `${width === 'auto' ? GAP_PX : Math.max(0, Math.min(GAP_PX, room))}px 0`,
    ...(isPositioned && { transform: 'none', translate: 'none' }),
    ...backgroundFor(style, ancestors),
  };
  const hold = (axis: 'width' | 'height', size: string) =>
    force(element, { [axis]: size, [`min-${axis}`]: '0', [`max-${axis}`]: 'none' });

  // Only what would change is forced, so that the page's own rules can still be named as causes.
  return () => {
    force(element, placing);
    for (const [name, value] of held) if (style.getPropertyValue(name) !== value) force(element, { [name]: value });
    if (style.width !== width) hold('width', width === 'auto' ? 'fit-content' : width);
    const hasCollapsed =
      textless.some((each, i) => each.clientHeight < (heights[i] ?? 0) - 1) ||
      !element.clientHeight ||
      element.scrollHeight > element.clientHeight + GAP_PX;
    if (style.height !== height && (hasOwnHeight || hasCollapsed)) hold('height', height);
  };
}
