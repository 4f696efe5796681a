// Opens every inner scroller, frame and dropdown up to its full size, for a second comparison.
import type { Box } from '../model/geometry.ts';
import { placed, viewportBox } from './read/page-box.ts';
import { innerScrollers, unroll } from './scrollers.ts';
import { closedDetails, open } from './stabilisers/details.ts';
import { ignored } from './stabilisers/ignored.ts';
import { ancestorsOf } from './tree.ts';

const MAX_PANES = 100;
const MAX_EXTENT_PX = 20_000;

const counts = (element: Element) => ![element, ...ancestorsOf(element)].some((each) => ignored.has(each));
const fits = (pane: Element) => pane.scrollHeight <= MAX_EXTENT_PX && pane.scrollWidth <= MAX_EXTENT_PX / 4;
const panes = () => innerScrollers().filter(counts).filter(fits).slice(0, MAX_PANES);
const dropdowns = () => closedDetails().filter((details) => details.checkVisibility() && counts(details));

/** How much taller a frame's document is than its window. */
export function overflowOfFrame(): number {
  const hidden = window === top ? 0 : document.documentElement.scrollHeight - innerHeight;
  return hidden > 4 && innerHeight > 4 && hidden <= MAX_EXTENT_PX ? hidden : 0;
}

export const hasFolded = () => panes().length > 0 || dropdowns().length > 0 || overflowOfFrame() > 0;

/** Returns where the panes are now, unless more than panes was opened. */
export function unfold(): Box[] | undefined {
  const closed = dropdowns();
  closed.forEach(open);
  const opened = panes().reverse();
  for (const pane of opened) unroll(pane);
  const viewport = viewportBox();
  return closed.length ? undefined : opened.map((pane) => placed(pane.getBoundingClientRect(), viewport));
}

export function growFrame(owner: HTMLElement, by: number) {
  if (counts(owner) && owner.getAttribute('scrolling') !== 'no') unroll(owner, { x: 0, y: by });
}
