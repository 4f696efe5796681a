import { control } from './edits/controls.mjs';
import { image } from './edits/images.mjs';
import * as styles from './edits/styles.mjs';
import * as text from './edits/text.mjs';

// An invisible edit to a style makes a good control. One to text or an image does not: it may sit in a
// scroller, out of the screenshot and yet there for a reader.
const style = (visible, make) => ({ make, visible, invisible: 3 });
const content = (visible, make) => ({ make, visible, invisible: 0 });

/**
 * `make(material, random)` gives { change, description, cause }, or nothing if the page offers no such edit.
 * A run has `visible` visible edits of the kind, and up to `invisible` controls.
 */
export const KINDS = {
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
