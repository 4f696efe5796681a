import type { PageNode } from '../../model/snapshot.ts';

/** Facts as they were before we changed the page. */
export const factOverrides = new WeakMap<Element, PageNode['facts']>();

function absolute(element: Element, attribute: string): string {
  const value = element.getAttribute(attribute) ?? '';
  return URL.canParse(value, element.baseURI) ? new URL(value, element.baseURI).href : value;
}

function ownFacts(element: Element): PageNode['facts'] {
  if (element === document.documentElement) return window === top ? { title: document.title.trim() } : undefined;
  if (element instanceof HTMLAnchorElement && element.hasAttribute('href')) return { link: absolute(element, 'href') };
  if (element instanceof HTMLDetailsElement) return { details: element.open ? 'open' : 'closed' };
  // Read as attributes, since a field named "action" or "method" hides the form's property.
  const method = (name: string) => element.getAttribute(name)?.toUpperCase() || 'GET';
  if (element instanceof HTMLFormElement) return { form: `${method('method')} ${absolute(element, 'action')}` };
  if (element.hasAttribute('formaction')) return { form: `${method('formmethod')} ${absolute(element, 'formaction')}` };
  return undefined;
}

export const factsOf = (element: Element) => factOverrides.get(element) ?? ownFacts(element);
