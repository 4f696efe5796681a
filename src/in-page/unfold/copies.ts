// A carousel that loops repeats its slides at both ends. Each is compared once.
import { digest } from '../digest.ts';
import { factsOf } from '../read/facts.ts';
import { type SlideGroup, shareIn } from './carousels.ts';
import { rectOf, withDescendants, wordsOf } from './survey.ts';

const withoutOrigin = (text: string) => text.replaceAll(location.origin, '');

/** What no picture of a slide shows for sure: its text and where it leads. */
export const contentOf = (slide: Element) =>
  wordsOf(slide) + withoutOrigin(JSON.stringify(withDescendants(slide).flatMap((each) => factsOf(each) ?? [])));

const filesOf = (slide: Element) =>
  withDescendants(slide).map(
    (each) => (each.getAttribute('src') ?? '') + getComputedStyle(each).backgroundImage.replace('none', ''),
  );

/** Names a slide to the other side, whatever its wrappers and classes. */
export const markOf = (slide: Element) => digest(wordsOf(slide) || withoutOrigin(filesOf(slide).join('')));

function lookOf(slide: Element): string {
  const paint = withDescendants(slide).map((each) => {
    const { color, backgroundColor } = getComputedStyle(each);
    return color + backgroundColor + (each.getAttribute('d') ?? '');
  });
  return `${contentOf(slide)} ${filesOf(slide)} ${paint}`;
}

/** Of the copies of a slide, the one most in view stands for all, or else the one nearest the middle. */
export function withoutCopies({ slides, frame }: SlideGroup): HTMLElement[] {
  const looks = slides.map(lookOf);
  const repeatsAfter = (period: number) => looks.every((look, i) => i < period || look === looks[i - period]);
  // Slides that all seem alike may differ in what is not read here.
  const period = repeatsAfter(1) ? -1 : looks.findIndex((_, i) => i > 1 && i <= looks.length - 2 && repeatsAfter(i));
  if (period < 0) return slides;
  const edge = rectOf(frame);
  const ranked = slides
    .map((slide, i) => ({ slide, i, share: shareIn(rectOf(slide), edge), off: Math.abs(i - (slides.length - 1) / 2) }))
    .sort((a, b) => a.share - b.share || b.off - a.off);
  const chosen = new Set(new Map(ranked.map(({ slide, i }) => [i % period, slide])).values());
  return slides.filter((slide) => chosen.has(slide));
}
