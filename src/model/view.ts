/** A step that brings an open page to show something else. Steps add up, so a reload takes them all, in order. */
export type View =
  /** The window, scrolled to this position. */
  | { kind: 'scrolled'; top: number }
  /** One more turn of the wheel, which is the `turn`th. */
  | { kind: 'wheeled'; turn: number };

/** What a page shows only on the way down. */
export interface Scrolling {
  /** The ranges of scroll positions in which a scene plays. */
  scenes: [from: number, to: number][];
  /** Its window does not scroll, and a script may move its content when the wheel turns. */
  takesWheel: boolean;
  /** A turn of the wheel has to move it, as it has text below the window. */
  hasTextBelow: boolean;
  windowHeight: number;
}
