import type { CatchUp } from './film.ts';
import type { Size } from './geometry.ts';
import type { ImageSlot } from './images.ts';
import type { NodeKey } from './snapshot.ts';
import type { Pseudo, Styles } from './styles.ts';

/** A change to an open page that takes one piece of noise out of it. */
export type Edit = { node: NodeKey } & (
  | { kind: 'text' /** Counted in characters that are not white space. */; from: number; to: number; text: string }
  | { kind: 'style'; pseudo: Pseudo; values: Record<string, string> }
  /** `shape` counts the elements inside a drawing. `null` takes an attribute away. */
  | { kind: 'shape'; shape: number; attributes: Record<string, string | null> }
  /** Of an image, a canvas or a video only the content goes. `size` stands in for that content's own. */
  | { kind: 'blank'; size?: Size }
  /** `file` is a `data:` URL, with `density` pixels to a CSS pixel. */
  | { kind: 'image'; slot: ImageSlot; file: string; digest: string; density: number }
  /** Without `lengths`, it has its own again. */
  | { kind: 'lengths'; lengths?: Styles }
  | { kind: 'drop' }
  | ({ kind: 'catch-up' } & CatchUp)
  /** They trade places among themselves. */
  | { kind: 'order'; children: NodeKey[] }
);
