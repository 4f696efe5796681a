// Finds what stays put in the window and covers content, and takes it away.
import { area, type Box, boxOf, intersection, overlaps, union } from '../../model/geometry.ts';
import { groupBy } from '../../model/group-by.ts';
import type { OverlayMark } from '../../model/unfolding.ts';
import { digest } from '../digest.ts';
import { forceOnPseudo } from '../overrides.ts';
import { hide } from '../stabilisers/ignored.ts';
import { rectOf, type Survey, wordsOf } from './survey.ts';

/** An overlay waits one round for those on top of it, or for what it holds, and no longer. */
const LAST_ROUND = 2;
const SLACK_PX = 2;
const CLEAR = 'rgba(0, 0, 0, 0)';

export interface Overlay {
  element: Element;
  /** Set where a pseudo-element of the page itself is the overlay. */
  pseudo?: string;
  /** All that it paints. */
  extent: Box;
  mark: OverlayMark;
}

interface Paint {
  element: Element;
  box: Box;
  /** One colour, which can be seen wherever else the box reaches. */
  isPlain?: boolean;
}

const viewport = () => boxOf({ width: innerWidth, height: innerHeight });
const isPage = (element: Element) => element === document.body || element === document.documentElement;
const isFilled = (style: CSSStyleDeclaration) => style.backgroundColor !== CLEAR || style.backdropFilter !== 'none';

function paintOf(element: Element): Paint[] {
  const style = getComputedStyle(element);
  const box = rectOf(element);
  if (style.visibility !== 'visible' || isPage(element)) return [];
  if (style.backgroundImage !== 'none' || element.matches('img, svg, canvas, video, iframe, input, select, textarea'))
    return [{ element, box }];
  const range = document.createRange();
  const texts = [...element.childNodes].flatMap((node) => {
    if (!(node instanceof Text) || !node.data.trim()) return [];
    range.selectNodeContents(node);
    return { element, box: rectOf(range) };
  });
  const hasEdge = style.borderWidth !== '0px' || style.boxShadow !== 'none';
  return hasEdge || isFilled(style) ? [...texts, { element, box, isPlain: !hasEdge }] : texts;
}

const veilsOf = (element: Element) =>
  ['::before', '::after'].filter((pseudo) => {
    const style = getComputedStyle(element, pseudo);
    const isShown = style.content !== 'none' && style.display !== 'none' && style.opacity !== '0';
    return isShown && style.position === 'fixed' && style.visibility === 'visible' && isFilled(style);
  });

function isAbove(layer: Element, other: Element | undefined, under: Element, at: Box): boolean {
  const stack = document.elementsFromPoint(at.x + at.width / 2, at.y + at.height / 2);
  const [own, its] = [stack.findIndex((each) => layer.contains(each)), stack.indexOf(under)];
  if (own >= 0 && its >= 0) return own < its;
  // What is inert or lets clicks through is in no stack.
  const level = (each?: Element) =>
    each?.matches(':modal, :popover-open') ? 2 ** 32 : (each && Number(getComputedStyle(each).zIndex)) || 0;
  return other ? level(layer) > level(other) : level(layer) >= 0;
}

function markOf(element: Element, round: number): OverlayMark {
  const words = isPage(element) ? '' : wordsOf(element);
  return { box: rectOf(element), words: words && digest(words), round };
}

/** `folded` are the elements that are unfolded in the first round. */
export function findOverlays({ shown }: Survey, folded: Element[]): Overlay[] {
  const screen = viewport();
  const veils = [document.documentElement, document.body].flatMap((element) =>
    (element ? veilsOf(element) : []).map((pseudo) => ({ element, pseudo, extent: screen, mark: markOf(element, 1) })),
  );
  if (![...shown.values()].some(Boolean)) return veils;
  const inView = [...shown.keys()].filter((each) => shown.get(each) || overlaps(rectOf(each), screen));
  const paints = inView.flatMap(paintOf).filter(({ box }) => area(intersection(box, screen)) > 1);
  const waiting = new Set<Element | undefined>();
  const covering: Omit<Overlay, 'mark'>[] = [];
  for (const [element, parts] of groupBy(inView, (each) => shown.get(each))) {
    if (!element) continue;
    const hasBackdrop = element.matches(':modal') || parts.some((part) => veilsOf(part).length);
    const own = hasBackdrop
      ? [screen]
      : paints.flatMap((each) => (shown.get(each.element) === element ? each.box : []));
    if (!own.length) continue;
    const extent = intersection(own.reduce(union), screen);
    const covered = new Set<Element | undefined>();
    for (const { element: under, box, isPlain } of paints) {
      const layer = shown.get(under);
      if (covered.has(layer) || element.contains(under) || under.contains(element)) continue;
      const part = own.map((each) => intersection(each, box)).find(({ width, height }) => width > 1 && height > 1);
      if (part && !(isPlain && area(part) < area(box) * 0.9) && isAbove(element, layer, under, part))
        covered.add(layer);
    }
    if (covered.size) covering.push({ element, extent });
    for (const layer of covered) waiting.add(layer);
  }
  const waits = (element: Element) =>
    waiting.has(element) || !!element.querySelector('iframe') || folded.some((each) => element.contains(each));
  const overlays = covering.map((each) => ({
    ...each,
    mark: markOf(each.element, waits(each.element) ? LAST_ROUND : 1),
  }));
  return [...veils, ...overlays];
}

const isSameBox = (a: Box, b: Box) =>
  (['x', 'y', 'width', 'height'] as const).every((key) => Math.abs(a[key] - b[key]) <= SLACK_PX);

/** One side's overlay may cover nothing on the other, or be held in its place by other means. */
function twinOf(mark: OverlayMark, { shown }: Survey): Element | undefined {
  return [...shown.keys()].find((element) => {
    const box = rectOf(element);
    if (isPage(element) || !overlaps(box, mark.box)) return false;
    const floats = /fixed|absolute|sticky/.test(getComputedStyle(element).position);
    const fits = isSameBox(box, mark.box);
    if (!floats && !fits) return false;
    const { words } = markOf(element, 0);
    if (words === mark.words) return !!words || (floats && fits);
    return floats && fits && !!words && !!mark.words && area(box) < area(viewport()) / 2;
  });
}

/** This side's overlays and the twins of the other's, each with the later of the two rounds. */
export function agreeOn(own: Overlay[], theirs: OverlayMark[], found: Survey): Overlay[] {
  const all = [...own];
  const unmatched = new Set(own);
  for (const mark of theirs) {
    const alike = [...unmatched].filter((each) => !each.mark.words === !mark.words);
    const known =
      alike.find((each) => mark.words && each.mark.words === mark.words) ??
      alike.find((each) => isSameBox(each.mark.box, mark.box));
    const element = known ? undefined : twinOf(mark, found);
    if (element) all.push({ element, extent: intersection(rectOf(element), viewport()), mark });
    if (!known) continue;
    unmatched.delete(known);
    known.mark = { ...known.mark, round: Math.max(known.mark.round, mark.round) };
  }
  return all;
}

/** Returns what has come into sight. */
export function takeAway({ element, pseudo, extent }: Overlay): Box {
  forceOnPseudo(element, pseudo ?? '::backdrop', { display: 'none' });
  if (pseudo) return extent;
  hide(element);
  // It has grown if a scroller in it was opened.
  const box = rectOf(element);
  return box.height > innerHeight ? union(extent, box) : extent;
}
