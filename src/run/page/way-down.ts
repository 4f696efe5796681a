// Chooses the views in which a page is compared on the way down.
import type { Comparison } from '../../compare/diff.ts';
import { say } from '../../messages/message.ts';
import { area, bottom } from '../../model/geometry.ts';
import type { LoadSummary, Recording } from '../../model/recording.ts';
import { type Both, both, SIDES } from '../../model/sides.ts';
import type { Scrolling, View } from '../../model/view.ts';
import type { Route } from './views.ts';

const MAX_VIEWS = 60;
/** Of the window's height, between two views of a scene. */
const STRIDE_SHARE = 0.4;
/** A script may ignore a turn that comes soon after another. */
const IDLE_TURNS = 2;
/** Of the window. Smaller things also move by themselves. */
const LARGE_SHARE = 0.1;

type Ranges = Scrolling['scenes'];

/** A full-page picture has such a background only in its first screen. */
function fixedBackgrounds({ recordings }: Comparison): { ranges: Ranges; windowHeight: number } | undefined {
  const found = SIDES.flatMap((side) => {
    const { snapshot, screenshot } = recordings[side];
    return snapshot.nodes.flatMap(({ fixedBackdrop: height, hidden, box }) => {
      if (!screenshot || !height || hidden || !area(box) || (box.y <= 0 && bottom(box) >= height)) return [];
      const end = snapshot.size.height - height;
      // From where it lies at the foot of the window to where it lies at the top, it has shown all of its picture.
      const from = box.y - Math.max(0, height - box.height);
      const range = [from, box.y].map((top) => Math.round(Math.max(0, Math.min(end, top)))) as Ranges[number];
      return range[1] > 0 ? [{ range, height }] : [];
    });
  });
  return found[0] && { ranges: found.map(({ range }) => range), windowHeight: found[0].height };
}

/** Each range's end, and positions within it that are at most `stride` apart. */
export function stopsIn(ranges: Ranges, stride: number): number[] {
  const joined: Ranges = [];
  for (const [from, to] of ranges.toSorted((a, b) => a[0] - b[0])) {
    const last = joined.at(-1);
    if (last && from <= last[1]) last[1] = Math.max(last[1], to);
    else joined.push([from, to]);
  }
  return joined
    .flatMap(([from, to]) => [
      ...Array.from({ length: Math.ceil((to - from) / stride) }, (_, i) => from + i * stride),
      to,
    ])
    .filter((top) => top > 0);
}

/** How much lower the test side has what production has at `y`, so that both show the same moment of a scene. */
function shiftAt({ layout }: Comparison, y: number): number {
  const { tree } = layout;
  const nearest = layout.nodes
    .filter((node) => !tree.at(node).inline && area(tree.at(node).box) && layout.boxes(node).production.y <= y)
    .sort((a, b) => layout.boxes(b).production.y - layout.boxes(a).production.y)
    .find((node) => !tree.isText(node) && tree.lineage(node).every((each) => !tree.at(each).floating));
  return nearest === undefined ? 0 : Math.round(layout.boxes(nearest).test.y - layout.boxes(nearest).production.y);
}

function* byScrolling(ranges: Ranges, windowHeight: number, atRest?: Comparison): Route {
  const stops = stopsIn(ranges, Math.round(windowHeight * STRIDE_SHARE));
  for (const top of stops.slice(0, MAX_VIEWS)) {
    const shift = atRest ? shiftAt(atRest, top + windowHeight / 2) : 0;
    yield both((side) => ({ kind: 'scrolled', top: side === 'test' ? top + shift : top }));
  }
  return stops.length > MAX_VIEWS ? say('note.scenes-cut', { top: stops[MAX_VIEWS - 1] ?? 0 }) : undefined;
}

/** Which part of the page is in the window. Sections can look alike, so their keys are part of it. */
function placeOf({ snapshot: { nodes, size } }: Recording): string[] {
  const shown = nodes.filter(({ box, hidden }) => area(box) && !hidden);
  const large = shown.filter(({ box, text }) => !text && area(box) >= LARGE_SHARE * area(size));
  return [
    ...large.map(({ key, box }) => `${key} ${[box.x, box.y, box.width, box.height].map((px) => Math.round(px / 8))}`),
    ...shown.flatMap(({ key, text, resource }) => text ?? (resource?.url ? `${key} ${resource.url}` : [])),
  ];
}

const withoutFigures = (part: string) => part.replace(/\p{N}+/gu, '0');

/** What changed with no turn of the wheel, such as a clock, is no sign of movement, whatever figures it has later. */
function placeReader(start: Both<Recording>, later: Both<Recording>) {
  const partsOf = (recordings: Both<Recording>) => SIDES.flatMap((side) => placeOf(recordings[side]));
  const before = new Set(partsOf(start));
  const changed = partsOf(later).filter((part) => !before.has(part));
  const restless = new Set(changed.filter((part) => /\p{L}|:/u.test(part)).map(withoutFigures));
  return (recordings: Both<Recording>) =>
    partsOf(recordings)
      .filter((part) => !restless.has(withoutFigures(part)))
      .join('\n');
}

function* byWheel(mustMove: boolean): Route {
  const seen = new Set<string>();
  let idle = 0;
  // Where it starts, to tell whether the first turn moves it.
  const stay = both((): View => ({ kind: 'scrolled', top: 0 }));
  const start = yield stay;
  let recordings = yield stay;
  const readPlace = placeReader(start, recordings);
  for (let turn = 1; turn <= MAX_VIEWS; turn++) {
    const place = readPlace(recordings);
    idle = seen.has(place) ? idle + 1 : 0;
    seen.add(place);
    if (idle >= IDLE_TURNS) return mustMove && seen.size === 1 ? say('note.wheel-stuck') : undefined;
    recordings = yield both(() => ({ kind: 'wheeled', turn }));
  }
  return say('note.wheel-endless', { count: MAX_VIEWS });
}

/** Nothing if the page shows it all at rest. `atRest` is unset where the sides were made from the same things. */
export function wayDown(loads: Both<LoadSummary>, atRest?: Comparison): Route | undefined {
  const scrolling = SIDES.flatMap((side) => loads[side].scrolling ?? []);
  if (scrolling.some(({ takesWheel }) => takesWheel)) return byWheel(scrolling.some((each) => each.hasTextBelow));
  const backgrounds = atRest && fixedBackgrounds(atRest);
  const windowHeight = (scrolling[0] ?? backgrounds)?.windowHeight;
  const ranges = [...scrolling.flatMap(({ scenes }) => scenes), ...(backgrounds?.ranges ?? [])];
  return windowHeight ? byScrolling(ranges, windowHeight, atRest) : undefined;
}
