// The image files that an element shows.
import type { Size } from './geometry.ts';

/** A number counts the layers of the background. */
export type ImageSlot = 'content' | 'poster' | number;

export interface ShownImage {
  slot: ImageSlot;
  /** Of the file's bytes. */
  digest: string;
  /** Whatever else the same CSS value holds, such as a gradient over it. */
  layers: string;
}

export interface DecodedImage {
  /** As a `data:` URL. */
  file: string;
  /** Of the file, in its own pixels. */
  size: Size;
  /** The width that it asks for, which `srcset` may have scaled. */
  naturalWidth: number;
  /** At which the whole of it is drawn, before its box crops it. */
  drawn: Size;
  /** Base64 of its premultiplied RGBA pixels. */
  pixels: string;
}

export const wholePixels = ({ width, height }: Size): Size => ({
  width: Math.max(1, Math.round(width)),
  height: Math.max(1, Math.round(height)),
});
