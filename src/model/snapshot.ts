// The rendered tree of a page and its picture, as a recording holds them.
import type { Box, Size } from './geometry.ts';
import type { Typeface } from './typeface.ts';

export const TEXT = '#text';

/** Names a node to its open page, in every recording of that page. */
export type NodeKey = number;

/** A rendered element, or a run of visible text. */
export interface PageNode {
  key: NodeKey;
  /** Index into the snapshot's nodes; -1 for the root. */
  parent: number;
  /** Lower-case tag name, or `#text`. */
  tag: string;
  /** Empty where nothing of the node can be seen. */
  box: Box;
  id?: string;
  classes?: string[];
  /** Its place among siblings of the same tag, from 1, if it has any. */
  nth?: number;
  /** Its parent is a shadow host or a frame, which a plain selector does not cross. */
  enclosed?: boolean;
  /** From `aria-label`, `alt`, `title` and the like. */
  label?: string;
  inline?: boolean;
  /** Out of the flow: absolute or fixed. */
  floating?: boolean;
  /** Has `float`. */
  floated?: boolean;
  /** Has a background, a border or a shadow, or is a control. */
  painted?: boolean;
  padded?: boolean;
  /** Has a background image, which is painted anew when the element is resized. */
  backdrop?: boolean;
  /** That image is fixed to a window of this height. */
  fixedBackdrop?: number;
  /** Not shown, though it may take up space. */
  hidden?: boolean;
  /** The `ignore` selector that hides it. */
  ignored?: string;
  resource?: Resource;
  /** What the element does rather than shows: where it links, where it submits. */
  facts?: Partial<Record<FactName, string>>;
  instant?: Instant;
  /** On a document's root: the development tools that were taken out of it. */
  devTools?: string[];

  text?: string;
  /** The run is on several lines. */
  wraps?: boolean;
  /** Part of the run is cut off by an ancestor's overflow. */
  clipped?: boolean;
  /** What the run's Japanese is set in, unless that is Gothic. */
  typeface?: Typeface | 'web-font';
  /** What stands between this run and the one before it. */
  gap?: '' | ' ' | '\n';
  /** Text that is no text node in the DOM. */
  source?: 'field' | '::before' | '::after';
}

export type FactName = 'title' | 'link' | 'form' | 'details';

/** A point in time that an element's attributes hold. */
export interface Instant {
  at: number;
  /** How many milliseconds ago that was, by the page's clock. */
  age: number;
  /** It has no time of day. */
  isDay?: boolean;
}

export interface Resource {
  kind: 'image' | 'canvas' | 'drawing' | 'video' | 'embed';
  url?: string;
  broken?: boolean;
  /** Of the file, the markup or the bitmap. Unset where only the picture can tell. */
  digest?: string;
}

/** An element inside a drawing. */
export interface Shape {
  tag: string;
  attributes: Record<string, string>;
  holdsText: boolean;
}

export interface Snapshot {
  /** Where the page ended up. */
  url: string;
  size: Size;
  /** In document order, frames and shadow trees included. */
  nodes: PageNode[];
}

/** One character, with a key for all that decides its look. */
export interface Glyph extends Box {
  character: string;
  look: string;
}

/** A horizontal slice of a screenshot, as PNG. Later strips paint over earlier ones. */
export interface Strip {
  x: number;
  y: number;
  png: Uint8Array;
}

export interface Screenshot extends Size {
  strips: Strip[];
}

/** RGBA, row by row. */
export interface Bitmap extends Size {
  data: Uint8Array;
}

/** A decoded screenshot. Its rows are runs of one colour (see compare/pixels/rows.ts), and equal rows may share them. */
export interface Picture extends Size {
  rows: Int32Array[];
}
