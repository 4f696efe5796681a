// Tells carousels from all else that is clipped or hidden, by how they are built and what they do.
import { area, type Box, intersection } from '../../model/geometry.ts';
import { groupBy } from '../../model/group-by.ts';
import { changedByItself } from '../changes.ts';
import { isHidden } from '../revealed.ts';
import { ignored } from '../stabilisers/ignored.ts';
import { ancestorsOf } from '../tree.ts';
import { besides, CALLED_CAROUSEL, dotsIn, hasArrows, hasTabs, surroundingsOf } from './controls.ts';
import { type Family, rectOf, type Survey } from './survey.ts';

/** Anything narrower is an icon, or a digit that rolls. */
const MIN_SLIDE = { width: 60, height: 12 };
const SLACK_PX = 4;
const MOVES = /transform|translate|left|right|top/;

/** Siblings of which some are out of sight. */
export interface SlideGroup {
  track: HTMLElement;
  slides: HTMLElement[];
  /** The one most in view. */
  current: HTMLElement;
  /** What they are seen through. */
  frame: HTMLElement;
  /** The page gives evidence that this is a carousel, and no set of tabs or collapsed panel. */
  isCarousel: boolean;
}

const isRoomy = (each: HTMLElement) => each.offsetWidth >= MIN_SLIDE.width && each.offsetHeight >= MIN_SLIDE.height;

/** A form's hidden fields are alike and out of sight too. */
const maybeSlide = (each: HTMLElement) => !ignored.has(each) && !each.matches('input, select, textarea');

/** The largest set of children that are of a kind: by a class, or failing that by their tag and size. */
function alikeAmong(children: HTMLElement[]): HTMLElement[] {
  const able = children.filter((each) => maybeSlide(each) && (isRoomy(each) || !each.checkVisibility()));
  const named = able.flatMap((child) => [...child.classList].map((name) => ({ child, name })));
  const sets = [
    ...[...groupBy(named, ({ name }) => name).values()].map((set) => set.map(({ child }) => child)),
    ...groupBy(able, (each) => `${each.localName} ${each.offsetWidth} ${each.offsetHeight}`).values(),
    ...[...groupBy(able, (each) => each.localName).values()].filter(
      (set) => set.filter((each) => each.className).length < 2,
    ),
  ];
  return sets.reduce((largest, set) => (set.length > largest.length ? set : largest), []);
}

export const shareIn = (box: Box, frame: Box) => area(intersection(box, frame)) / (area(box) || 1);

function isMoved(element: HTMLElement): boolean {
  const { transform, translate, transitionProperty, animationName } = getComputedStyle(element);
  const { left, right, top, marginLeft, marginTop } = element.style;
  const isOffset = !!(left || right || top) || /^-/.test(marginLeft) || /^-/.test(marginTop);
  return isOffset || MOVES.test(transitionProperty) || [transform, translate, animationName].some((x) => x !== 'none');
}

/** `isLikely` is asked only where there are neither controls nor tabs to go by. */
type Candidate = Omit<SlideGroup, 'isCarousel'> & { isLikely: () => boolean };

/** What lies outside the slide of another carousel is that one's. */
function judged({ isLikely, ...group }: Candidate, outerSlide?: HTMLElement): SlideGroup {
  const { slides, current, frame } = group;
  const surroundings = surroundingsOf(frame, Math.max(current.offsetHeight, frame.offsetHeight));
  const around = besides(slides, outerSlide && surroundings.contains(outerSlide) ? outerSlide : surroundings);
  const named = [...around.filter((each) => each !== outerSlide && each.contains(current)), slides.at(-1)];
  const isCarousel =
    named.some((each) => each?.matches(CALLED_CAROUSEL)) ||
    hasArrows(around) ||
    around.some((each) => dotsIn(each) === slides.length) ||
    slides.filter((slide) => changedByItself.has(slide)).length > 1 ||
    (isLikely() && !hasTabs(around, slides.length));
  return { ...group, isCarousel };
}

