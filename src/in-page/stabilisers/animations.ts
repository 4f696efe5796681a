import type { Root } from '../tree.ts';

/** Jumps finite animations to their end and endless ones to their start. Tells whether any ended. */
export function settleAnimations(roots: Root[]): boolean {
  let ended = false;
  for (const animation of roots.flatMap((root) => root.getAnimations())) {
    if (animation.playState !== 'running' || animation.playbackRate === 0) continue;
    if (!(animation.timeline instanceof DocumentTimeline)) {
      // One that follows the scroll position would keep all below the first screen at its hidden start.
      animation.cancel();
    } else if (Number.isFinite(animation.effect?.getComputedTiming().endTime)) {
      animation.finish();
      ended = true;
    } else {
      animation.pause();
      animation.currentTime = 0;
    }
  }
  return ended;
}
