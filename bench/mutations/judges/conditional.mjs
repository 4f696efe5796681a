// Puts both sides under a rule's condition with the mouse, the keyboard, the window and media emulation.
import { probeOf } from '../conditions.mjs';

const RESTING_WIDTH = 1280;
// One for each range between the sites' breakpoints.
const WIDTHS = [RESTING_WIDTH, 1100, 1024, 1000, 800, 600, 520, 400];
const EMULATION = { print: { media: 'print' }, dark: { colorScheme: 'dark' }, motion: { reducedMotion: 'reduce' } };
const MAX_TARGETS = 5;
const MAX_PICTURES = 2;

const onBoth = (tabs, act) => Promise.all(tabs.map(act));

async function resize(tab, width) {
  if (tab.viewportSize().width === width) return;
  await tab.setViewportSize({ width, height: 720 });
  await tab.evaluate(() => new Promise(requestAnimationFrame));
  await tab.mouse.move(-1, -1);
}

/** Those of `selectors` that match something shown on a desktop or a phone, and those that match a form control. */
export async function listLive(tab, selectors) {
  const shown = (among) =>
    tab.evaluate(
      ([all, tags]) =>
        all.filter(
          (selector) =>
            CSS.supports(`selector(${selector})`) &&
            [...document.querySelectorAll(selector)].some((it) => it.matches(tags) && it.checkVisibility()),
        ),
      [selectors, among],
    );
  const [wide, liveControls] = [await shown('*'), await shown('button, input, select, textarea')];
  await resize(tab, WIDTHS.at(-1));
  return { live: [...new Set([...wide, ...(await shown('*'))])], liveControls };
}

/**
 * Resolves to { visible: true, seen, pictures } if the edit shows under its condition and not at rest, to
 * { visible: false } if no computed value differs wherever the rule could apply, and to {} if neither is certain.
 */
export async function judgeConditional(tabs, { selectors, properties, medium, query, widths = WIDTHS, partial }) {
  const probes = selectors.map(probeOf);
  const differing = async () => {
    const [before, after] = await onBoth(tabs, (tab) => tab.evaluate(readValues, { probes, properties }));
    return before.flatMap((it, index) =>
      it.values === after[index]?.values ? [] : [{ ...it, shown: it.shown || after[index]?.shown }],
    );
  };
  // No screenshot has a cursor or a transition in it.
  const isCursor = properties.every((property) => property === 'cursor');
  const isPainted = !isCursor && medium !== 'motion';
  if (!isCursor && (await differing()).length) return {};
  await onBoth(tabs, (tab) => tab.emulateMedia(EMULATION[medium] ?? {}));
  // Text that has slid into view keeps the raster of some moment of its way, which differs from tab to tab.
  const content = '*, ::before, ::after { transition: none !important }';
  if (isPainted) await onBoth(tabs, (tab) => tab.addStyleTag({ content }));

  let certain = !partial;
  let picturesLeft = MAX_PICTURES;
  async function look(seen, scrolls) {
    const differences = await differing();
    if (differences.length) certain = false;
    const shown = differences.find((it) => it.shown);
    if (!shown) return undefined;
    const hovered = await onBoth(tabs, (tab) => tab.evaluate(() => document.querySelectorAll(':hover').length));
    if (hovered[0] !== hovered[1]) return {};
    if (!isPainted) return { visible: true, seen: `${seen}, by computed value` };
    if (picturesLeft-- <= 0) return {};
    if (scrolls) await onBoth(tabs, (tab) => tab.evaluate(scrollTo, shown));
    const pictures = await onBoth(tabs, (tab) => tab.screenshot({ animations: 'disabled' }));
    return pictures[0].equals(pictures[1]) ? undefined : { visible: true, seen, pictures };
  }

  for (const width of widths) {
    await onBoth(tabs, (tab) => resize(tab, width));
    if (query && !(await tabs[0].evaluate((text) => matchMedia(text).matches, query))) continue;
    const where = `at ${width} px${EMULATION[medium] ? `, ${medium}` : ''}`;
    const verdict = await look(where, true);
    if (verdict) return verdict;
    for (const { steps, subject, selector } of probes.filter((probe) => probe.steps.length && !partial)) {
      const { targets, hasHidden } = await tabs[0].evaluate(listTargets, { on: steps[0].on, subject });
      if (hasHidden || targets.length > MAX_TARGETS) certain = false;
      for (const index of targets.slice(0, MAX_TARGETS)) {
        const entered = await onBoth(tabs, (tab) => enter(tab, steps, index, selector));
        if (entered.includes(false)) certain = false;
        const inState = await look(`${where}, ${steps.map(({ state, on }) => `${state} on ${on}`).join(', ')}`, false);
        if (inState) return inState;
        await onBoth(tabs, (tab) => leave(tab, steps));
      }
    }
    // The other widths matter only to a claim that nothing shows.
    if (!certain && probes.some(({ steps }) => steps.length) && medium !== 'width') return {};
  }
  return certain ? { visible: false } : {};
}

