// Our code in a page that a journey uses. Time and randomness stay the browser's own.
import { stringify } from '../json.ts';
import { nextFrame, realNow } from '../real-time.ts';
import { standInForServiceWorkers } from '../service-workers.ts';
import { allRoots, queryAll, rememberShadowRoots } from '../tree.ts';
import { copyDocument } from './copy.ts';

const CHANGES = {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ['class', 'hidden', 'open', 'aria-busy'],
};

// biome-ignore lint/performance/useDomNodeTextContent: only what is shown counts
const ownText = (element: Element) => (element as HTMLElement).innerText ?? element.textContent;

const holds = (element: Element, node: Node | undefined): boolean =>
  !!node && (element.contains(node) || holds(element, (node.getRootNode() as ShadowRoot).host));

/** `innerText` stops at shadow trees, so their text follows it. */
function textOf(element: Element): string {
  const inShadows = (allRoots().slice(1) as ShadowRoot[])
    .filter(({ host }) => holds(element, host))
    .flatMap((root) => [...root.childNodes])
    .map((node) => {
      if (node instanceof Text) return node.data;
      return node instanceof Element && node.checkVisibility() ? ownText(node) : '';
    });
  return [ownText(element), ...inShadows].join(' ').replace(/\s+/g, ' ').trim();
}

function readElement(element: Element) {
  const field = element.matches('input, textarea, select') ? (element as HTMLInputElement) : undefined;
  const checked = element.matches('[type=checkbox i], [type=radio i]') ? field?.checked : undefined;
  return {
    text: field
      ? ((element instanceof HTMLSelectElement ? element.selectedOptions[0]?.label : field.value) ?? '')
      : textOf(element),
    value: field?.value,
    checked: checked?.toString() ?? element.ariaChecked ?? undefined,
    enabled: String(!element.matches(':disabled') && !element.closest('[aria-disabled=true]')),
    attributes: Object.fromEntries([...element.attributes].map(({ name, value }) => [name.toLowerCase(), value])),
    isLaidOut: element.getClientRects().length > 0 || getComputedStyle(element).display === 'contents',
    /** Where a link leads, unless that is left to a script. */
    address: element.matches('a[href]:not([href="#"], [href=""], [href^="javascript:" i])')
      ? String((element as HTMLAnchorElement).href)
      : undefined,
  };
}
export type ElementFacts = ReturnType<typeof readElement>;

function itemsOf(area: 'localStorage' | 'sessionStorage'): [string, string][] {
  const storage = window[area];
  const keys = Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '');
  return keys.map((key) => [key, storage.getItem(key) ?? '']);
}

/** A new tab would be closed unseen. */
function keepInThisTab(event: Event) {
  for (const node of event.composedPath()) {
    const leads = node instanceof HTMLAnchorElement || (event.type === 'submit' && node instanceof HTMLFormElement);
    if (leads && node.target === '_blank') node.target = '_self';
  }
}

function createApi() {
  let changedAt = realNow();
  const observer = new MutationObserver(() => {
    changedAt = realNow();
  });
  observer.observe(document, CHANGES);
  rememberShadowRoots((root) => observer.observe(root, CHANGES));
  return {
    readElement,
    itemsOf,
    painted: nextFrame,
    copy: () => stringify(copyDocument()),
    title: () => document.title,
    text: () => (document.body ? textOf(document.body) : ''),
    isBlank: () =>
      !(document.body && textOf(document.body)) &&
      !queryAll('img, svg, canvas, video, iframe, input, textarea, button').some((each) => each.checkVisibility()),
    quietFor: () => (document.readyState === 'loading' ? 0 : realNow() - changedAt),
    store(area: 'localStorage' | 'sessionStorage', key: string, value: string | null) {
      if (value === null) window[area].removeItem(key);
      else window[area].setItem(key, value);
    },
  };
}
export type LiveApi = ReturnType<typeof createApi>;

export function installLive(key: string) {
  if (key in window) return;
  standInForServiceWorkers();
  for (const type of ['click', 'submit']) addEventListener(type, keepInThisTab, true);
  Object.defineProperty(window, key, { value: createApi() });
}
