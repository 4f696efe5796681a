// Keeps a copy of each row that a list takes out of the document as it is scrolled, and puts them all back at the end.
import { groupBy } from '../model/group-by.ts';
import { force } from './overrides.ts';
import { pinnedAncestor } from './pinned.ts';
import { ancestorsOf, parentOf, shadowOf } from './tree.ts';

/** With what lies around the rows, this is still a pane that can be unfolded. */
const MAX_LIST_PX = 16_000;
const MAX_ELEMENTS_AT_ONCE = 5000;

interface Place {
  /** From the start of the pane's content. */
  top: number;
  left: number;
  width: number;
  height: number;
}

interface Row extends Place {
  element: HTMLElement;
}

interface List {
  pane: Element;
  copies: Row[];
  /** Where its rows began and what they said, when it was first seen. */
  first: { top: number; text: string };
  /** Of the pane's content, when it was last scrolled. */
  height: number;
  recycles: boolean;
  /** It has rows past the limit, or of a kind that cannot be copied. */
  isPartial: boolean;
}

/** By the element that holds the rows. */
const lists = new Map<Element, List>();

const middleOf = ({ top, height }: Place) => top + height / 2;
const textOf = (holder: Element) => holder.textContent ?? '';

function placeIn(pane: Element, element: Element): Place {
  const { top, left, width, height } = element.getBoundingClientRect();
  const origin = pane === document.scrollingElement ? { top: 0, left: 0 } : pane.getBoundingClientRect();
  return { top: top - origin.top + pane.scrollTop, left: left - origin.left + pane.scrollLeft, width, height };
}

