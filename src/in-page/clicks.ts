// Clicks every match of the `click` selectors, and keeps open what each click opened.
import { isHidden, rememberShown, survey } from './revealed.ts';
import { ancestorsOf, queryAll } from './tree.ts';

const MAX_CLICKS = 300;

export interface ClickSummary {
  unmatched: string[];
  capped: boolean;
}

const textOf = (element: Element) => (element.textContent ?? '').replace(/\s+/g, ' ').trim();
const isOnShow = (element: Element) => ![element, ...ancestorsOf(element).slice(0, -2)].some(isHidden);

function leavesPage(element: Element): boolean {
  const link = element.closest('a[href]');
  return link instanceof HTMLAnchorElement && link.protocol.startsWith('http') && link.pathname !== location.pathname;
}

function press(element: Element) {
  const options = { bubbles: true, cancelable: true, composed: true, view: window, detail: 1 };
  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click']) {
    element.dispatchEvent(type.startsWith('pointer') ? new PointerEvent(type, options) : new MouseEvent(type, options));
  }
}

/** Names each match so that it is known again after a re-render: by its words, without the sign that a toggle flips. */
function matchesByKey(selectors: string[]): Map<string, Element> {
  const matches = new Map<string, Element>();
  for (const element of queryAll(selectors.join(','))) {
    const words = textOf(element).replace(/[^\p{L}\p{N}]/gu, '');
    let repeat = 0;
    while (matches.has(`${words} ${repeat}`)) repeat++;
    matches.set(`${words} ${repeat}`, element);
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
    for (const selector of selectors) if (queryAll(selector).length) matched.add(selector);
    const fresh = [...matchesByKey(selectors)].filter(
      ([key, element]) => !clickedKeys.has(key) && !clicked.has(element) && !(skipLinks && leavesPage(element)),
    );
    // A hidden match waits its turn: a click on another may reveal it.
    return fresh.find(([, element]) => isOnShow(element)) ?? fresh[0];
  }

  function* clickAndWatch(key: string, element: Element): Generator<undefined, 'opened' | 'closed' | 'nothing'> {
    const before = survey();
    // biome-ignore lint/performance/useDomNodeTextContent: only rendered text counts here
    const textBefore = document.body.innerText.replace(/\s+/g, '');
    press(element);
    clicks++;
    yield;
    const { shown } = survey();
    const findTrigger = () => (element.isConnected ? element : matchesByKey(selectors).get(key));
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
    // A re-render may have given the clicked trigger other words ("Show" → "Hide").
    if (!element.isConnected && !again) {
      const renamed = [...matchesByKey(selectors)].find(([, each]) => each.getAttribute('aria-expanded') === 'true');
      if (renamed) clickedKeys.add(renamed[0]);
    }
  }
  for (const restore of restores) restore();
  return { unmatched: selectors.filter((selector) => !matched.has(selector)), capped: clicks >= MAX_CLICKS };
}
