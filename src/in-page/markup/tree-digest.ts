// Sums up all that a frame's accessibility tree is made from, in a fraction of the time that the tree takes.
import { digest } from '../digest.ts';
import { renderedChildren } from '../tree.ts';
import { isTakenOut } from './left-out.ts';

const SAYS_NOTHING = /^(class|style|data-.*|srcset|sizes|integrity|nonce|loading|decoding|fetchpriority|d)$/;
/** These count by being there. */
const ADDRESS = /^(href|src|action)$/;
const NOT_IN_TREE = /^(head|script|style|template|link|meta|noscript)$/;
const NAMED_BY_CONTENT = 'a, button, label, legend, summary, caption, th, h1, h2, h3, h4, h5, h6, [role]';

/** Nothing if a custom element is defined, as it can give itself a role that no attribute shows. */
export function treeDigest(): string | undefined {
  const parts: unknown[] = [!!document.querySelector(':modal')];
  let isKnown = true;
  function visit(element: Element, inName: boolean) {
    const tag = element.localName;
    if (NOT_IN_TREE.test(tag) || isTakenOut(element) || element.matches('input[type=hidden i]')) return;
    if (tag.includes('-') && customElements.get(tag)) isKnown = false;
    const { display, visibility, contentVisibility } = getComputedStyle(element);
    const attributes = [...element.attributes]
      .filter(({ name }) => !SAYS_NOTHING.test(name))
      .map(({ name, value }) => (ADDRESS.test(name) ? name : `${name}=${value}`))
      .sort();
    const hiding = [display === 'none', visibility !== 'visible', contentVisibility === 'hidden'];
    const isWrapper = /^(div|span)$/.test(tag) && !attributes.length && !hiding.includes(true);
    if (!isWrapper) parts.push('<', tag, attributes, hiding, display === 'contents');
    const names = inName || element.matches(NAMED_BY_CONTENT);
    for (const pseudo of names ? ['::before', '::after'] : []) {
      const { content } = getComputedStyle(element, pseudo);
      if (content !== 'none') parts.push(content);
    }
    for (const child of renderedChildren(element)) {
      if (child instanceof Element) visit(child, names);
      else if (child instanceof Text && child.data.trim()) parts.push(visibility, child.data.trim());
    }
    if (!isWrapper) parts.push('>');
  }
  visit(document.documentElement, false);
  return isKnown ? digest(parts.join('\0')) : undefined;
}
