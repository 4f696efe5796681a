// A stylesheet's rules as they are written, and what is asked of a page to learn which of them match.
import type { Need } from './exploring.ts';

/** All that a rule stands in. */
export interface Nesting {
  media: string[];
  containers: string[];
  /** From the outermost layer in. One without a name has `#` and a number. */
  layer: string[];
  /** Equal on both sides only if the stylesheet is. */
  sheet: string;
  /** No script of the page may read its file, whose URL `sheet` then is. */
  isForeign?: true;
}

/** Its place among its siblings, and that of each rule around it before that. */
export type RulePath = number[];

/** With the stylesheets that it imports. */
export interface WrittenSheet {
  /** In the order in which they are written, which is that of the layers. */
  nestings: Nesting[];
  rules: [selectors: string, nesting: number, path: RulePath][];
  /** The files that could not be read. */
  unread: string[];
  /** A digest of all its rules, on a page whose scripts have asked about media. */
  code?: string;
}

/** From one element to another that a selector names. */
export interface Step {
  axis: 'ancestor' | 'sibling' | 'inside';
  selector: string;
}

export interface PlacedNeed extends Need {
  /** From the styled element to the one that the state is asked of. */
  path: Step[];
  /** A descendant in that state meets it too. */
  orInside?: boolean;
}

/** Matches whatever the written selector could match in some state. */
export interface RelaxedSelector {
  selector: string;
  needs: PlacedNeed[];
  logic: string;
  pseudo: string;
  specificity: number;
  /** It styles elements of another tree: those that `argument` picks from what the selector matches. */
  through?: { way: 'host' | 'slotted' | 'part'; argument: string };
}

/** A selector that the page may have elements for. */
export interface Candidate extends RelaxedSelector {
  media: string[];
}
