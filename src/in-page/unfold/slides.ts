// Lays slides out in a column below the page. They go into the top layer, where nothing clips them and their rules
// still match, so the page keeps its layout whatever wraps them.
import { type Box, between } from '../../model/geometry.ts';
import { force, forceOnPseudo } from '../overrides.ts';
import { unclipped } from '../read/clip.ts';
import { pageSize } from '../read/page-box.ts';
import { ancestorsOf } from '../tree.ts';
import type { SlideGroup } from './carousels.ts';
import { withoutCopies } from './copies.ts';
import { rectOf, withDescendants } from './survey.ts';

const MAX_SLIDES = 50;
const MAX_COLUMN_PX = 30_000;
const GAP_PX = 64;
const STILL = { transition: 'none', animation: 'none' };
const AT_REST = { opacity: '1', visibility: 'visible', transform: 'none', translate: 'none', scale: 'none' };
/** The browser gives a popover its own values for these. */
const KEPT = ['background-color', 'padding', 'border-width', 'border-style', 'overflow'];

const laidOut: SlideGroup[] = [];
let start = 0;
let undo: (() => void)[] = [];

function forceForNow(element: HTMLElement, styles: Record<string, string>) {
  const { style } = element;
  const own = [...style].map((name) => [name, style.getPropertyValue(name), style.getPropertyPriority(name)] as const);
  undo.push(() => {
    for (const name of Object.keys(styles)) style.removeProperty(name);
    for (const [name, value, priority] of own)
      if (!style.getPropertyValue(name)) style.setProperty(name, value, priority);
  });
  force(element, styles);
}

const isFadedOut = (element: Element) => !element.checkVisibility({ opacityProperty: true, visibilityProperty: true });

/** A caption often comes in only with its slide. */
function showCaptions(slide: HTMLElement, current: HTMLElement) {
  const kindOf = (each: Element) => `${each.localName} ${each.classList[0]}`;
  const onShow = new Set([...current.querySelectorAll('*')].filter((each) => !isFadedOut(each)).map(kindOf));
  for (const part of withDescendants(slide).slice(1)) {
    if (onShow.has(kindOf(part)) && part.checkVisibility() && isFadedOut(part))
      force(part, { ...STILL, opacity: '1', visibility: 'visible' });
  }
}

/** Light words need something behind them, once they have left the picture or the dark band that they were on. */
function liesOnDark(track: HTMLElement): boolean {
  for (const each of [track, ...ancestorsOf(track)]) {
    const { backgroundImage, backgroundColor } = getComputedStyle(each);
    const [red = 0, green = 0, blue = 0, alpha = 1] = backgroundColor.match(/[\d.]+/g)?.map(Number) ?? [];
    if (backgroundImage !== 'none') return true;
    if (alpha > 0.5) return red + green + blue < 480;
  }
  return false;
}

function sizeOf(slide: HTMLElement, current: HTMLElement) {
  const style = getComputedStyle(slide);
  if (style.display !== 'none') return { width: style.width, height: style.height };
  const { display, width } = getComputedStyle(current);
  forceForNow(slide, { display, width, 'flex-shrink': '0' });
  return { width, height: style.height };
}

function raise(slide: HTMLElement, size: Record<string, string>) {
  const style = getComputedStyle(slide);
  const { display, color } = style;
  const before = KEPT.map((name) => [name, style.getPropertyValue(name)] as const);
  slide.popover = 'manual';
  slide.showPopover();
  unclipped.add(slide);
  undo.push(() => slide.removeAttribute('popover'));
  const changed = before.filter(([name, value]) => style.getPropertyValue(name) !== value);
  forceForNow(slide, {
    ...Object.fromEntries(changed),
    ...(style.color !== color && { color: 'inherit' }),
    ...(style.display !== display && { display }),
    ...AT_REST,
    ...size,
    position: 'absolute',
    margin: '0',
    left: '0',
    right: 'auto',
    top: '0',
    bottom: 'auto',
  });
}

/** Runs again after each edit, which may have changed their order or their size. */
export function placeSlides(): { box: Box; placed: HTMLElement[]; isCut: boolean } | undefined {
  if (!laidOut.length) return undefined;
  for (const step of undo.reverse()) step();
  undo = [];
  // A frame grows to show the column, which must not push the column on.
  if (window === top || !start) start = pageSize().height + GAP_PX;
  const placed: HTMLElement[] = [];
  let [y, widest, isCut] = [start, 0, false];
  for (const { track, slides, current } of laidOut) {
    const isOnDark = liesOnDark(track);
    const { width, height } = getComputedStyle(track);
    forceForNow(track, { width, height, 'flex-grow': '0', 'flex-shrink': '0' });
    const ordered = slides
      .filter((slide) => slide.isConnected)
      .sort((a, b) => (a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1));
    const sizes = ordered.map((slide) => sizeOf(slide, current));
    for (const [i, slide] of ordered.entries()) {
      if (i >= MAX_SLIDES || y - start > MAX_COLUMN_PX) {
        isCut = true;
        forceForNow(slide, { opacity: '0' });
        continue;
      }
      raise(slide, sizes[i] ?? {});
      force(slide, { top: `${y}px` });
      const box = rectOf(slide);
      const place = { inset: `${y}px auto auto 0`, width: `${box.width}px`, height: `${box.height}px` };
      const behind = { ...place, position: 'absolute', background: isOnDark ? '#777' : 'none' };
      forceOnPseudo(slide, '::backdrop', isOnDark ? behind : { display: 'none' });
      placed.push(slide);
      y += Math.ceil(box.height) + GAP_PX;
      widest = Math.max(widest, box.width);
    }
  }
  return { box: between(0, start, Math.ceil(widest), y - GAP_PX), placed, isCut };
}

export function layOutSlides(carousels: SlideGroup[]) {
  const groups = carousels.map((carousel) => ({ ...carousel, slides: withoutCopies(carousel) }));
  const copies = carousels.flatMap(({ slides }, i) => slides.filter((slide) => !groups[i]?.slides.includes(slide)));
  for (const slide of carousels.flatMap(({ slides }) => slides)) force(slide, STILL);
  for (const copy of copies) force(copy, { opacity: '0' });
  laidOut.push(...groups.filter(({ track }) => !copies.some((copy) => copy.contains(track))));
  const column = placeSlides();
  for (const { slides, current } of laidOut) for (const slide of slides) showCaptions(slide, current);
  return column;
}
