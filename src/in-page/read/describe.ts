// What is recorded about one element, apart from its place.
import type { PageNode, Resource } from '../../model/snapshot.ts';
import { canvasDigest, drawingDigest } from './drawings.ts';
import { factsOf } from './facts.ts';
import { instantOf } from './instant.ts';

/** Elements whose content we have taken out of the picture. */
export const blanked = new WeakSet<Element>();
/** What stands for the file that we have put in an image's place. */
export const replacedImages = new WeakMap<Element, string>();

function resourceOf(element: Element): Resource | undefined {
  if (element instanceof HTMLImageElement) {
    const broken = element.currentSrc !== '' && element.complete && element.naturalWidth === 0;
    return { kind: 'image', url: replacedImages.get(element) ?? element.currentSrc, broken: broken || undefined };
  }
  if (element instanceof HTMLCanvasElement) return { kind: 'canvas', digest: canvasDigest(element) };
  if (element instanceof SVGSVGElement) return { kind: 'drawing', digest: drawingDigest(element) };
  if (element instanceof HTMLVideoElement) return { kind: 'video', url: element.poster || element.currentSrc };
  return /^(embed|object|progress|meter|marquee)$/.test(element.localName) ? { kind: 'embed' } : undefined;
}

const isPainted = (element: Element, style: CSSStyleDeclaration) =>
  style.backgroundColor !== 'rgba(0, 0, 0, 0)' ||
  style.borderWidth !== '0px' ||
  style.boxShadow !== 'none' ||
  /^(input|select|textarea|iframe)$/.test(element.localName);

export function describe(element: Element, style: CSSStyleDeclaration): Partial<PageNode> {
  const label = ['aria-label', 'alt', 'title', 'placeholder'].map((name) => element.getAttribute(name)).find(Boolean);
  const resource = resourceOf(element);
  const { display, position } = style;
  const hasImage = style.backgroundImage !== 'none';
  return {
    id: element.getAttribute('id') || undefined,
    classes: element.classList.length ? [...element.classList] : undefined,
    label: label || undefined,
    inline: display === 'inline' || display === 'contents' || undefined,
    floating: position === 'absolute' || position === 'fixed' || undefined,
    floated: style.float !== 'none' || undefined,
    painted: hasImage || isPainted(element, style) || undefined,
    padded: style.padding !== '0px' || undefined,
    backdrop: hasImage || undefined,
    fixedBackdrop: hasImage && style.backgroundAttachment.includes('fixed') ? innerHeight : undefined,
    hidden: style.visibility !== 'visible' || undefined,
    resource: resource && blanked.has(element) ? { kind: resource.kind } : resource,
    facts: factsOf(element),
    instant: instantOf(element),
  };
}
