import type { Root } from '../tree.ts';

export interface Setup {
  startedAt: number;
  /** Seeds `Math.random`. */
  random: number;
  ignore: string[];
  remove?: string[];
  scope?: string[];
  /** Pairs of a spelling of the test host and production's, longest first. */
  hosts: [test: string, production: string][];
  /** What earlier loads of the run have shown of sockets, event streams and workers. */
  feedLessons?: string[];
  /** Set for a load that is refused past it. */
  mostElements?: number;
}

/** Removes one source of chance from a page. It may run many times. */
export type Stabiliser = (roots: Root[], setup: Setup) => unknown;
