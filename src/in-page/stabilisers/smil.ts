import { queryAll } from '../tree.ts';
import type { Stabiliser } from './stabiliser.ts';

const LEAVES_RESULT = 'set:not([dur]), :is(set, animate, animateTransform)[fill=freeze]:not([repeatCount=indefinite])';
/** It begins by itself, at a time or after another, and not on a click or the like. */
const BEGINS_UNASKED = /^\s*$|(^|;)\s*([-+]?[\d.:]+(h|min|s|ms)?\s*(;|$)|[\w-]+\.(begin|end))/;

function applyResult(animation: SVGAnimationElement) {
  const name = animation.getAttribute('attributeName');
  const values = animation.getAttribute('values')?.split(';');
  const value = values?.findLast((each) => each.trim()) ?? animation.getAttribute('to');
  if (!name || !value || !BEGINS_UNASKED.test(animation.getAttribute('begin') ?? '')) return;
  const target = animation.targetElement;
  const isTransform = animation.localName === 'animateTransform';
  const base = animation.getAttribute('additive') === 'sum' ? (target?.getAttribute(name) ?? '') : '';
  target?.setAttribute(
    name,
    isTransform ? `${base} ${animation.getAttribute('type') ?? 'translate'}(${value})` : value,
  );
  animation.remove();
}

/** The setting that keeps a GIF on its first frame stops SVG's own animations too, so their results are written in. */
export const settleSmil: Stabiliser = (roots) => {
  for (const drawing of queryAll<SVGSVGElement>('svg:has(animate, animateMotion, animateTransform, set)', roots)) {
    drawing.querySelectorAll<SVGAnimationElement>(LEAVES_RESULT).forEach(applyResult);
    drawing.pauseAnimations();
    drawing.setCurrentTime(0);
  }
};
