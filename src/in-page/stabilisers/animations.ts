import { takeOverAll } from '../animation-clock.ts';
import type { Root } from '../tree.ts';

/** Jumps finite animations to their end and endless ones to their start. */
export const settleAnimations = (roots: Root[]) => takeOverAll(roots, true);
