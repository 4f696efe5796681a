// Learns whether the page reacts to scrolling or layout, since only then do we pay for scrolling and real frames.
import { afterCall, afterSet, aroundConstruct } from './hooks.ts';

/** Adds a listener of ours, which must not count as one of the page's. */
export const listen = EventTarget.prototype.addEventListener;

export const watching = {
  scrollEvents: false,
  intersections: false,
  sizes: false,
  animationEnds: false,
  /** The name under which it listens to the wheel. */
  wheel: '',
  cancelsWheel: false,
};
/** The queries about width and colour scheme that the page's scripts have put. */
export const askedMedia = new Set<string>();
let muted = false;
let frameWanted = false;

export const isMuted = () => muted;

export function wantFrame() {
  frameWanted = true;
}

/** Whether the page waits for an event that only a rendered frame brings. */
export function takeFrameWanted(): boolean {
  const wanted = frameWanted;
  frameWanted = false;
  return wanted;
}

/** Taking a picture may look like a resize to the page, so it hears of none meanwhile. */
export function muteWatchers(mute: boolean) {
  muted = mute;
}

const announced = new WeakMap<EventTarget, () => boolean>();

/** Tells the page of a scroll without rendering a frame. The browser's own event, which comes when it likes, is dropped. */
export function announceScroll(pane: Element) {
  const target = pane === document.scrollingElement ? document : pane;
  const { scrollTop, scrollLeft } = pane;
  announced.set(target, () => pane.scrollTop === scrollTop && pane.scrollLeft === scrollLeft);
  for (const type of ['scroll', 'scrollend']) target.dispatchEvent(new Event(type, { bubbles: target === document }));
}

function isEcho({ target, isTrusted }: Event): boolean {
  if (!target || !isTrusted) return false;
  if (announced.get(target)?.()) return true;
  announced.delete(target);
  return false;
}

function wrapObserver(name: string, kind: 'intersections' | 'sizes') {
  aroundConstruct(name, (construct, [callback, ...rest]) => {
    watching[kind] = true;
    const unlessMuted = function (this: unknown, ...args: unknown[]) {
      if (!muted) callback.apply(this, args);
    };
    return construct([typeof callback === 'function' ? unlessMuted : callback, ...rest]);
  });
}

function watchWheel(type: string, cancels: boolean) {
  if (watching.wheel !== 'wheel') watching.wheel = type;
  watching.cancelsWheel ||= cancels;
}

export function watchWatchers() {
  const swallow = (event: Event) => (muted || isEcho(event)) && event.stopImmediatePropagation();
  for (const type of ['resize', 'scroll', 'scrollend']) listen.call(window, type, swallow, true);
  afterCall(window, 'matchMedia', ({ result }) => {
    listen.call(result, 'change', swallow, true);
    if (!muted && /width|orientation|color-scheme/.test(result.media)) askedMedia.add(result.media);
  });
  afterCall(EventTarget.prototype, 'addEventListener', ({ args: [type, , options] }) => {
    if (type === 'wheel' || type === 'mousewheel') watchWheel(type, options?.passive !== true);
    if (type === 'scroll' || type === 'scrollend') watching.scrollEvents = true;
    if (/^(webkit)?(animation|transition)end$/i.test(String(type))) watching.animationEnds = true;
  });
  for (const owner of [HTMLElement.prototype, SVGElement.prototype]) {
    for (const handler of ['onanimationend', 'ontransitionend'] as const) {
      afterSet(owner, handler, () => Object.assign(watching, { animationEnds: true }));
    }
  }
  afterSet(HTMLElement.prototype, 'onscroll', () => Object.assign(watching, { scrollEvents: true }));
  for (const owner of [window, Document.prototype, HTMLElement.prototype] as GlobalEventHandlers[]) {
    afterSet(owner, 'onwheel', () => watchWheel('wheel', true));
  }
  const scrolled = () => watching.scrollEvents && wantFrame();
  for (const method of ['scroll', 'scrollTo', 'scrollBy', 'scrollIntoView'] as const) {
    afterCall(Element.prototype, method, scrolled);
  }
  for (const offset of ['scrollLeft', 'scrollTop'] as const) afterSet(Element.prototype, offset, scrolled);
  for (const { prototype } of [IntersectionObserver, ResizeObserver]) afterCall(prototype, 'observe', wantFrame);
  wrapObserver('IntersectionObserver', 'intersections');
  wrapObserver('ResizeObserver', 'sizes');
}
