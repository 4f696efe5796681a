// Brings into sight what the page keeps out of it, for a further comparison.
import { union } from '../../model/geometry.ts';
import type { Marks, Unfolded, UnfoldStep } from '../../model/unfolding.ts';
import { digest } from '../digest.ts';
import { placed, viewportBox } from '../read/page-box.ts';
import { unroll } from '../scrollers.ts';
import { closedDetails, open } from '../stabilisers/details.ts';
import { hasAbsentSlides } from './absent-slides.ts';
import { type SlideGroup, slideGroups } from './carousels.ts';
import { contentOf, markOf } from './copies.ts';
import { loadLazyImages } from './lazy-images.ts';
import { isLocked, unlock } from './lock.ts';
import { agreeOn, findOverlays, type Overlay, takeAway } from './overlays.ts';
import { foldedPanes, overflowOfFrame } from './panes.ts';
import { layOutSlides } from './slides.ts';
import { counts, type Survey, survey } from './survey.ts';

/** What round 0 found, for the later rounds. */
let page: { found: Survey; groups: SlideGroup[]; overlays: Overlay[] } | undefined;

async function openAlone(textOnly: boolean): Promise<Unfolded | undefined> {
  const found = survey();
  const groups = slideGroups(found);
  const carousels = groups.filter(({ isCarousel }) => isCarousel);
  const dropdowns = closedDetails().filter((details) => details.checkVisibility() && counts(details));
  // The text in a pane or under an overlay has been read already.
  const findPanes = (among?: HTMLElement[]) => (textOnly || !found.scrollers.length ? [] : foldedPanes(among));
  const folded = [...dropdowns, ...findPanes(found.scrollers), ...carousels.map(({ track }) => track)];
  const overlays = textOnly || window !== top ? [] : findOverlays(found, folded);
  page = { found, groups, overlays };
  const unlocked = isLocked(found);
  const isAbsent = hasAbsentSlides(carousels, found);
  if (!folded.length && !overlays.length && !unlocked && !isAbsent && (textOnly || !overflowOfFrame()))
    return undefined;

  const slides = carousels.flatMap((carousel) => carousel.slides);
  const marks = { slides: slides.map(markOf), overlays: overlays.map(({ mark }) => mark) };
  slides.forEach(loadLazyImages);
  if (unlocked) await unlock();
  dropdowns.forEach(open);
  const panes = findPanes(dropdowns.length || unlocked ? undefined : found.scrollers);
  for (const pane of panes) unroll(pane);
  const viewport = viewportBox();
  const isWhole = dropdowns.length || unlocked || overflowOfFrame();
  return {
    panes: isWhole ? undefined : panes.map((pane) => placed(pane.getBoundingClientRect(), viewport)),
    unlocked: unlocked || undefined,
    marks: slides.length || overlays.length ? marks : undefined,
    outOfReach: isAbsent ? ['slides-absent'] : undefined,
  };
}

/** The evidence of either side will do, as a refactor may have taken one side's away. */
function agreedCarousels(groups: SlideGroup[], theirs: Marks): SlideGroup[] {
  const known = new Set(theirs.slides);
  known.delete(digest(''));
  const isTheirs = ({ slides }: SlideGroup) =>
    slides.filter((each) => known.has(markOf(each))).length * 2 >= slides.length;
  const twins = known.size ? groups.filter((group) => !group.isCarousel && isTheirs(group)) : [];
  twins.flatMap(({ slides }) => slides).forEach(loadLazyImages);
  return groups.filter((group) => group.isCarousel || twins.includes(group));
}

export async function unfold({ textOnly, round, theirs }: UnfoldStep): Promise<Unfolded | undefined> {
  if (!theirs) return openAlone(textOnly);
  if (!page) return undefined;
  if (round === 1 && window === top) page.overlays = agreeOn(page.overlays, theirs.overlays, page.found);
  const column = round === 1 ? layOutSlides(agreedCarousels(page.groups, theirs)) : undefined;
  const uncovered = page.overlays.filter(({ mark }) => mark.round === round).map(takeAway);
  if (!column && !uncovered.length) return undefined;
  return {
    panes: [],
    slides: column && { box: column.box, content: digest(column.placed.map(contentOf).join('\n')) },
    uncovered: uncovered.length ? uncovered.reduce(union) : undefined,
    outOfReach: column?.isCut ? ['slides-limit'] : undefined,
  };
}
