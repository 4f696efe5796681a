// Learns where a page shows something that its picture at rest does not: scenes that follow the scroll position.
import type { Scrolling } from '../model/view.ts';
import { pageTime } from './clock.ts';
import { pinnedAncestor } from './pinned.ts';
import { scrollAnimations } from './scroll-animations.ts';
import { holdsRows } from './virtual-lists.ts';
import { hasTextBelow, mayTakeWheel } from './wheel.ts';

type Range = Scrolling['scenes'][number];

/** Of the window. A header or a table of contents takes less. */
const STAGE_SHARE = 0.3;
/** What still changes this long after the last scroll is moved by a timer. */
const AFTERMATH_MS = 3000;

interface Actor {
  ranges: Range[];
  isOnStage: boolean;
}

const actors = new Map<Element, Actor>();
const changedOnReturn = new Set<Node>();
const movedByTimer = new Set<Node>();
let returnedAt = Number.POSITIVE_INFINITY;

function shareOfWindow(element: Element): number {
  const { width, height } = element.getBoundingClientRect();
  return (Math.min(width, innerWidth) * Math.min(height, innerHeight)) / (innerWidth * innerHeight);
}

const elementOf = ({ target }: MutationRecord) => (target instanceof Element ? target : target.parentElement);

/** `records` are what a scroll of the window over `range` did to the document. */
export function noteScene(records: MutationRecord[], range: Range) {
  const restyled = new Set(records.filter(({ attributeName }) => attributeName === 'style').map(elementOf));
  for (const element of new Set(records.map(elementOf))) {
    if (!element?.isConnected) continue;
    const pinned = pinnedAncestor(element);
    const isOnStage = !!pinned && shareOfWindow(pinned) >= STAGE_SHARE;
    if (!isOnStage && (pinned || !restyled.has(element))) continue;
    const { top, bottom } = element.getBoundingClientRect();
    if (!isOnStage && (top > innerHeight || bottom < range[0] - range[1])) continue;
    const actor = actors.get(element) ?? { ranges: [], isOnStage };
    actor.isOnStage ||= isOnStage;
    actor.ranges.push(range);
    actors.set(element, actor);
  }
}

/** `records` are what the scroll back to the start did, or what has happened since. */
export function noteReturn(records: MutationRecord[]) {
  returnedAt = Math.min(returnedAt, pageTime());
  const changed = pageTime() - returnedAt > AFTERMATH_MS ? movedByTimer : changedOnReturn;
  for (const element of records.map(elementOf)) if (element) changed.add(element);
}

/** What is revealed once and stays is in the picture at rest. A scene is wound back. */
function scriptedScenes(): Range[] {
  return [...actors]
    .filter(([element, { isOnStage }]) => isOnStage || (changedOnReturn.has(element) && !movedByTimer.has(element)))
    .filter(([element]) => !holdsRows(element))
    .flatMap(([, { ranges }]) => ranges);
}

function animatedScenes(end: number): Range[] {
  return [...scrollAnimations].flatMap(({ effect, timeline }): Range[] => {
    const target = (effect as KeyframeEffect | null)?.target;
    const { source, subject } = (timeline ?? {}) as { source?: Element; subject?: Element };
    if (!target?.isConnected || source !== document.scrollingElement) return [];
    const pinned = pinnedAncestor(target);
    // Such as a progress bar.
    if (pinned && !subject && shareOfWindow(pinned) < STAGE_SHARE) return [[end / 2, end / 2]];
    if (pinned && !subject) return [[0, end]];
    const { top, bottom } = (subject ?? target).getBoundingClientRect();
    return [[top - innerHeight, bottom]];
  });
}

/** Asked of a page at rest. Nothing if that shows it all. */
export function readScrolling(): Scrolling | undefined {
  const end = (document.scrollingElement?.scrollHeight ?? 0) - innerHeight;
  const scenes = [...scriptedScenes(), ...animatedScenes(end)]
    .map(([from, to]): Range => [Math.max(0, Math.round(from)), Math.min(end, Math.round(to))])
    .filter(([from, to]) => to > 0 && from <= to);
  const takesWheel = mayTakeWheel();
  if (!scenes.length && !takesWheel) return undefined;
  const distinct = new Map(scenes.map((range) => [range.join(), range]));
  return {
    scenes: [...distinct.values()],
    takesWheel,
    hasTextBelow: takesWheel && hasTextBelow(),
    windowHeight: innerHeight,
  };
}
