// Turns the document into a copy that was read from another.
import { type CopiedDocument, type CopiedElement, type CopiedTree, htmlOf } from '../../model/page-copy.ts';
import { adopt } from '../overrides.ts';
import type { Root } from '../tree.ts';

function setAttributes(element: Element, { attributes }: CopiedElement) {
  for (const [namespace, name, value] of attributes) {
    try {
      if (namespace) element.setAttributeNS(namespace, name, value);
      else element.setAttribute(name, value);
    } catch {
      // The parser takes names that a script may not set, such as `@click`.
    }
  }
}

/** What an element can be given only once it is in the document. */
function revive(element: HTMLElement, { properties, states, drawing, keyframes }: CopiedElement) {
  Object.assign(element, properties);
  if (states.includes(':modal') && element instanceof HTMLDialogElement) {
    element.removeAttribute('open');
    element.showModal();
  }
  if (states.includes(':popover-open')) element.showPopover();
  for (const frames of keyframes) element.animate(frames, { fill: 'forwards' });
  if (!drawing) return;
  const image = Object.assign(new Image(), { src: drawing });
  image.onload = () => (element as HTMLCanvasElement).getContext('2d')?.drawImage(image, 0, 0);
}

export function rebuild(copy: CopiedDocument, key: string) {
  const built: [HTMLElement, CopiedElement][] = [];

  function build(node: CopiedElement): Element {
    const { namespace, tag, shadow, frame, states } = node;
    if (states.includes(':defined') && !customElements.get(tag))
      customElements.define(tag, class extends HTMLElement {});
    const isHtml = namespace === 'http://www.w3.org/1999/xhtml';
    const element = isHtml ? document.createElement(tag) : document.createElementNS(namespace, tag);
    built.push([element as HTMLElement, node]);
    setAttributes(element, node);
    if (frame) element.setAttribute('srcdoc', htmlOf(frame, key));
    if (shadow) fill(element.attachShadow({ mode: 'open' }), shadow);
    fill(element, node);
    return element;
  }

  function fill(parent: Root | Element, { children, sheets = [] }: CopiedTree) {
    for (const child of children) parent.append(typeof child === 'string' ? child : build(child));
    for (const css of sheets) adopt([parent as Root], css);
  }

  document.documentElement.remove();
  fill(document, copy);
  for (const [element, node] of built) revive(element, node);
  // Scrolling and focus depend on the styles, which are still to come.
  addEventListener('load', () => {
    (document.activeElement as HTMLElement | null)?.blur();
    for (const [element, { properties, states }] of built) {
      Object.assign(element, properties);
      const options = { preventScroll: true, focusVisible: states.includes(':focus-visible') };
      if (states.includes(':focus')) element.focus(options);
    }
  });
}