/** Slides in a line, which runs on past the edge of something that clips it. */
function asTrack({ parent, clippers }: Family, slides: HTMLElement[]): Candidate | undefined {
  const boxes = slides.map(rectOf);
  for (const [axis, size] of [
    ['x', 'width'],
    ['y', 'height'],
  ] as const) {
    const frame = clippers[axis];
    if (!frame || frame.clientHeight < MIN_SLIDE.height || frame.clientWidth < MIN_SLIDE.width) continue;
    const edge = rectOf(frame);
    const isCutOff = (box: Box) =>
      box[axis] < edge[axis] - SLACK_PX || box[axis] + box[size] > edge[axis] + edge[size] + SLACK_PX;
    if (!boxes.some((box) => area(box) && isCutOff(box))) continue;
    const shares = boxes.map((box) => shareIn(box, edge));
    const most = Math.max(...shares);
    const current = slides[shares.indexOf(most)] as HTMLElement;
    const own = rectOf(current);
    const isInLine = boxes.some((box) => Math.abs(box[axis] - own[axis]) > own[size] / 4);
    if (most < 0.5 || !isInLine || getComputedStyle(current).display === 'inline') continue;
    const fills = Math.abs(own[size] - edge[size]) <= SLACK_PX;
    const isPage = frame === document.body || frame === document.documentElement;
    if (axis === 'y' && isPage) continue;
    const moves = () => isMoved(parent) || slides.every(isMoved) || frame.scrollLeft !== 0 || frame.scrollTop !== 0;
    // A collapsed panel also cuts a column off, so a column must move.
    const isLikely = () => moves() || (axis === 'x' && fills);
    return { track: parent, slides, current, frame: isPage ? parent : frame, isLikely };
  }
  return undefined;
}

/** Slides in one place, of which one shows. */
function asStack({ parent }: Family, slides: HTMLElement[]): Candidate | undefined {
  const placed = slides.filter((slide) => slide.checkVisibility());
  const [first] = placed;
  if (!first || !placed.every((slide) => shareIn(rectOf(slide), rectOf(first)) > 0.5)) return undefined;
  const shown = placed.filter((slide) => !isHidden(slide));
  const current = shown.at(-1) ?? first;
  const isAnimated = slides.every((slide) => getComputedStyle(slide).animationName !== 'none');
  if (!shown.length && !isAnimated) return undefined;
  const transitions = (what: RegExp) => slides.every((slide) => what.test(getComputedStyle(slide).transitionProperty));
  // Two that fade into each other are more often a picture and what it turns into under the pointer.
  const fades = () => slides.length > 2 && shown.length < slides.length && transitions(/opacity/);
  const isLikely = () =>
    !current.matches('[role=tabpanel]') &&
    (placed.length < slides.length ? transitions(/transform/) : isAnimated || fades());
  return { track: parent, slides, current, frame: parent, isLikely };
}

/** Rules most families out before anything costly is asked. */
function mayHideSome({ children, clippers }: Family): boolean {
  if (children.some((child) => !child.checkVisibility({ opacityProperty: true, visibilityProperty: true })))
    return true;
  const boxes = children.map(rectOf);
  if (boxes.some((box, i) => i > 0 && shareIn(box, boxes[i - 1] as Box) > 0.5)) return true;
  const edges = [clippers.x, clippers.y].flatMap((frame) => (frame ? rectOf(frame) : []));
  return edges.some((edge) => boxes.some((box) => area(box) && shareIn(box, edge) < 0.99));
}

/** The outermost come first. */
export function slideGroups({ families }: Survey): SlideGroup[] {
  const groups: SlideGroup[] = [];
  const known = new Set<HTMLElement>();
  for (const family of families.filter(mayHideSome)) {
    const slides = alikeAmong(family.children);
    if (slides.length < 2 || getComputedStyle(family.parent).visibility !== 'visible') continue;
    const candidate = asTrack(family, slides) ?? asStack(family, slides);
    if (!candidate) continue;
    const outerSlide = [family.parent, ...ancestorsOf(family.parent)].find((each) => known.has(each));
    // What a slide holds is cut off along with the slide, and laid out with it.
    if (outerSlide && !outerSlide.contains(candidate.frame)) continue;
    const group = judged(candidate, outerSlide);
    groups.push(group);
    if (group.isCarousel) for (const slide of slides) known.add(slide);
  }
  return groups;
}
