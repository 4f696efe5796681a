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
  on<HTMLAnchorElement>('click', 'a[href^="#"]', (link) => reach(link.hash));
  addEventListener('hashchange', () => reach(location.hash));
  whenParsed(() => reach(location.hash));
}
