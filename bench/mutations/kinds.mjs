import * as conditional from './edits/conditional.mjs';
import { control } from './edits/controls.mjs';
import { image } from './edits/images.mjs';
import * as markup from './edits/markup.mjs';
import * as styles from './edits/styles.mjs';
import * as text from './edits/text.mjs';
import { MINIFIERS } from './minifiers.mjs';
import { PAGES } from './pages.mjs';

// An invisible edit to a style makes a good control. One to text or an image does not: it may sit in a
// scroller, out of the screenshot and yet there for a reader.
const style = (visible, make) => ({ make, visible, invisible: 3 });
const content = (visible, make) => ({ make, visible, invisible: 0 });

/**
 * `make(material, random)` gives { change, description, cause }, or nothing if the page offers no such edit.
 * A run has `visible` visible edits of the kind, and up to `invisible` controls.
 */
const resting = {
  word: content(24, text.word),
  digit: content(20, text.digit),
  japanese: content(16, text.japanese),
  colour: style(20, styles.colour),
  spacing: style(20, styles.spacing),
  border: style(14, styles.border),
  font: style(16, styles.font),
  layout: style(14, styles.layout),
  declaration: style(16, styles.deleteDeclaration),
  rule: style(16, styles.deleteRule),
  class: style(16, styles.dropClass),
  image: content(16, image),
  control: { make: control, visible: 0, invisible: 24 },
};

const rule = (visible, make) => ({ make, visible, invisible: 2 });
const { added, inState } = conditional;

const underConditions = {
  hover: rule(26, inState('hover')),
  focus: rule(14, inState('focus')),
  active: rule(8, inState('active')),
  checked: rule(5, inState('checked')),
  disabled: rule(4, inState('disabled')),
  width: rule(22, conditional.width),
  breakpoint: rule(8, conditional.breakpoint),
  print: rule(6, conditional.print),
  motion: rule(3, conditional.motion),
  cursor: rule(4, conditional.cursor),
  // The sites have next to no rules for these four.
  'focus-visible': content(3, added(['a:focus-visible', 'input:focus-visible'], 'background-color')),
  'focus-within': content(3, added(['form:focus-within', 'li:focus-within'], 'background-color')),
  invalid: content(3, added(['form input:invalid'], 'border-color')),
  dark: content(5, added(['body', 'h1', 'a', 'p'], 'color', '(prefers-color-scheme: dark)')),
  inert: { make: conditional.inert, visible: 0, invisible: 12 },
};

const inMarkup = {
  head: content(14, markup.head),
  'json-ld': content(6, markup.structuredData),
  role: content(5, markup.role),
  level: content(4, markup.level),
  name: content(4, markup.name),
  alt: content(4, markup.alt),
  label: content(2, markup.label),
  'tab-order': content(4, markup.tabOrder),
  field: content(7, markup.field),
  respelt: { make: markup.respelt, visible: 0, invisible: 12 },
};

// A minifier draws nothing: it has one case for each page.
const minified = Object.fromEntries(
  Object.keys(MINIFIERS).map((name) => [name, { visible: 0, invisible: Object.values(PAGES).flat().length }]),
);

export const GROUPS = { resting, conditional: underConditions, markup: inMarkup, minified };
export const KINDS = Object.assign({}, ...Object.values(GROUPS));
export const groupOf = (kind) => Object.keys(GROUPS).find((group) => kind in GROUPS[group]);
