// What passes between the two sides while they are unfolded. Both must unfold the same things, or they would differ by it.
import type { Box } from './geometry.ts';

export interface OverlayMark {
  box: Box;
  /** A digest of its text. Empty if it has none. */
  words: string;
  /** The round in which it is taken away, from 1. It waits while it has something of its own to show. */
  round: number;
}

/** What one side means to unfold, named so that the other can find its own. */
export interface Marks {
  /** A digest of each slide. */
  slides: string[];
  overlays: OverlayMark[];
}

export interface UnfoldStep {
  textOnly: boolean;
  /** Round 0 opens what needs no agreement. Round 1 lays the slides out. From then on, overlays are taken away. */
  round: number;
  /** The other side's, from round 0. */
  theirs?: Marks;
}

export interface Unfolded {
  /** The scrollers that were opened. Unset if no part of the picture shows all that this round did. */
  panes?: Box[];
  /** Where the slides now lie, and a digest of their text and links. */
  slides?: { box: Box; content: string };
  /** Where overlays were. */
  uncovered?: Box;
  /** The body was unlocked, which may have loaded more. */
  unlocked?: boolean;
  marks?: Marks;
  /** Why some slides cannot be compared. */
  outOfReach?: ('slides-absent' | 'slides-limit')[];
}

/** A frame's boxes are not the page's, so what it unfolded takes a whole comparison. */
export function withFrames(own: Unfolded | undefined, frames: Unfolded[]): Unfolded | undefined {
  if (!frames.length) return own;
  const all = [own ?? {}, ...frames];
  const slides = all.flatMap(({ marks }) => marks?.slides ?? []);
  return {
    marks: slides.length ? { slides, overlays: own?.marks?.overlays ?? [] } : own?.marks,
    outOfReach: [...new Set(all.flatMap(({ outOfReach }) => outOfReach ?? []))],
  };
}
