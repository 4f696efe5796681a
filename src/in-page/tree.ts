// The document together with its shadow trees, closed ones too.
import { afterCall } from './hooks.ts';

const attached = new WeakMap<Element, ShadowRoot>();

export function rememberShadowRoots(onAttach: (root: ShadowRoot) => void) {
  afterCall(Element.prototype, 'attachShadow', ({ self, result }) => {
    attached.set(self, result);
    onAttach(result);
  });
}

export const shadowOf = (element: Element) => element.shadowRoot ?? attached.get(element);

export type Root = Document | ShadowRoot;

export function allRoots(): Root[] {
  const roots: Root[] = [document];
  for (const root of roots) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT);
    while (walker.nextNode()) {
      const shadow = shadowOf(walker.currentNode as Element);
      if (shadow) roots.push(shadow);
    }
  }
  return roots;
}

export const queryAll = <T extends Element = HTMLElement>(selector: string, roots = allRoots()): T[] =>
  roots.flatMap((root) => [...root.querySelectorAll<T>(selector)]);

/** The children as they are laid out: a host shows its shadow tree, a slot what is assigned to it. */
export function renderedChildren(element: Element): Node[] {
  const children = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  if (children.length) return children;
  // Several times quicker than going through `childNodes`.
  for (let child = (shadowOf(element) ?? element).firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

export const parentOf = (element: Element): HTMLElement | null =>
  element.parentElement ?? (((element.parentNode as ShadowRoot | null)?.host as HTMLElement) || null);

export function ancestorsOf(element: Element): HTMLElement[] {
  const ancestors: HTMLElement[] = [];
  for (let up = parentOf(element); up; up = parentOf(up)) ancestors.push(up);
  return ancestors;
}
