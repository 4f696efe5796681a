// Tracks what fades in below the first screen, as some libraries fade it out again on the way back up.
import { isHidden, rememberShown, survey } from './revealed.ts';
import { ancestorsOf } from './tree.ts';

const waiting = new Set<Element>();
const latest = new Map<Element, () => void>();

const followsViewport = (element: Element) =>
  [element, ...ancestorsOf(element)].some((each) => getComputedStyle(each).position === 'fixed') ||
  getComputedStyle(element).position === 'sticky';

export function expectReveals(within?: Element) {
  for (const element of survey(within).hidden) {
    // What is well inside the first screen does not wait for a scroll.
    if (element.getBoundingClientRect().bottom < innerHeight / 2 || followsViewport(element)) continue;
    waiting.add(element);
    for (const child of element.children) expectReveals(child);
  }
}

/** Slides of a carousel also come and go, but they are stacked on each other. */
function isSlide(element: Element): boolean {
  if (getComputedStyle(element).position === 'absolute') return true;
  const place = (each: Element) => `${(each as HTMLElement).offsetLeft} ${(each as HTMLElement).offsetTop}`;
  return [element.previousElementSibling, element.nextElementSibling].some(
    (other) => other instanceof HTMLElement && other.offsetHeight > 0 && place(other) === place(element),
  );
}

export function noteReveals() {
  for (const element of waiting) {
    if (isHidden(element) || isSlide(element)) continue;
    // One that a script fades in is looked at again until it is all there.
    latest.set(element, rememberShown(element));
    if (getComputedStyle(element).opacity === '1') waiting.delete(element);
  }
}

export function keepScrollReveals() {
  for (const restore of latest.values()) restore();
}