/** Resolves to whether the selector now matches. */
async function enter(tab, steps, index, selector) {
  for (const { state, on } of steps) {
    // After a key, as after Tab, the browser shows where the focus is.
    if (state.startsWith('focus')) await tab.keyboard.press('Shift');
    const point = await tab.evaluate(prepare, { state, on, index: on === steps[0].on ? index : 0 });
    if (point && (state === 'hover' || state === 'active')) await tab.mouse.move(point.x, point.y, { steps: 2 });
    if (state === 'active') await tab.mouse.down();
  }
  const elements = selector.replace(/::?(before|after|placeholder)$/, '');
  return tab.evaluate((text) => document.querySelector(text) !== null, elements);
}

async function leave(tab, steps) {
  if (steps.some(({ state }) => state === 'active')) await tab.mouse.up();
  await tab.mouse.move(-1, -1);
  await tab.evaluate(() => {
    document.activeElement.blur();
    for (const undo of window.undoStates?.splice(0) ?? []) undo();
  });
}

// The functions below run in the page.

function readValues({ probes, properties }) {
  for (const animation of document.getAnimations()) {
    if (animation instanceof CSSTransition) animation.finish();
  }
  const { style } = document.createElement('i');
  for (const property of properties) style.setProperty(property, 'inherit');
  const longhands = [...style];
  return probes.flatMap(({ subject, pseudo }) =>
    [...document.querySelectorAll(subject)].map((element, index) => {
      const computed = getComputedStyle(element, pseudo && `::${pseudo}`);
      const values = longhands.map((name) => computed.getPropertyValue(name).replaceAll(location.origin, '')).join();
      return { subject, index, values, shown: element.checkVisibility({ visibilityProperty: true }) };
    }),
  );
}

function scrollTo({ subject, index }) {
  document.querySelectorAll(subject)[index].scrollIntoView({ block: 'center', behavior: 'instant' });
}

/** One shown element for each distinct line of ancestors. */
function listTargets({ on, subject }) {
  const lineOf = (it) => (it ? `${lineOf(it.parentElement)}>${it.tagName}.${it.getAttribute('class')}` : '');
  const all = document.querySelector(subject) ? [...document.querySelectorAll(on)] : [];
  const shown = all.flatMap((element, index) => (element.checkVisibility() ? [[lineOf(element), index]] : []));
  return { targets: [...new Map(shown).values()], hasHidden: shown.length < all.length };
}

/** Sets the states that a script sets, and gives the point for those that the mouse does. */
function prepare({ state, on, index }) {
  const element = document.querySelectorAll(on)[index];
  if (!element) return undefined;
  element.scrollIntoView({ block: 'center', behavior: 'instant' });
  window.undoStates ??= [];
  if (state === 'focus-within') (element.querySelector('a[href], input, button') ?? element).focus();
  else if (state.startsWith('focus')) element.focus();
  else if (state === 'invalid') {
    element.setCustomValidity?.('invalid');
    window.undoStates.push(() => element.setCustomValidity?.(''));
  } else if (state === 'checked' || state === 'disabled') {
    const was = element[state];
    element[state] = true;
    window.undoStates.push(() => Object.assign(element, { [state]: was }));
  }
  const box = element.getClientRects()[0];
  return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}
