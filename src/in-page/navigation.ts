// Keeps the page where it is, and moves a timed redirect onto page time.
import { pageTime, schedule } from './clock.ts';
import { noteWork } from './pending.ts';

interface NavigateEvent extends Event {
  navigationType: string;
  destination: { url: string; sameDocument: boolean };
}

let holding = false;
let reroutedFrom: string | undefined;
let pressedLink: string | undefined;
/** Where `<meta http-equiv=refresh>` leads, as long as that is not yet due in page time. */
let earlyRefresh: string | undefined;

export function holdNavigation(hold: boolean) {
  holding = hold;
}

export function setPressedLink(url: string | undefined) {
  pressedLink = url;
}

/** Whether a script has swapped in another page's address while the page was held. */
export const wasRerouted = () => reroutedFrom !== undefined;

/** Has the page's router show the page that it left. */
export function undoReroute() {
  if (reroutedFrom === undefined) return;
  history.replaceState(null, '', reroutedFrom);
  reroutedFrom = undefined;
  for (const event of [new PopStateEvent('popstate'), new HashChangeEvent('hashchange')]) dispatchEvent(event);
}

/** Accordions note their state in the query too, so another query is another page only at the end of a link. */
export const isAnotherPage = (url: URL, byLink: boolean) =>
  url.origin !== location.origin ||
  url.pathname !== location.pathname ||
  (byLink && url.search !== location.search) ||
  (/^#!?\//.test(url.hash) && url.hash !== location.hash);

/** One reload may set a cookie. A page that goes on reloading by a timer is only keeping itself fresh. */
function reloadsAgain({ navigationType }: NavigateEvent) {
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return navigationType === 'reload' && pageTime() > 0 && arrival?.type === 'reload';
}

function onNavigate(event: NavigateEvent) {
  const { url, sameDocument } = event.destination;
  if (sameDocument) {
    if (holding && isAnotherPage(new URL(url), url === pressedLink)) reroutedFrom ??= location.href;
  } else if (holding || url === earlyRefresh || reloadsAgain(event)) event.preventDefault();
  else noteWork();
}

function followRefresh() {
  const refresh = document.querySelector<HTMLMetaElement>('meta[http-equiv=refresh i]')?.content ?? '';
  const [, seconds, url = location.href] = /^\s*([\d.]+)(?:[\s;,]+(?:url\s*=\s*)?['"]?([^'"]+))?/i.exec(refresh) ?? [];
  if (!seconds || !URL.canParse(url, document.baseURI)) return;
  const target = new URL(url, document.baseURI);
  if (!target.protocol.startsWith('http')) return;
  earlyRefresh = target.href;
  if (target.href === location.href) return;
  schedule(() => {
    earlyRefresh = undefined;
    location.replace(target);
  }, Number(seconds) * 1000);
}

export function watchNavigation() {
  const { navigation } = window as { navigation?: EventTarget };
  navigation?.addEventListener('navigate', (event) => onNavigate(event as NavigateEvent));
  addEventListener('DOMContentLoaded', followRefresh);
  // The browser cannot be talked out of these once they have begun.
  const unlessHeld = <T extends object>(original: T) =>
    new Proxy(original, { apply: (call, self, args) => (holding ? null : Reflect.apply(call as never, self, args)) });
  window.open = unlessHeld(window.open);
  for (const method of ['back', 'forward', 'go'] as const) history[method] = unlessHeld(history[method]);
  window.print = () => {};
}
