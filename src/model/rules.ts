// The CSS rules that apply to one element, as the browser reports them.

export interface Declaration {
  /** As written, so it may be a shorthand. */
  property: string;
  value: string;
  important: boolean;
  /** The physical longhands that it sets. */
  sets: string[];
  /** From 0, in the stylesheet's text. */
  line?: number;
  column?: number;
}

export interface Rule {
  /** Empty for a `style` attribute. */
  selector: string;
  /** Those of a list of selectors that match the element. */
  matching?: string;
  origin: 'page' | 'browser' | 'attribute';
  /** The `@media`, `@container` and `@supports` conditions around it. */
  condition?: string;
  /** Its condition is a container query alone. */
  isOfContainer?: true;
  /** Identifies the stylesheet to the open page that gave the rule. */
  sheet?: string;
  declarations: Declaration[];
}

/** The rules of an element, weakest first; then those of its parent, and so on up to the root. */
export type Cascade = Rule[][];

/** Where a declaration is written. */
export interface Source {
  /** The stylesheet's path, or the source file's where there is a source map; the page's for a `<style>` element. */
  file: string;
  /** From 1. */
  line?: number;
  /** The text of that line, so that the place can be told for certain in a checkout. Long lines are left out. */
  text?: string;
}
