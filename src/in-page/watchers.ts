// Learns whether the page reacts to scrolling or layout, since only then do we pay for scrolling and real frames.
import { afterCall, aroundConstruct } from './hooks.ts';

const listen = EventTarget.prototype.addEventListener;

export const watching = { scrollEvents: false, intersections: false, sizes: false };
let muted = false;

/** Taking a picture beyond the viewport looks like a resize to the page, so it hears of none meanwhile. */
export function muteWatchers(mute: boolean) {
  muted = mute;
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

export function watchWatchers() {
  const swallow = (event: Event) => muted && event.stopImmediatePropagation();
  for (const type of ['resize', 'scroll', 'scrollend']) listen.call(window, type, swallow, true);
  afterCall(EventTarget.prototype, 'addEventListener', ({ args: [type] }) => {
    if (type === 'scroll' || type === 'scrollend') watching.scrollEvents = true;
  });
  wrapObserver('IntersectionObserver', 'intersections');
  wrapObserver('ResizeObserver', 'sizes');
}
