// The name that a screen reader gives a link or a button: the common sources, in the order of the accname standard.
import { type Root, renderedChildren } from '../tree.ts';

const UNLABELLED: Record<string, string> = { button: '', submit: 'Submit', reset: 'Reset' };

function labelOf(element: Element): string {
  const root = element.getRootNode() as Root;
  const ids = element.getAttribute('aria-labelledby')?.split(/\s+/) ?? [];
  const labels = ids.map((id) => root.getElementById(id)).map((label) => (label ? ownName(label) : ''));
  return labels.join(' ').trim();
}

function contentOf(node: Node): string {
  if (!(node instanceof Element)) return node instanceof Text ? node.data : '';
  if (node.localName === 'title') return node.textContent ?? '';
  const { display, visibility } = getComputedStyle(node);
  if (display === 'none' || visibility !== 'visible' || node.matches('[aria-hidden=true], desc, style, rt')) return '';
  return display === 'inline' && !node.matches('img, svg') ? ownName(node) : ` ${ownName(node)} `;
}

function nativeName(element: Element): string {
  if (element.matches('img, input[type=image i]')) return element.getAttribute('alt') ?? '';
  if (element instanceof HTMLInputElement) {
    const unlabelled = UNLABELLED[element.type];
    return unlabelled === undefined ? '' : element.value || unlabelled;
  }
  return renderedChildren(element).map(contentOf).join('');
}

const ownName = (element: Element): string =>
  [element.getAttribute('aria-label'), nativeName(element), element.getAttribute('title')].find((name) =>
    name?.trim(),
  ) ?? '';

export const accessibleName = (element: Element) => (labelOf(element) || ownName(element)).replace(/\s+/g, ' ').trim();
