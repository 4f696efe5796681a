// Clicks every match of the `click` selectors, and keeps open what each click opened.
import { isAnotherPage, setPressedLink } from './navigation.ts';
import { isHidden, rememberShown, survey } from './revealed.ts';
import { ancestorsOf, queryAll } from './tree.ts';

const MAX_CLICKS = 300;

export interface ClickSummary {
  unmatched: string[];
  capped: boolean;
}

const textOf = (element: Element) => (element.textContent ?? '').replace(/\s+/g, ' ').trim();
const isOnShow = (element: Element) => ![element, ...ancestorsOf(element).slice(0, -2)].some(isHidden);

const linkAround = (element: Element) =>
  [element, ...ancestorsOf(element)].find((each) => each.matches('a[href], area[href]')) as
    | HTMLAnchorElement
    | undefined;

function leavesPage(element: Element): boolean {
  const link = linkAround(element);
  return !!link?.protocol?.startsWith('http') && isAnotherPage(new URL(link.href), true);
}

/** Holding the page in place stops neither a new tab, nor a download, nor a mail program. */
function opensElsewhere(link: HTMLAnchorElement): boolean {
  const target = link.target || document.querySelector('base')?.target || '_self';
  return target !== '_self' || link.hasAttribute('download') || !/^(https?|javascript):/.test(link.protocol);
}

function press(element: Element) {
  const link = linkAround(element);
  setPressedLink(link?.href);
  const options = { bubbles: true, cancelable: true, composed: true, view: window, detail: 1 };
  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click']) {
    const event = type.startsWith('pointer') ? new PointerEvent(type, options) : new MouseEvent(type, options);
    if (type === 'click' && link && opensElsewhere(link)) event.preventDefault();
    element.dispatchEvent(event);
  }
}

/** Whether two elements look like panels of one accordion or one set of tabs. */
const areAlike = (a: Element, b: Element) =>
  a.localName === b.localName &&
  ancestorsOf(a).length === ancestorsOf(b).length &&
  (a.classList.length ? [...a.classList].some((name) => b.classList.contains(name)) : b.classList.length <= 1);

function indexAmongLikes(element: Element): number {
  let index = 0;
  for (let each = element.previousElementSibling; each; each = each.previousElementSibling) {
    if (each.localName === element.localName && each.classList[0] === element.classList[0]) index++;
  }
  return index;
}

/** Names each match so that it is known again after a re-render: by its words, without the sign that a toggle flips. */
function matchesByKey(selectors: string[]): Map<string, Element> {
  const matches = new Map<string, Element>();
  for (const element of queryAll(selectors.join(','))) {
    const words = textOf(element).replace(/[^\p{L}\p{N}]/gu, '');
    // Triggers with the same words ("Show") are told apart by their place, which holds when one of them flips.
    const place = [element, ...ancestorsOf(element)].map(indexAmongLikes).join('.');
    let key = `${words} ${place}`;
    while (matches.has(key)) key += '+';
    matches.set(key, element);
  }
  return matches;
}

/** Returns a way to put a panel back beside its trigger if a re-render takes it out of the document. */
function rememberPlace(panel: Element, trigger: Element, findTrigger: () => Element | undefined): () => void {
  const copy = panel.cloneNode(true);
  const text = textOf(panel);
  const chain = [trigger, ...ancestorsOf(trigger)];
  const level = chain.findIndex((element) => element.parentElement?.contains(panel));
  return () => {
    const current = findTrigger();
    const neighbour = current && [current, ...ancestorsOf(current)][level];
    if (neighbour?.parentElement && !textOf(neighbour.parentElement).includes(text)) neighbour.after(copy);
  };
}

/** Yields after each click, for the page to respond. */
export function* clickAll(selectors: string[], skipLinks: boolean): Generator<undefined, ClickSummary> {
  const matched = new Set<string>();
  const clickedKeys = new Set<string>();
  const clicked = new WeakSet<Element>();
  const restores: (() => void)[] = [];
  let clicks = 0;

  function nextMatch() {
    for (const selector of selectors) if (!matched.has(selector) && queryAll(selector).length) matched.add(selector);
    const fresh = [...matchesByKey(selectors)].filter(
      ([key, element]) => !clickedKeys.has(key) && !clicked.has(element) && !(skipLinks && leavesPage(element)),
    );
    // A hidden match waits its turn: a click on another may reveal it.
    return fresh.find(([, element]) => isOnShow(element)) ?? fresh[0];
  }

  function* clickAndWatch(key: string, element: Element): Generator<undefined, 'opened' | 'closed' | 'nothing'> {
    const before = survey();
    const keysBefore = [...matchesByKey(selectors).keys()];
    // biome-ignore lint/performance/useDomNodeTextContent: only rendered text counts here
    const textBefore = document.body.innerText.replace(/\s+/g, '');
    press(element);
    clicks++;
    yield;
    const { shown, hidden } = survey();
    // A re-render may have given the trigger other words ("Show" → "Hide"). It still has its place in the order.
    const keys = [...matchesByKey(selectors).keys()];
    const renamed = keys[keysBefore.indexOf(key)];
    const alias = !element.isConnected && renamed && !keysBefore.includes(renamed) ? renamed : key;
    clickedKeys.add(alias);
    const findTrigger = () => {
      if (element.isConnected) return element;
      const matches = matchesByKey(selectors);
      return matches.get(key) ?? matches.get(alias);
    };
    const trigger = findTrigger();
    const isNew = (each: Element | null) =>
      !!each &&
      !before.shown.has(each) &&
      !(trigger && each.contains(trigger)) &&
      (before.hidden.includes(each) || !textBefore.includes(textOf(each).replace(/ /g, '')));
    const panels = [...shown].filter((each) => isNew(each) && !isNew(each.parentElement) && !trigger?.contains(each));
    for (const panel of panels) {
      const show = rememberShown(panel);
      const putBack = trigger && rememberPlace(panel, trigger, findTrigger);
      restores.push(() => (panel.isConnected ? show() : putBack?.()));
      // The panel that was open from the start is closed by this click, and its own trigger may not reopen it.
      const displaced = hidden.filter((each) => before.shown.has(each) && areAlike(each, panel));
      for (const other of displaced)
        if (!other.matches(selectors.join(','))) restores.push(rememberShown(other, panel));
    }
    if (panels.length) return 'opened';
    return shown.size < before.shown.size ? 'closed' : 'nothing';
  }

  for (let match = nextMatch(); match; match = nextMatch()) {
    if (clicks >= MAX_CLICKS) break;
    const [key, element] = match;
    clickedKeys.add(key);
    clicked.add(element);
    const effect = yield* clickAndWatch(key, element);
    const again = element.isConnected ? element : matchesByKey(selectors).get(key);
    // It was open to begin with. A button that went away with its banner has done its job instead.
    if (effect === 'closed' && again && isOnShow(again)) yield* clickAndWatch(key, again);
  }
  for (const restore of restores) restore();
  return { unmatched: selectors.filter((selector) => !matched.has(selector)), capped: clicks >= MAX_CLICKS };
}
