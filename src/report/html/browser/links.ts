// A link within the report reaches its target though that is folded away or filtered out.
import { on, whenParsed } from './dom.ts';
import { clearFilter } from './filter.ts';

export function unfold(target: Element) {
  for (let fold = target.closest('details'); fold; fold = fold.parentElement?.closest('details') ?? null)
    fold.open = true;
}

/** A page takes the focus on its summary, where Enter folds it. */
export function focusOn(stop: HTMLElement) {
  const handle = stop.querySelector<HTMLElement>(':scope.page > summary') ?? stop;
  if (handle.tabIndex < 0) handle.tabIndex = -1;
  handle.focus({ preventScroll: true });
  stop.scrollIntoView();
}

function reach(hash: string) {
  const target = document.getElementById(hash.slice(1));
  if (!target) return;
  if (target.closest('[hidden]')) clearFilter();
  unfold(target);
  // After the browser's own jump, which would take the focus away again.
  requestAnimationFrame(() => focusOn(target.closest<HTMLElement>('.item') ?? target));
}

export function startLinks() {
  let clicked: string | undefined;
  on<HTMLAnchorElement>('click', 'a[href^="#"]', (link) => {
    clicked = link.hash;
    reach(clicked);
  });
  addEventListener('hashchange', () => {
    // To reach it again would take the focus from wherever the reader has moved it since.
    if (location.hash !== clicked) reach(location.hash);
    clicked = undefined;
  });
  whenParsed(() => reach(location.hash));
}
