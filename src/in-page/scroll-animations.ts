// Animations that follow the scroll position.
import { isInView } from './read/page-box.ts';

export const scrollAnimations = new Set<Animation>();

/** At rest, it would keep all below the first screen at its hidden start. */
export function suspendAtRest(animation: Animation) {
  if (isInView()) return;
  scrollAnimations.add(animation);
  animation.cancel();
}

export function resumeScrollAnimations() {
  for (const animation of scrollAnimations) animation.play();
  scrollAnimations.clear();
}
