// A refactor changes many styles to no effect. A property is a cause only if the page differs where it would show.

import { differs, type Layout } from '../../compare/layout/layout.ts';
import type { NodePair } from '../../compare/layout/matching.ts';
import { anyMarked, countMarked } from '../../compare/pixels/marks.ts';
import { area, type Box, between, bottom, HALO_PX, inflate, right, union } from '../../model/geometry.ts';
import { type Both, SIDES } from '../../model/sides.ts';
import { groupOf, type Style } from '../../model/styles.ts';

import type { Marked } from '../scene.ts';

const SYNONYMS: Record<string, string> = {
  start: 'left',
  'flex-start': 'left',
  '-webkit-center': 'center',
  normal: 'left',
};
const EDGE_PX = 3;
/** A fill that changed marks at least this share of its element, unless other things cover it. */
const FILL_SHARE = 0.3;

const withoutEmptyLayers = (images: string) => images.replace(/, none\b|^(none, )+/g, '');

/** Whether the two values can draw anything different. */
export function canShow(name: string, { production, test }: Both<Style>): boolean {
  const [before = '', after = ''] = [production[name], test[name]];
  // An empty value is one that we forced.
  if (before === after || !before || !after) return false;
  const onBoth = (property: string, pattern: RegExp) =>
    [production, test].every((style) => pattern.test(style[property] ?? ''));
  if (/^(text-align|justify-content)$/.test(name)) return (SYNONYMS[before] ?? before) !== (SYNONYMS[after] ?? after);
  if (/^border-\w+-(color|style)$/.test(name)) return !onBoth(name.replace(/\w+$/, 'width'), /^0px$/);
  if (name.startsWith('outline')) return !onBoth('outline-style', /^none$/);
  if (name.startsWith('column-rule')) return !onBoth('column-count', /^auto$/) || !onBoth('column-width', /^auto$/);
  if (/^text-decoration-(?!line)/.test(name)) return !onBoth('text-decoration-line', /^none$/);
  if (/^background-(size|position|repeat|origin)/.test(name)) return !onBoth('background-image', /^none$/);
  if (name === 'background-image') return withoutEmptyLayers(before) !== withoutEmptyLayers(after);
  if (name.startsWith('list-style')) return production.display === 'list-item' || test.display === 'list-item';
  if (name === '-webkit-text-fill-color') return before !== production.color || after !== test.color;
  return true;
}

function edgeOf(box: Box, name: string, thickness: number): Box {
  const [left, top, rightEdge, bottomEdge] = [box.x, box.y, right(box), bottom(box)];
  return between(
    name.includes('right') ? rightEdge - thickness : left,
    name.includes('bottom') ? bottomEdge - thickness : top,
    name.includes('left') ? left + thickness : rightEdge,
    name.includes('top') ? top + thickness : bottomEdge,
  );
}

const pixelsOf = (styles: Both<Style>, name: string) =>
  Math.max(...SIDES.map((side) => Number.parseFloat(styles[side][name] ?? '') || 0));

/** The element's box on the test side, with the place that it had. */
export function extentOf({ matching }: Layout, pair: NodePair): Box {
  const boxes = [matching.boxesOf(pair).test, matching.project('production', pair.production)].filter(area);
  const own = boxes.length ? boxes.reduce(union) : matching.boxesOf(pair).test;
  // The background of the root or the body fills the whole page.
  return /^(html|body)$/.test(matching.trees.test.at(pair.test).tag)
    ? union(own, { x: 0, y: 0, ...matching.trees.test.snapshot.size })
    : own;
}

export function touchesGap({ layout, gaps }: Marked, node: number): boolean {
  const own = layout.boxes(node);
  return gaps.some(({ container, boxes }) => {
    if (container === node) return true;
    return SIDES.some((side) => {
      const [box, gap] = [own[side], boxes[side]];
      // The edge of a block lies a little outside the ink of its first and last line.
      const within = (y: number) => y >= gap.y - EDGE_PX && y <= bottom(gap) + EDGE_PX;
      return box.x <= right(gap) && right(box) >= gap.x && (within(box.y) || within(bottom(box)));
    });
  });
}

/** Whether it, its content or its neighbour moved or was resized across, relative to what holds it. */
function isDisturbedAcross({ layout }: Marked, node: number): boolean {
  const parent = layout.tree.lineage(node).find((each) => each !== node && layout.has(each)) ?? 0;
  const carried = layout.boxes(parent).test.x - layout.boxes(parent).production.x;
  const siblings = layout.kidsOf(parent);
  const place = siblings.indexOf(node);
  const shifted = (each: number | undefined, resized: boolean) => {
    const ink = each === undefined ? undefined : layout.ink(each);
    return (
      !!ink &&
      (differs(ink.test.x - ink.production.x, carried, 0.1) ||
        (resized && differs(ink.test.width, ink.production.width, 0.1)))
    );
  };
  const inside = layout.tree.subtree(node).slice(0, 200);
  return (
    inside.some((each) => shifted(each, true)) ||
    shifted(siblings[place - 1], false) ||
    shifted(siblings[place + 1], false)
  );
}

