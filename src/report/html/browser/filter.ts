// Narrows the report to the `.item`s that match. A `.group` shows while one of its items does.
import { all, on, one, whenParsed } from './dom.ts';

const texts = new WeakMap<Element, string>();
const unfolded = new Set<HTMLDetailsElement>();

/** Full-width and half-width forms find each other. */
const comparable = (text: string) => text.normalize('NFKC').toLowerCase();

/** 3980 and 3,980 find each other. */
const ungrouped = (text: string) => text.replace(/(?<=\d)[,.'’ ](?=\d{3})/g, '');

const addressesIn = (root: ParentNode) =>
  all<HTMLAnchorElement>('a[target=_blank]', root).map(({ href }) => href.toLowerCase());

/** Remembered, and asked for before a viewer adds the words of its controls. */
export function searchText(item: Element): string {
  const known = texts.get(item);
  if (known) return known;
  const cause = item.closest('.failure')?.querySelector('h3')?.textContent ?? '';
  const words = comparable(`${cause} ${item.textContent}`);
  const text = [...new Set([words, ungrouped(words)])].join('\n');
  texts.set(item, text);
  return text;
}

/** A page's whole URL finds that page, and not those below it. */
function matcherFor(typed: string): (item: Element) => boolean {
  const forms = [comparable(typed), ungrouped(comparable(typed))];
  const isInText = (item: Element) => forms.some((form) => searchText(item).includes(form));
  if (!/^https?:\/\//i.test(typed) || !URL.canParse(typed)) return isInText;
  const address = new URL(typed).href.toLowerCase();
  if (addressesIn(one('main')).includes(address)) return (item) => addressesIn(item).includes(address);
  return (item) => isInText(item) || addressesIn(item).some((each) => each.startsWith(address));
}

const field = (id: string) => document.querySelector<HTMLInputElement>(`#${id}`);

function apply() {
  const terms = (field('search')?.value.match(/\S+/g) ?? []).map(matcherFor);
  const [status, kind] = [field('status')?.value, field('kind')?.value];
  const isNarrowed = Boolean(terms.length || status || kind);
  for (const item of all('main .item')) {
    item.hidden = !(
      (!status || item.dataset.is === status) &&
      (!kind || item.dataset.kinds?.split(' ').includes(kind)) &&
      terms.every((matches) => matches(item))
    );
  }
  showGroups(isNarrowed);
  showCounts(isNarrowed);
}

const shownIn = (root: ParentNode) => root.querySelectorAll('.item:not([hidden])').length;

function showGroups(isNarrowed: boolean) {
  for (const group of all('main > section, main .group')) {
    group.hidden = isNarrowed && !shownIn(group);
    if (isNarrowed && !group.hidden && group instanceof HTMLDetailsElement && !group.open) {
      group.open = true;
      unfolded.add(group);
    }
  }
  one('main').classList.toggle('narrowed', isNarrowed);
  if (isNarrowed) return;
  for (const fold of unfolded) fold.open = false;
  unfolded.clear();
}

function showCounts(isNarrowed: boolean) {
  const figure = (count: number) => count.toLocaleString('en-US');
  for (const section of all('main > section')) {
    const link = one(`nav a[href="#${section.id}"]`);
    link.hidden = section.hidden;
    for (const count of [one('.count', link), one('h2 .count', section)])
      count.dataset.shown = isNarrowed ? `${figure(shownIn(section))} / ` : '';
  }
  const [matches, total] = [one('#matches'), shownIn(one('main'))];
  const sentence = total ? matches.dataset.some?.replace('#', figure(total)) : matches.dataset.none;
  matches.textContent = isNarrowed ? (sentence ?? '') : '';
  one('#clear').hidden = !isNarrowed;
}

export function clearFilter() {
  for (const each of all<HTMLInputElement>('.filter input, .filter select')) each.value = '';
  apply();
}

export function startFilter() {
  on('input', '.filter', () => {
    apply();
    const main = one('main');
    if (main.getBoundingClientRect().top < 0) main.scrollIntoView();
  });
  on('click', '#clear', () => {
    clearFilter();
    one('#search').focus();
  });
  // The reader may have typed while a large report was still arriving.
  whenParsed(() => field('search')?.value && apply());
}
