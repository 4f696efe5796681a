// The elements that exploring knows, and how one is found again in another load.
import type { Address } from '../../model/exploring.ts';
import { digest } from '../digest.ts';
import { devTools } from '../stabilisers/dev-tools.ts';
import { ignored } from '../stabilisers/ignored.ts';
import { renderedChildren } from '../tree.ts';

const NEVER_SHOWN = /^(head|script|style|template|link|meta|noscript|title|source|track)$/;

export interface Listed {
  element: Element;
  parent: number;
  label: string;
}

const labels = new Map<string, string>();

function labelOf(element: Element): string {
  const text = `${element.localName} ${element.getAttribute('id')} ${element.getAttribute('class')}`;
  if (!labels.has(text)) labels.set(text, digest(text));
  return labels.get(text) as string;
}

/** Hidden ones too, as a condition may show them. */
export function listElements(): Listed[] {
  const listed: Listed[] = [];
  function add(element: Element, parent: number) {
    if (NEVER_SHOWN.test(element.localName) || ignored.has(element) || devTools.has(element)) return;
    const label = labelOf(element);
    const index = listed.push({ element, parent, label }) - 1;
    for (const child of renderedChildren(element)) if (child instanceof Element) add(child, index);
  }
  add(document.documentElement, -1);
  return listed;
}

export const elementAt = (listed: Listed[], [label, nth]: Address): Element | undefined =>
  listed.filter((each) => each.label === label)[nth]?.element;
