// Opens inner scrollers and frames up to their full size.
import { innerScrollers, unroll } from '../scrollers.ts';
import { counts } from './survey.ts';

const MAX_PANES = 100;
const MAX_EXTENT_PX = 20_000;

const fits = (pane: Element) => pane.scrollHeight <= MAX_EXTENT_PX && pane.scrollWidth <= MAX_EXTENT_PX / 4;

/** The innermost come first. */
export const foldedPanes = (among?: HTMLElement[]) =>
  innerScrollers(among).filter(counts).filter(fits).slice(0, MAX_PANES).reverse();

/** How much taller a frame's document is than its window. */
export function overflowOfFrame(): number {
  const hidden = window === top ? 0 : document.documentElement.scrollHeight - innerHeight;
  return hidden > 4 && innerHeight > 4 && hidden <= MAX_EXTENT_PX ? hidden : 0;
}

export function growFrame(owner: HTMLElement, by: number) {
  if (counts(owner) && owner.getAttribute('scrolling') !== 'no') unroll(owner, { x: 0, y: by });
}
