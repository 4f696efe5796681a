// A page gets its viewer when it is first opened, so a thousand folded pages cost nothing.
import { fromTemplate, on } from './dom.ts';
import { searchText } from './filter.ts';
import { Viewer } from './viewer.ts';

const viewers = new WeakMap<Element, Viewer>();

export const viewerOf = (page?: Element) => (page?.hasAttribute('open') ? viewers.get(page) : undefined);

function equip(page: Element) {
  const shots = page.querySelector<HTMLElement>('.shots');
  if (!shots) return;
  searchText(page);
  viewers.set(page, new Viewer(shots));
}

export function startViewers() {
  const equipOpen = () => document.querySelectorAll('.page[open]').forEach(equip);
  document.addEventListener('DOMContentLoaded', () => {
    equipOpen();
    on('toggle', '.page[open]', equip);
  });
  // The report was taken from its folder, and this picture did not fit inside it.
  on('error', 'img', (image) => image.replaceWith(fromTemplate('picture-elsewhere')));
}
