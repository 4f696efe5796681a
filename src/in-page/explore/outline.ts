// Reads the page's part of its outline: the elements, and which rules match each. It changes nothing in the page.

import type { OutlinedElement } from '../../model/exploring.ts';
import { featuresIn } from '../../model/media-query.ts';
import { numberIn } from '../../model/number-in.ts';
import type { Candidate } from '../../model/written-rules.ts';
import { digest } from '../digest.ts';
import { keyOf } from '../read/node-keys.ts';
import { hostRewriter } from '../stabilisers/own-host.ts';
import type { Setup } from '../stabilisers/stabiliser.ts';
import { allRoots } from '../tree.ts';
import { askedMedia } from '../watchers.ts';
import { cursorOf, isLocked, ownText } from './conduct.ts';
import { listElements } from './elements.ts';
import { Matches } from './matches.ts';

const CONTENT_ATTRIBUTES = ['src', 'href', 'value', 'placeholder', 'type'];

const sourcesOf = (element: Element) =>
  element.localName === 'img' && element.matches('picture > img')
    ? [...(element.parentElement?.querySelectorAll<HTMLSourceElement>('source[media]') ?? [])]
    : [];

function traitsOf(element: Element, rewrite: (text: string) => string): Partial<OutlinedElement> {
  const inDrawing = element instanceof SVGElement && !!element.ownerSVGElement;
  const names = inDrawing
    ? element.getAttributeNames().filter((name) => !/^(id|class|data-)/.test(name))
    : CONTENT_ATTRIBUTES;
  let content = ownText(element);
  if (element.hasAttributes()) for (const name of names) content += element.getAttribute(name) ?? '';
  const sources = sourcesOf(element).map(({ media, srcset }) => media + srcset);
  const style = getComputedStyle(element);
  const { position } = style;
  return {
    content: content ? digest(rewrite(content)) : undefined,
    sources: sources.length ? digest(rewrite(sources.join())) : undefined,
    inDrawing: inDrawing || undefined,
    cursor: cursorOf(style),
    locked: isLocked(element, style) || undefined,
    pinned: position === 'sticky' || position === 'fixed' || undefined,
    layered: position === 'relative' || position === 'absolute' || undefined,
  };
}

/** `sheetsByRoot` holds indexes into `candidates`. */
export function matchRules(setup: Setup, sheetsByRoot: number[][], candidates: Candidate[][]) {
  const listed = listElements();
  const matches = new Matches(listed);
  for (const [root, tree] of allRoots().entries())
    for (const sheet of sheetsByRoot[root] ?? [])
      for (const [candidate, each] of candidates[sheet]?.entries() ?? [])
        matches.add(tree, each, { root, sheet, candidate });

  const rewrite = hostRewriter(setup);
  const kinds = new Map<string, number>();
  const elements = listed.map(({ element, parent, label }, index): OutlinedElement => {
    matches.addAttribute(element, index);
    const { rules = [], triggers } = matches.byElement[index] ?? {};
    const kind = numberIn(kinds, rules.join());
    return {
      key: keyOf(element),
      parent,
      tag: element.localName,
      label,
      kind,
      triggers,
      ...traitsOf(element, rewrite),
    };
  });
  const images = listed.filter((_, index) => elements[index]?.sources);
  const sourceQueries = [
    ...new Set(images.flatMap(({ element }) => sourcesOf(element).map(({ media }) => matchMedia(media).media))),
  ];
  const queries = [...matches.media, ...sourceQueries, ...askedMedia];
  const features = new Set([...queries.flatMap(featuresIn), '(prefers-color-scheme: dark)']);
  const code = askedMedia.size && digest(rewrite([...document.scripts].map(({ text }) => text).join()));
  return {
    elements,
    kinds: [...kinds.keys()].map((key) => (key ? key.split(',').map(Number) : [])),
    matched: matches.matched,
    refused: matches.refused,
    features: Object.fromEntries([...features].map((feature) => [feature, matchMedia(feature).matches])),
    window: { height: innerHeight },
    sourceQueries,
    asked: code ? { queries: [...askedMedia], code } : undefined,
  };
}
