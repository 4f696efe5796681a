// Puts a frozen page under a condition, and takes it out again. No event is sent, so no handler runs.
import type { Condition, ForcedClasses, State } from '../../model/exploring.ts';
import { groupBy } from '../../model/group-by.ts';
import { leaveRest, returnToRest } from '../read/page-box.ts';
import { ancestorsOf } from '../tree.ts';
import { elementAt, listElements } from './elements.ts';

/** What the style inspector must force: on the element, and on it and all above it. */
const PSEUDO_CLASSES: Partial<Record<State, [own: string[], upwards: string[]]>> = {
  hover: [[], ['hover']],
  active: [[], ['hover', 'active']],
  focus: [['focus', 'focus-visible'], ['focus-within']],
  'click-focus': [['focus'], ['focus-within']],
  invalid: [['user-invalid'], []],
};

let undoings: (() => void)[] = [];
const forced: Element[] = [];

export const forcedElement = (index: number) => forced[index];

/** These states are given for real, so that the browser's own look and `[disabled]` follow. */
function give(element: Element, state: State) {
  if (state === 'disabled' && !element.hasAttribute('disabled')) {
    element.setAttribute('disabled', '');
    undoings.push(() => element.removeAttribute('disabled'));
  } else if (state === 'checked' && element instanceof HTMLInputElement && !element.checked) {
    const root = element.getRootNode() as ParentNode;
    const chosen = [...root.querySelectorAll<HTMLInputElement>('input[type=radio i]:checked')];
    element.checked = true;
    undoings.push(() => {
      element.checked = false;
      for (const radio of chosen) radio.checked = true;
    });
  } else if (state === 'invalid' && element.matches(':valid')) {
    const field = element as HTMLInputElement;
    field.setCustomValidity?.(' ');
    undoings.push(() => field.setCustomValidity?.(''));
  }
}

function scrollPast(element: Element, past: number) {
  const scrolls = (each: Element) =>
    each.scrollHeight > each.clientHeight && /auto|scroll/.test(getComputedStyle(each).overflowY);
  const pane = ancestorsOf(element).find((each) => !each.matches('html, body') && scrolls(each));
  const scroller = pane ?? document.scrollingElement ?? document.documentElement;
  const { scrollTop } = scroller;
  const edge = pane?.getBoundingClientRect().top ?? 0;
  leaveRest();
  if (pane) scrollTo({ top: edge - innerHeight / 4, behavior: 'instant' });
  const distance = element.getBoundingClientRect().top - (pane?.getBoundingClientRect().top ?? 0) + past;
  scroller.scrollTo({ top: scrollTop + distance, behavior: 'instant' });
  undoings.push(() => {
    scroller.scrollTo({ top: scrollTop, behavior: 'instant' });
    returnToRest();
  });
}

export function suppose({ states, scrolled }: Condition): ForcedClasses {
  for (const undo of undoings.toReversed()) undo();
  undoings = [];
  const listed = states.length || scrolled ? listElements() : [];
  const wanted = states.flatMap(([address, state]) => {
    const element = elementAt(listed, address);
    if (!element) return [];
    give(element, state);
    const [own = [], upwards = []] = PSEUDO_CLASSES[state] ?? [];
    // A text field shows its focus however it came by it.
    const shows = state === 'click-focus' && element.matches(':read-write') ? ['focus-visible'] : [];
    return [
      ...[...own, ...shows].map((name) => ({ element, name })),
      ...[element, ...ancestorsOf(element)].flatMap((each) => upwards.map((name) => ({ element: each, name }))),
    ];
  });
  const target = scrolled && elementAt(listed, scrolled.to);
  if (target) scrollPast(target, scrolled.past);
  return [...groupBy(wanted, ({ element }) => element)].map(([element, all]) => [
    forced.includes(element) ? forced.indexOf(element) : forced.push(element) - 1,
    [...new Set(all.map(({ name }) => name))],
  ]);
}
