import { all, isInView, on, one } from './dom.ts';
import { clearFilter } from './filter.ts';
import { focusOn, unfold } from './links.ts';
import { prefer, preference } from './preferences.ts';
import { switchTheme } from './theme.ts';
import { viewerOf } from './viewers.ts';

const STOPS = '.finding, .failure, .page';

const stops = () => all(STOPS).filter((stop) => !stop.hidden);

/** The one with the focus, unless the reader has scrolled away from it. */
function focused(): HTMLElement | undefined {
  const stop = document.activeElement?.closest<HTMLElement>(STOPS);
  return stop && isInView(stop) ? stop : undefined;
}

const current = () => focused() ?? stops().find(isInView);

function step(by: 1 | -1) {
  const [list, from] = [stops(), focused()];
  const next = from ? list[list.indexOf(from) + by] : (current() ?? list[0]);
  if (!next?.parentElement) return;
  unfold(next.parentElement);
  focusOn(next);
}

const press = (selector: string) => current()?.querySelector<HTMLElement>(selector)?.click();

const viewer = () => viewerOf(focused()) ?? viewerOf(all('.page[open]').find(isInView));

function showKeys() {
  one<HTMLInputElement>('#keys-on').checked = preference('keys') !== 'off';
  one<HTMLDialogElement>('#keys').showModal();
}

const ACTIONS: Record<string, () => void> = {
  j: () => step(1),
  k: () => step(-1),
  o: () => press(':scope.page > summary, .pictured, .where a'),
  c: () => press('.copy button'),
  '/': () => one('#search').focus(),
  1: () => viewer()?.choose('side'),
  2: () => viewer()?.choose('slider'),
  3: () => viewer()?.choose('overlay'),
  n: () => viewer()?.jump(1),
  p: () => viewer()?.jump(-1),
  '+': () => viewer()?.zoom(1),
  '=': () => viewer()?.zoom(1),
  '-': () => viewer()?.zoom(-1),
  0: () => viewer()?.fit(),
  t: switchTheme,
  '?': showKeys,
};

function onKey(event: KeyboardEvent) {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || document.querySelector('dialog[open]'))
    return;
  if (target instanceof HTMLElement && target.matches('.filter input, .filter select')) {
    if (key === 'Escape') clearFilter();
    if (key === 'Escape' || (key === 'Enter' && target.id === 'search')) target.blur();
    return;
  }
  if (target instanceof HTMLElement && target.matches('.decision input')) return;
  const action = key === 'Escape' && !one('#clear').hidden ? clearFilter : ACTIONS[key];
  if (!action || preference('keys') === 'off') return;
  event.preventDefault();
  action();
}

export function startKeys() {
  document.addEventListener('keydown', onKey);
  on('click', '#show-keys', showKeys);
  on('click', '#close-keys', () => one<HTMLDialogElement>('#keys').close());
  on<HTMLInputElement>('change', '#keys-on', ({ checked }) => prefer('keys', checked ? 'on' : 'off'));
}
