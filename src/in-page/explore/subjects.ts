// Finds the elements that a relaxed selector styles, and those that must be in a state for it to.
import type { State } from '../../model/exploring.ts';
import type { PlacedNeed, RelaxedSelector, Step } from '../../model/written-rules.ts';
import { ancestorsOf, type Root, shadowOf } from '../tree.ts';

const FOCUSABLE = 'a[href], button, input, select, textarea, summary, iframe, [tabindex], [contenteditable]';
const MAX_SIBLINGS = 50;

/** What can come to be in each state. */
const ABLE: Record<State, string> = {
  hover: '*',
  active: '*',
  focus: FOCUSABLE,
  'click-focus': FOCUSABLE,
  checked: 'input:is([type=checkbox i], [type=radio i]), option',
  disabled: 'button, input, select, textarea, fieldset, option, [disabled]',
  // A script can refuse the value of any field.
  invalid: ':is(input, select, textarea):is(:valid, :invalid)',
};

export function subjectsOf(root: Root, { selector, through }: RelaxedSelector): ArrayLike<Element> {
  if (through?.way === 'host')
    return root instanceof ShadowRoot && root.host.matches(through.argument) ? [root.host] : [];
  if (!through) return root.querySelectorAll(selector);
  const found = [...root.querySelectorAll(selector)];
  const { way, argument } = through;
  if (way === 'slotted') {
    const assigned = found.flatMap((slot) =>
      slot instanceof HTMLSlotElement ? slot.assignedElements({ flatten: true }) : [],
    );
    return assigned.filter((element) => element.matches(argument));
  }
  const parts = argument.replace(/\s*(\S+)/g, '[part~="$1"]');
  return found.flatMap((host) => [...(shadowOf(host)?.querySelectorAll(parts) ?? [])]);
}

function siblingsOf(element: Element, way: 'previousElementSibling' | 'nextElementSibling'): Element[] {
  const siblings: Element[] = [];
  for (let each = element[way]; each && siblings.length < MAX_SIBLINGS; each = each[way]) siblings.push(each);
  return siblings;
}

/** The nearest that fits. */
function follow(from: Element, { axis, selector }: Step): Element | null | undefined {
  const fits = (element: Element) => element.matches(selector);
  if (axis === 'ancestor') {
    const host = selector.includes(':host') ? (from.getRootNode() as ShadowRoot).host : undefined;
    return from.parentElement?.closest(selector) ?? host;
  }
  if (axis === 'sibling') {
    for (const each of [from, ...ancestorsOf(from)]) {
      const found = siblingsOf(each, 'previousElementSibling').find(fits);
      if (found) return found;
    }
    return undefined;
  }
  if (!/^[+~]/.test(selector)) return from.querySelector(`:scope ${selector}`);
  const rest = selector.slice(1);
  const later = siblingsOf(from, 'nextElementSibling');
  return later.map((each) => (each.matches(rest) ? each : each.querySelector(rest))).find(Boolean);
}

/** Nothing if no element there can be in that state. */
export function triggerOf(subject: Element, { path, states: [state = 'hover'], orInside }: PlacedNeed) {
  const place = path.reduce<Element | null | undefined>((from, step) => from && follow(from, step), subject);
  if (!place || place.matches(ABLE[state])) return place;
  return (orInside ? place : undefined)?.querySelector(ABLE[state]) ?? shadowOf(place)?.querySelector(ABLE[state]);
}
