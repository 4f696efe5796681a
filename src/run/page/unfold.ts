// A page that keeps something out of sight, in an inner scroller, a frame or a dropdown, is compared again with that opened.
import { area, type Box, between, bottom, right, roundOut, union } from '../../model/geometry.ts';
import type { LoadPair, OpenPair } from '../../model/open-page.ts';
import { type Both, both, bothAsync } from '../../model/sides.ts';
import { onBothSides } from './failure.ts';

const MAX_GLIMPSE = { pixels: 8_000_000, side: 16_000 };

function around(panes: Box[]): Box {
  const box = roundOut(panes.reduce(union));
  return between(Math.max(0, box.x), Math.max(0, box.y), right(box), bottom(box));
}

const isSmall = (box: Box) =>
  area(box) > 0 && area(box) <= MAX_GLIMPSE.pixels && Math.max(box.width, box.height) <= MAX_GLIMPSE.side;

/** Most panes hide nothing that differs, which a small picture of them shows sooner than a whole comparison. */
async function panesLookAlike(pair: OpenPair, panes: Both<Box[]>): Promise<boolean> {
  if (!panes.production.length || panes.production.length !== panes.test.length) return false;
  const boxes = both((side) => around(panes[side]));
  if (!isSmall(boxes.production) || !isSmall(boxes.test)) return false;
  const { production, test } = await onBothSides((side) => pair[side].inspector.pixelsOf(boxes[side]));
  return production === test;
}

/** Tells whether that has brought anything into sight that may differ. */
export async function unfold(pair: OpenPair): Promise<boolean> {
  const opened = await onBothSides((side) => pair[side].unfold());
  if (!opened.production && !opened.test) return false;
  return !(await panesLookAlike(
    pair,
    both((side) => opened[side]?.panes ?? []),
  ));
}

/** The reloads of a pair that has been unfolded must be unfolded too. */
export const unfolding =
  (load: LoadPair): LoadPair =>
  async (round) => {
    const pair = await load(round);
    try {
      await onBothSides((side) => pair[side].unfold());
      return pair;
    } catch (error) {
      await bothAsync((side) => pair[side].close());
      throw error;
    }
  };
