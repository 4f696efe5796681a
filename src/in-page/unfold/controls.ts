// What a page puts around a carousel, and around nothing else: arrows, dots and ARIA.
import { ancestorsOf, shadowOf } from '../tree.ts';
import { rectOf, withDescendants, wordsOf } from './survey.ts';

const MAX_LEVELS = 4;
/** Room for a heading, arrows and thumbnails. */
const MARGIN_PX = 240;
const MAX_DOT_PX = 48;
const MAX_ARROW_WORDS = 20;
const BACK = /(?<![a-z])prev|Prev|^[<‹«←❮◀⟨〈]$|前へ|前の/;
const FORWARD = /(?<![a-z])next|Next|^[>›»→❯▶⟩〉]$|次へ|次の/;

export const CALLED_CAROUSEL = ['carousel', 'slide', 'カルーセル', 'スライド']
  .map((word) => `[aria-roledescription*="${word}" i]`)
  .join();

/** The largest element around this one that holds little else. */
export function surroundingsOf(element: HTMLElement, height = element.offsetHeight): HTMLElement {
  const close = ancestorsOf(element)
    .slice(0, MAX_LEVELS)
    .filter((each) => each !== document.documentElement && each.offsetHeight <= height + MARGIN_PX);
  return close.at(-1) ?? element;
}

/** What lies in `surroundings`, apart from the slides. */
export function besides(slides: Element[], surroundings: Element): Element[] {
  const own = new Set(slides);
  const within = (element: Element): Element[] =>
    own.has(element) ? [] : [element, ...[...element.children, ...(shadowOf(element)?.children ?? [])].flatMap(within)];
  return within(surroundings);
}

const isPressable = (element: Element) =>
  element.matches('button, a, [role=button], [role=tab], [onclick]') || getComputedStyle(element).cursor === 'pointer';

export function hasArrows(elements: Element[]): boolean {
  const names = elements
    .filter((each) => wordsOf(each).length <= MAX_ARROW_WORDS && isPressable(each))
    .flatMap((each) => [wordsOf(each), ...[...each.attributes].map(({ value }) => value)]);
  return [BACK, FORWARD].every((direction) => names.some((name) => direction.test(name)));
}

function isDot(element: Element): boolean {
  const { width, height } = rectOf(element);
  if (!width || width > MAX_DOT_PX || height > MAX_DOT_PX || element.querySelector('img, svg')) return false;
  const parts = withDescendants(element);
  // A number in a dot is for screen readers. One that can be read is a page number or a tab.
  const showsWords = parts.some((part) => {
    if (part.children.length || !wordsOf(part)) return false;
    const { fontSize, color, textIndent } = getComputedStyle(part);
    return fontSize !== '0px' && color !== 'rgba(0, 0, 0, 0)' && textIndent === '0px' && rectOf(part).width > 1;
  });
  return !showsWords && parts.some(isPressable);
}

/** How many dots the element is a row of. Swatches differ from dots in that each has its own colour. */
export function dotsIn(element: Element): number {
  if (element.childElementCount < 2) return 0;
  const dots = [...element.children];
  if (!dots.every(isDot)) return 0;
  const colours = dots.map((dot) => withDescendants(dot).map((part) => getComputedStyle(part).backgroundColor));
  return new Set(colours.map(String)).size <= 2 ? dots.length : 0;
}

/** Whether some row has a worded button for each of `count` panels. */
export const hasTabs = (elements: Element[], count: number) =>
  elements.some(
    ({ children }) =>
      children.length === count &&
      [...children].every((tab) => wordsOf(tab) && !isDot(tab) && withDescendants(tab).some(isPressable)),
  );
