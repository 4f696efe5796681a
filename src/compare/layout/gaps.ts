// Space that opened or closed between things that are themselves unchanged.
import { area, type Box, between, bottom, right } from '../../model/geometry.ts';
import { type Both, both, SIDES, type Side } from '../../model/sides.ts';
import { bottomShift, differs, type Layout, topShift } from './layout.ts';

export interface Gap {
  container: number;
  /** The whole space, old and new. */
  boxes: Both<Box>;
  /** How much it grew. */
  by: number;
  /** What to mark on the test side. */
  mark: Box;
  /** It may follow from a change elsewhere: its container was stretched, or it is an overlay that was carried along. */
  passive?: boolean;
}

const LOOK_BACK = 40;

/** All that one side alone shows. A gap that holds one of them is no empty space. */
function unmatchedBoxes({ matching }: Layout, side: Side): Box[] {
  return matching.trees[side].nodes
    .filter((node, i) => !matching.isMatched(side, i) && !node.hidden && !node.floating && area(node.box) > 0)
    .filter(({ text, painted, resource }) => text || painted || resource)
    .map(({ box }) => box);
}

function gapsIn(layout: Layout, container: number): Gap[] {
  const frame = layout.boxes(container);
  const framed = layout.showsItsBox(container);
  const gaps: Gap[] = [];
  const above: Both<Box>[] = [];

  function measure(next: Both<Box>, isEnd: boolean) {
    const before = above
      .slice(isEnd ? 0 : -LOOK_BACK)
      .filter((ink) => isEnd || SIDES.every((side) => bottom(ink[side]) <= next[side].y + ink[side].height / 2));
    const row = !isEnd && above.at(-1) !== before.at(-1) ? above.at(-1) : undefined;
    // Beside its neighbour and level with it as before, it shares the neighbour's gap.
    if (row && !differs(topShift(row), topShift(next))) return;
    const start = both((side) =>
      before.length ? before.reduce((lowest, ink) => Math.max(lowest, bottom(ink[side])), -1) : (row ?? frame)[side].y,
    );
    if (!before.length && !framed && !row) return;
    const by = next.test.y - start.test - (next.production.y - start.production);
    if (!differs(by, 0, 0.1)) return;
    const boxes = both((side) =>
      between(
        frame[side].x,
        Math.min(start[side], next[side].y),
        right(frame[side]),
        Math.max(start[side], next[side].y),
      ),
    );
    const height = Math.ceil(Math.abs(by));
    const mark = {
      x: next.test.x,
      width: next.test.width,
      y: Math.max(0, by > 0 ? next.test.y - height : start.test - (isEnd ? height : 0)),
      height,
    };
    gaps.push({ container, boxes, by, mark, passive: !!row || (isEnd && isStretched(layout, container)) });
  }

  for (const kid of layout.kidsOf(container)) {
    const ink = layout.ink(kid);
    if (!ink) continue;
    if (!layout.tree.at(kid).floating) {
      measure(ink, false);
      above.push(ink);
    } else if (
      [0, topShift(frame), bottomShift(frame)].every(
        (dy) => differs(topShift(ink), dy) && differs(bottomShift(ink), dy),
      )
    ) {
      gaps.push({ container, boxes: ink, by: topShift(ink) - topShift(frame), mark: ink.test, passive: true });
    }
  }
  if (framed)
    measure(
      both((side) => ({ ...frame[side], y: bottom(frame[side]), height: 0 })),
      true,
    );
  return gaps;
}

/** It ends where the window or a neighbour beside it ends, however much it holds. */
function isStretched(layout: Layout, node: number): boolean {
  const own = layout.boxes(node);
  if (!differs(own.production.height, own.test.height)) return true;
  const lineage = layout.tree.lineage(node).filter((each) => layout.has(each));
  return lineage.slice(0, 4).some((each, level) => {
    const isBeside = (sibling: number) =>
      sibling !== each && !differs(layout.boxes(sibling).test.y, layout.boxes(each).test.y, 1);
    const parent = lineage[level + 1];
    return (
      parent !== undefined &&
      !differs(bottomShift(layout.boxes(each)), bottomShift(own)) &&
      layout.kidsOf(parent).some(isBeside)
    );
  });
}

export function findGaps(layout: Layout): Gap[] {
  const others = both((side) => unmatchedBoxes(layout, side));
  const isFilled = ({ boxes }: Gap) =>
    SIDES.some((side) => {
      const gap = boxes[side];
      const middle = (box: Box) => box.y + box.height / 2;
      return others[side].some(
        (box) => middle(box) >= gap.y && middle(box) <= bottom(gap) && box.x < right(gap) && right(box) > gap.x,
      );
    });
  return layout.nodes
    .filter((node) => !layout.isRigid(node) && !layout.tree.isText(node))
    .flatMap((node) => gapsIn(layout, node))
    .filter((gap) => !isFilled(gap));
}
