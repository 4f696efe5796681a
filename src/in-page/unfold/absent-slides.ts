// Notices carousels that say they have more slides than the document holds.
import type { SlideGroup } from './carousels.ts';
import { besides, CALLED_CAROUSEL, dotsIn, hasArrows, surroundingsOf } from './controls.ts';
import type { Survey } from './survey.ts';

const MAX_DOTS_HEIGHT_PX = 80;
const POSITION = /\b\d+ ?(?:\/|of) ?(\d+)\b/;

const announcedBy = (slide: Element) =>
  Number(slide.getAttribute('aria-setsize') ?? POSITION.exec(slide.getAttribute('aria-label') ?? '')?.[1] ?? 0);

function lacksSlides({ slides, frame }: SlideGroup): boolean {
  const dots = besides(slides, surroundingsOf(frame)).map(dotsIn);
  // Of several rows of dots, some may be another carousel's.
  const fewest = dots.some(Boolean) ? Math.min(...dots.filter(Boolean)) : 0;
  return Math.max(fewest, ...slides.map(announcedBy)) > slides.length;
}

/** The widget that a row of dots belongs to, if it says or shows that it is a carousel. */
function widgetOf(dots: HTMLElement): Element | undefined {
  let widget = dots.parentElement;
  while (widget && widget.offsetHeight <= MAX_DOTS_HEIGHT_PX) widget = widget.parentElement;
  const namesSlides = /slide|スライド/i.test(dots.firstElementChild?.getAttribute('aria-label') ?? '');
  return widget && (namesSlides || widget.closest(CALLED_CAROUSEL) || hasArrows(besides([], widget)))
    ? widget
    : undefined;
}

export function hasAbsentSlides(carousels: SlideGroup[], { families, scrollers, shown }: Survey): boolean {
  if (carousels.some(lacksSlides)) return true;
  // One that renders only its current slide has no siblings to be known by.
  const compared = [
    ...carousels.map(({ track }) => track),
    ...scrollers.filter((pane) => pane.scrollWidth > pane.clientWidth || pane.scrollHeight > pane.clientHeight),
  ].filter((each) => each !== document.body && each !== document.documentElement);
  const isAlone = (widget?: Element) =>
    !!widget && !compared.some((each) => widget.contains(each) || each.contains(widget));
  const announced = [...document.querySelectorAll(CALLED_CAROUSEL)].filter(
    (slide) => shown.has(slide) && announcedBy(slide) > (slide.parentElement?.childElementCount ?? 0),
  );
  return (
    announced.some(isAlone) ||
    families.some(
      ({ parent }) => parent.offsetHeight <= MAX_DOTS_HEIGHT_PX && dotsIn(parent) && isAlone(widgetOf(parent)),
    )
  );
}