export function showsOnElement(marked: Marked, pair: NodePair, name: string, styles: Both<Style>): boolean {
  const { layout, differing, unclaimed } = marked;
  const extent = extentOf(layout, pair);
  const own = layout.matching.boxesOf(pair).test;
  const hiddenOn = (side: 'production' | 'test') => layout.matching.trees[side].at(pair[side]).hidden;
  if (hiddenOn('production') !== hiddenOn('test')) return /^(display|visibility|opacity)$/.test(name);
  if (hiddenOn('test') && groupOf(name) !== 'vertical' && groupOf(name) !== 'horizontal' && groupOf(name) !== 'layout')
    return false;

  const vertically = () => touchesGap(marked, pair.test);
  const across = () => isDisturbedAcross(marked, pair.test);
  const collapsed =
    !layout.has(pair.test) && area(extent) > 0 && differs(area(own), area(layout.boxes(pair.test).production));
  // Parts that an element draws by itself, such as a field's text or a background, move without any box moving.
  const repainted = () =>
    !layout.kidsOf(pair.test).some((kid) => !layout.tree.at(kid).source) && anyMarked(unclaimed, extent);
  switch (groupOf(name)) {
    case 'vertical':
      return (
        collapsed || vertically() || repainted() || (/height/.test(name) && layout.showsItsBox(pair.test) && across())
      );
    case 'horizontal':
      return collapsed || across() || repainted();
    case 'layout':
    case 'transform':
      return (
        collapsed ||
        vertically() ||
        across() ||
        repainted() ||
        (groupOf(name) === 'transform' && anyMarked(unclaimed, extent))
      );
    case 'border': {
      const width = pixelsOf(styles, name.replace(/\w+$/, 'width'));
      const moves = name.endsWith('width') && (/top|bottom/.test(name) ? vertically() : across());
      return moves || anyMarked(differing, inflate(edgeOf(own, name, width), 1));
    }
    case 'corner':
      return anyMarked(
        differing,
        edgeOf(own, name, Math.min(pixelsOf(styles, name) * 4 + 1, own.width / 2, own.height / 2)),
      );
    case 'halo':
      return anyMarked(unclaimed, inflate(extent, HALO_PX));
    case 'ink': {
      // Text is judged run by run. This is for ink that is no run: markers, icons, controls.
      const { tag, resource } = layout.tree.at(pair.test);
      const isMarker = tag === 'li' && name.startsWith('list-style');
      if (isMarker) return anyMarked(unclaimed, inflate(extent, HALO_PX, 0));
      return (
        (!!resource || /^(input|select|textarea|hr)$/.test(tag)) &&
        anyMarked(differing, extent) &&
        /color|fill|stroke|rendering/.test(name)
      );
    }
    default:
      if (name.startsWith('overflow') && (vertically() || anyMarked(unclaimed, inflate(extent, HALO_PX)))) return true;
      if (name.startsWith('text-decoration')) return anyMarked(differing, inflate(extent, 2));
      return anyMarked(unclaimed, extent) || countMarked(differing, extent) > FILL_SHARE * area(extent);
  }
}

/** These are plain to see even in text that also changed. */
const UNMISTAKABLE = /^(color|font-size|font-weight|font-style|text-shadow|text-transform|-webkit-text-fill-color)$/;

export function showsOnText(marked: Marked, run: NodePair, name: string): boolean {
  const { layout, differing, unclaimed } = marked;
  if (groupOf(name) !== 'ink' || /^(list-style|accent-color|image-rendering|fill|stroke)/.test(name)) return false;
  const box = inflate(layout.matching.boxesOf(run).test, 1);
  if (name === 'line-height') {
    const block = layout.tree.block(run.test);
    const { production, test } = layout.matching.boxesOf(run);
    return differs(production.height, test.height) || (layout.has(block) && touchesGap(marked, block));
  }
  if (!anyMarked(UNMISTAKABLE.test(name) ? differing : unclaimed, box)) return false;
  // Properties that place text show by moving it, not merely by being where something else is marked.
  const { production, test } = layout.matching.boxesOf(run);
  const moved = (['x', 'width', 'height'] as const).some((key) => differs(production[key], test[key]));
  return (
    moved ||
    !/^(text-(align|indent|wrap)|white-space|word-|overflow-wrap|line-break|hyphens|tab-size)/.test(name) ||
    test.height > 40
  );
}
