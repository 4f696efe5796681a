// What a page's scripts go on changing when its time runs on.
import type { NodeKey } from './snapshot.ts';

/** One attribute, text, list of children or canvas. */
export interface Track {
  /** Alike on both sides, though not unique. */
  name: string;
  /** Finds it in another load of the same side. */
  path: string;
  /** The element that it is listed under. */
  element: NodeKey;
  /** Page time since the film began, and a digest of the new value. */
  changes: [at: number, value: string][];
}

export interface Film {
  length: number;
  tracks: Track[];
}

/** Runs page time on for some tracks, and leaves all else as it was. */
export interface CatchUp {
  ms: number;
  paths: string[];
  /** Each animation's frames are counted from its own start. */
  ownFrames: boolean;
}
