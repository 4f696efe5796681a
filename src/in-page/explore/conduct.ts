// Reads what an element does that no still picture shows.
import { BEHAVIOUR_PROPERTIES, type Conduct } from '../../model/exploring.ts';
import { domNodes } from '../read/node-keys.ts';
import { ancestorsOf } from '../tree.ts';

const CONTROL = 'a[href], button, input, select, textarea, summary, label, [role=button], [role=link], [onclick]';
const NAMES = Object.values(BEHAVIOUR_PROPERTIES).flat();

export function ownText(element: Element): string {
  let text = '';
  for (let node = element.firstChild; node; node = node.nextSibling)
    text += node instanceof Text ? `${node.data} ` : ' ';
  return text.replace(/\s+/g, ' ').trim();
}

/** With its image's address left out, which a build renames. */
export const cursorOf = ({ cursor }: CSSStyleDeclaration) => cursor.replace(/url\([^)]*\)/g, 'url()');

export function isLocked(element: Element, style: CSSStyleDeclaration): boolean {
  if (!element.matches(CONTROL)) return false;
  const passesClicksOn = (each: Element) => getComputedStyle(each).pointerEvents === 'none';
  return (
    element.matches(':disabled, [inert], [inert] *') ||
    (style.pointerEvents === 'none' && [...element.querySelectorAll('*')].every(passesClicksOn))
  );
}

function containerWidthOf(ancestors: Element[]): number | undefined {
  const container = ancestors.find((each) => /size/.test(getComputedStyle(each).containerType));
  if (!container) return undefined;
  const { paddingLeft, paddingRight } = getComputedStyle(container);
  return container.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
}

function conductOf(element: Element): Conduct {
  const valuesOf = (pseudo: string) => {
    const style = getComputedStyle(element, pseudo || undefined);
    const exists = !pseudo || !/^(none|normal)$/.test(style.content);
    return exists ? [[pseudo, Object.fromEntries(NAMES.map((name) => [name, style.getPropertyValue(name)]))]] : [];
  };
  const style = getComputedStyle(element);
  const ancestors = ancestorsOf(element);
  const { top } = element.getBoundingClientRect();
  return {
    styles: Object.fromEntries(['', '::before', '::after'].flatMap(valuesOf)),
    cursor: cursorOf(style).replace(/^auto$/, element.textContent?.trim() ? 'text' : 'default'),
    locked: isLocked(element, style),
    top: { inWindow: top, inPage: ancestors.reduce((sum, { scrollTop }) => sum + scrollTop, top) },
    containerWidth: containerWidthOf(ancestors),
    source: element instanceof HTMLImageElement ? element.currentSrc.replace(/^\w+:\/\/[^/]*|\?.*/g, '') : undefined,
  };
}

export const readConduct = (keys: number[]) =>
  keys.map((key) => domNodes[key]).map((element) => (element instanceof Element ? conductOf(element) : null));