/** Leaves out spacers, spare rows and headings that stick. */
function rowsIn(holder: Element, pane: Element): Row[] {
  return [...holder.children]
    .filter((child) => child instanceof HTMLElement)
    .filter((child) => textOf(child).trim() || shadowOf(child) || child.matches('img, :has(img, svg, canvas)'))
    .filter((child) => child.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
    .filter((child) => !/sticky|fixed/.test(getComputedStyle(child).position))
    .map((element) => ({ element, ...placeIn(pane, element) }))
    .filter(({ top, height }) => height > 0 && top + height > 0)
    .sort((a, b) => a.top - b.top || a.left - b.left);
}

/** `others` need not lie together: a list may leave rows that it no longer uses where they were. */
function outside(rows: Row[], others: Row[]): Row[] {
  const spans: { from: number; to: number }[] = [];
  for (const { top, height } of others) {
    const last = spans.at(-1);
    if (last && top - last.to < height) last.to = Math.max(last.to, top + height);
    else spans.push({ from: top, to: top + height });
  }
  return rows.filter((row) => !spans.some(({ from, to }) => middleOf(row) >= from && middleOf(row) <= to));
}

function copyOf(row: Row): Row {
  const element = row.element.cloneNode(true) as HTMLElement;
  // Out of the flow, it no longer shares its table's columns.
  if (row.element instanceof HTMLTableRowElement) {
    force(element, { display: 'table', 'table-layout': 'fixed' });
    for (const [i, cell] of [...row.element.children].entries()) {
      const width = `${cell.getBoundingClientRect().width}px`;
      force(element.children[i] as Element, { 'box-sizing': 'border-box', width });
    }
  }
  return { ...row, element };
}

/** A list either replaces its rows, or moves them and writes other words in them. */
function holdersIn(records: MutationRecord[]): Set<Element> {
  const byType = groupBy(records, ({ type }) => type === 'attributes');
  const restyled = new Set(byType.get(true)?.map(({ target }) => target));
  const holders = new Set<Element>();
  for (const { target, removedNodes } of byType.get(false) ?? []) {
    const element = target instanceof Element ? target : target.parentElement;
    if (!element) continue;
    if ([...removedNodes].some((node) => node instanceof Element)) holders.add(element);
    for (const moved of [element, ...ancestorsOf(element)].filter((each) => restyled.has(each)).slice(0, 2))
      holders.add(moved).add(parentOf(moved) ?? moved);
  }
  return holders;
}

function collect(holder: Element, pane: Element) {
  const inside = [...holder.querySelectorAll('*')];
  if (inside.length > MAX_ELEMENTS_AT_ONCE || pinnedAncestor(holder, pane)) return;
  const rows = rowsIn(holder, pane);
  const [head] = rows;
  if (!head || rows.length < 2) return;
  const text = textOf(holder) + inside.map((each) => each.getAttribute('src') ?? '').join('');
  const known = lists.get(holder);
  const first = { top: head.top, text };
  const list: List =
    known?.pane === pane ? known : { pane, copies: [], first, height: 0, recycles: false, isPartial: false };
  lists.set(holder, list);
  list.recycles ||= Math.abs(head.top - list.first.top) >= head.height / 2 && text !== list.first.text;
  list.height = pane.scrollHeight;
  const end = Math.min(list.first.top, head.top) + MAX_LIST_PX;
  const kept = rows.filter(({ top }) => top < end);
  list.isPartial ||= kept.length < rows.length || inside.some((each) => shadowOf(each) || each.localName === 'canvas');
  list.copies = [...outside(list.copies, kept), ...kept.map(copyOf)];
}

/** `records` are what one scroll of the pane did to the document. */
export function collectRows(pane: Element, records: MutationRecord[]) {
  const isInPane = (holder: Element) => holder === pane || ancestorsOf(holder).includes(pane as HTMLElement);
  for (const holder of holdersIn(records)) if (holder.childElementCount > 1 && isInPane(holder)) collect(holder, pane);
}

/** The pane has been scrolled past all the rows that are kept. */
export const isPastLastRow = (pane: Element) =>
  [...lists.values()].some(
    (list) => list.pane === pane && list.recycles && list.isPartial && pane.scrollTop > list.first.top + MAX_LIST_PX,
  );

export function holdsRows(element: Element): boolean {
  return [element, ...ancestorsOf(element)].some((each) => lists.get(each)?.recycles);
}

/** The room that is held for rows past the limit would make the picture too large to take. */
function shorten(around: HTMLElement[]) {
  for (const element of around.flatMap((each) => [...each.children, each])) {
    const heightOf = (each: Element) => each.getBoundingClientRect().height;
    const filled = [...element.children].reduce((sum, child) => sum + heightOf(child), 0);
    if (heightOf(element) - filled <= MAX_LIST_PX) continue;
    const height = `${MAX_LIST_PX + Math.min(filled, innerHeight)}px`;
    force(element, { transition: 'none', height, 'min-height': '0', 'padding-bottom': '0' });
  }
}

function putBack(holder: Element, { pane, copies }: List) {
  const live = rowsIn(holder, pane);
  const chain = [holder as HTMLElement, ...ancestorsOf(holder)];
  const around = chain.slice(0, chain.indexOf(pane as HTMLElement) + 1);
  shorten(around);
  if (pane !== document.scrollingElement && getComputedStyle(pane).position === 'static')
    force(pane, { position: 'relative' });
  for (const each of around) if (each !== pane && each !== document.body) force(each, { contain: 'none' });
  if (holder !== pane) force(holder, { overflow: 'visible' });

  // Rows that are reused lie in the document in whatever order scrolling left them.
  const order = [...holder.children].filter((child) => live.some(({ element }) => element === child));
  if (live.some(({ element }, i) => element !== order[i])) holder.append(...live.map(({ element }) => element));
  const rows = outside(copies, live).sort((a, b) => a.top - b.top || a.left - b.left);
  for (const { element, top, width, height } of rows) {
    force(element, { transition: 'none', animation: 'none', position: 'absolute', inset: '0 auto auto 0' });
    force(element, { margin: '0', transform: 'none', translate: 'none', 'box-sizing': 'border-box' });
    force(element, { width: `${width}px`, height: `${height}px` });
    holder.insertBefore(element, live.find((row) => row.top > top)?.element ?? null);
  }
  const origin = rows[0] && placeIn(pane, rows[0].element);
  for (const { element, top, left } of rows)
    force(element, { top: `${top - (origin?.top ?? 0)}px`, left: `${left - (origin?.left ?? 0)}px` });
}

/** A click or a timer may have given it other rows. A list that only drew a few more once the scroll ended has not. */
function hasOtherRows(holder: Element, { pane, copies, height }: List): boolean {
  const copied = new Set(copies.map(({ element }) => textOf(element)));
  const live = rowsIn(holder, pane);
  const isNew = live.some(({ element }) => !copied.has(textOf(element)));
  return isNew || !live.length || Math.abs(pane.scrollHeight - height) > pane.clientHeight;
}

let isDone = false;
let isAnyLeftOut = false;

export const lacksRows = () => isAnyLeftOut;

export function putRowsBack() {
  if (isDone) return;
  isDone = true;
  for (const [holder, list] of lists) {
    if (!list.recycles || !holder.isConnected || !holder.checkVisibility()) continue;
    const isStale = hasOtherRows(holder, list);
    if (!isStale) putBack(holder, list);
    isAnyLeftOut ||= isStale || list.isPartial;
  }
}
