// Wakes a frozen page and takes it to a view. It is frozen again once it has had time to respond.
import type { View } from '../model/view.ts';
import { leaveRest } from './read/page-box.ts';
import { nextFrame } from './real-time.ts';
import { resumeScrollAnimations } from './scroll-animations.ts';
import { muteWatchers } from './watchers.ts';
import { turnWheel } from './wheel.ts';

export async function enterView(view: View) {
  leaveRest();
  muteWatchers(false);
  resumeScrollAnimations();
  if (view.kind === 'scrolled') scrollTo({ top: view.top, behavior: 'instant' });
  else turnWheel();
  await nextFrame();
}

export const scrollPosition = () => ({ x: scrollX, y: scrollY });
