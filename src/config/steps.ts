// Reads steps as they are written in pageparity.yml: `- click: { role: button, name: Menu }`.
import { z } from 'zod';
import type { Locator, Step } from '../model/steps.ts';
import { didYouMean } from './values/nearest.ts';
import { count, listOf, mapping, text } from './values/values.ts';

const ROLES = `alert alertdialog application article banner blockquote button caption cell checkbox code columnheader
  combobox complementary contentinfo definition deletion dialog directory document emphasis feed figure form generic
  grid gridcell group heading img insertion link list listbox listitem log main mark marquee math menu menubar menuitem
  menuitemcheckbox menuitemradio meter navigation none note option paragraph presentation progressbar radio radiogroup
  region row rowgroup rowheader scrollbar search searchbox separator slider spinbutton status strong subscript
  superscript switch tab table tablist tabpanel term textbox time timer toolbar tooltip tree treegrid treeitem`.split(
  /\s+/,
);

const role = text()
  .toLowerCase()
  .refine((written) => ROLES.includes(written), {
    error: ({ input }) =>
      `is not an ARIA role, such as button, link, textbox, combobox or tab.${didYouMean(input, ROLES)}`,
  });

const naming = {
  selector: text().optional().describe('A CSS selector.'),
  role: role.optional().describe('An ARIA role, such as button or link.'),
  name: text().optional().describe('The accessible name of the element with that role.'),
  containing: text().optional().describe('Words that the text of the element has.'),
  nth: count(1000).optional().describe('Which of several matches, counting from 1.'),
};

export const NAME_IT = 'needs either `selector`, or `role` and perhaps `name`.';
export const namesOne = ({ selector, role, name }: Locator) => (selector ? !role && !name : !!role);

/** Plain text stands for the value of `key`; editors are told so too. */
export const orJust = <T extends z.ZodType>(key: string, schema: T) =>
  z
    .preprocess((value) => (typeof value === 'string' ? { [key]: value } : value), schema)
    .meta({ type: ['object', 'string'] });

const within = orJust('selector', mapping(naming).refine(namesOne, NAME_IT)).optional();
export const locating = { ...naming, within: within.describe('The part of the page to look in.') };

const target = orJust('selector', mapping(locating).refine(namesOne, NAME_IT));
const field = mapping({ ...locating, value: z.string('must be text.') }).refine(namesOne, NAME_IT);
const keystroke = orJust(
  'key',
  mapping({ ...locating, key: text() }).refine(({ key, ...rest }) => !hasKeys(rest) || namesOne(rest), NAME_IT),
);

export const hasKeys = (value: object) => Object.keys(value).length > 0;

const ON_PAGE = {
  click: target.optional().describe('Clicks an element.'),
  hover: target.optional().describe('Rests the pointer on an element.'),
  focus: target.optional().describe('Gives an element the keyboard focus.'),
  fill: field.optional().describe('Puts `value` in a field.'),
  select: field.optional().describe('Chooses the option whose label or value is `value`.'),
  press: keystroke.optional().describe('Presses a key, such as Enter, Escape or Shift+Tab.'),
  scroll: target.optional().describe('Scrolls to an element, or to the `top` or `bottom`.'),
  'wait-for': target.optional().describe('Waits until an element is visible.'),
};
export const ANYWHERE = { open: text().optional().describe('Goes to a path or URL.'), ...ON_PAGE };

export function toStep(written: z.output<z.ZodObject<typeof ANYWHERE>>): Step {
  const { open, press, fill, select, scroll } = written;
  if (open) return { action: 'open', url: open };
  if (press) {
    const { key, ...target } = press;
    return { action: 'press', key, ...(hasKeys(target) && { target }) };
  }
  const entry = fill ?? select;
  if (entry) {
    const { value, ...target } = entry;
    return { action: fill ? 'fill' : 'select', target, value };
  }
  if (scroll?.selector === 'top' || scroll?.selector === 'bottom') return { action: 'scroll', edge: scroll.selector };
  // Zod still comes here after it has refused an unknown key, with that key left out.
  const [action, target] = (Object.entries(written)[0] ?? []) as ['click', Locator];
  return { action, target };
}

export const oneAction = <Shape extends z.ZodRawShape>(actions: Shape) =>
  mapping(actions).refine((step) => Object.keys(step).length === 1, {
    error: 'must have one action in each step. Start each with a dash.',
    when: ({ issues }) => issues.length === 0,
  });

const stepsOf = (actions: typeof ON_PAGE) => listOf(oneAction(actions).transform(toStep));

/** A state starts from the page that is compared, so it has no `open`. */
export const stateSteps = stepsOf(ON_PAGE);
export const loginSteps = stepsOf(ANYWHERE);
