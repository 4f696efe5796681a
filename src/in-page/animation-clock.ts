// Puts animations on page time. One that ends looks ended at once, but the page hears of it only when it is due:
// a carousel that moves on at `transitionend` would otherwise run in real time.
import { pageTime, schedule } from './clock.ts';
import { afterCall } from './hooks.ts';
import { suspendAtRest } from './scroll-animations.ts';
import type { Root } from './tree.ts';
import { isMuted, listen, wantFrame, watching } from './watchers.ts';

/** Each end needs a rendered frame, so ends are gathered at multiples of this. */
const GRID_MS = 100;
const SHORT_OF_END_MS = 0.01;

const heldRates = new WeakMap<Animation, number>();
const turns = new WeakMap<Animation, number>();

function finish(animation: Animation) {
  if (animation.playbackRate === 0) animation.playbackRate = heldRates.get(animation) ?? 1;
  heldRates.delete(animation);
  animation.finish();
}

function holdUntilDue(animation: Animation, duration: number) {
  const rate = animation.playbackRate;
  heldRates.set(animation, rate);
  animation.playbackRate = 0;
  animation.currentTime = rate > 0 ? Math.max(0, duration - SHORT_OF_END_MS) : SHORT_OF_END_MS;
  const now = pageTime();
  const step = Math.max(Math.floor((now + duration / Math.abs(rate)) / GRID_MS), Math.floor(now / GRID_MS) + 1);
  const turn = schedule(
    () => {
      if (turns.get(animation) !== turn || !heldRates.has(animation) || animation.playState !== 'running') return;
      finish(animation);
      wantFrame();
    },
    step * GRID_MS - now,
  );
  turns.set(animation, turn);
}

const mayBeHeard = (animation: Animation) =>
  watching.animationEnds || !(animation instanceof CSSAnimation || animation instanceof CSSTransition);

/** Takes a running animation off real time. With `forGood` it ends now, whoever listens. */
export function takeOver(animation: Animation, forGood = false) {
  const isHeld = animation.playbackRate === 0;
  if (animation.playState !== 'running' || (isHeld && !(forGood && heldRates.has(animation)))) return;
  const duration = Number(animation.effect?.getComputedTiming().endTime);
  if (!(animation.timeline instanceof DocumentTimeline)) {
    suspendAtRest(animation);
  } else if (!Number.isFinite(duration)) {
    animation.pause();
    animation.currentTime = 0;
  } else if (forGood || !mayBeHeard(animation)) finish(animation);
  else holdUntilDue(animation, duration);
}

export function takeOverAll(roots: Root[], forGood = false) {
  for (const animation of roots.flatMap((root) => root.getAnimations())) takeOver(animation, forGood);
}

/** Catches those that begin while page time stands still. Their events do not leave a shadow tree. */
export function holdAnimationsIn(root: Window | ShadowRoot) {
  const begin = ({ target }: Event) => {
    if (!watching.animationEnds && !isMuted()) return;
    for (const animation of (target as Element).getAnimations?.({ subtree: true }) ?? [])
      takeOver(animation, isMuted());
  };
  const end = (event: Event) => isMuted() && event.stopImmediatePropagation();
  for (const type of ['animationstart', 'transitionrun']) listen.call(root, type, begin, true);
  for (const type of ['animationend', 'transitionend']) listen.call(root, type, end, true);
  // An endless animation is kept at its start, so a lap that it made before that must not count.
  listen.call(root, 'animationiteration', (event) => event.stopImmediatePropagation(), true);
}

export function watchAnimations() {
  holdAnimationsIn(window);
  // The script that made it may still pause it or set its speed.
  const soon = (animation: Animation) => {
    // Once the page is frozen, a chain of animations would go on for ever. Its next link stays at its start.
    queueMicrotask(() => (isMuted() ? animation.pause() : takeOver(animation)));
  };
  afterCall(Element.prototype, 'animate', ({ result }) => soon(result));
  for (const method of ['play', 'reverse'] as const) {
    afterCall(Animation.prototype, method, ({ self }) => {
      const rate = heldRates.get(self);
      if (rate && self.playbackRate === 0) self.playbackRate = method === 'play' ? rate : -rate;
      soon(self);
    });
  }
}
