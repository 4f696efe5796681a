// Sums up all in a frame that decides what it shows, apart from the bytes of its files.
import { SELECTS_BY_URL } from '../../model/styles.ts';
import { digest } from '../digest.ts';
import { allRoots, type Root, shadowOf } from '../tree.ts';
import { factsOf } from './facts.ts';
import { pageSize } from './page-box.ts';
import { drawsUnknowably, wasTouched } from './script-styles.ts';
import { linkedSheets, rulesOf } from './sheet-rules.ts';

/** What these show is not in the DOM. */
const OPAQUE = /^(video|audio|object|embed|marquee|progress|fencedframe|animate|animateMotion|animateTransform|set)$/;
const NEVER_SHOWN =
  'script, noscript, link, input[type=hidden i], meta:not([name=viewport i], [name=color-scheme i], [http-equiv])';
const STATES = [
  ':hover',
  ':focus',
  ':focus-visible',
  ':target',
  ':checked',
  ':indeterminate',
  ':invalid',
  ':modal',
  ':popover-open',
  ':not(:defined)',
];

function sheetState(sheet: CSSStyleSheet): string {
  let rules = '';
  try {
    const list = wasTouched(sheet) || !(sheet.ownerNode || sheet.ownerRule) ? rulesOf(sheet) : [];
    rules = list
      .map(
        (rule) => rule.cssText + (rule instanceof CSSImportRule && rule.styleSheet ? sheetState(rule.styleSheet) : ''),
      )
      .join('');
  } catch {
    // What we cannot read of another origin's sheet, the page could not edit.
  }
  return `${!!sheet.href} ${sheet.disabled} ${sheet.media.mediaText} ${rules}`;
}

/** Nothing unless it is a 2D canvas whose pixels may be read. */
function canvasDigest(canvas: HTMLCanvasElement): string | undefined {
  try {
    const image = canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height);
    return image && digest(new Uint32Array(image.data.buffer));
  } catch {
    return undefined;
  }
}

function liveState(element: Element): string {
  const scrolled = element.scrollTop || element.scrollLeft ? `@${element.scrollTop},${element.scrollLeft}` : '';
  if (element instanceof HTMLImageElement) return `${element.currentSrc} ${element.naturalWidth}`;
  if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) {
    return `${element.value} ${element.selectionStart} ${element.selectionEnd} ${(element as HTMLInputElement).files?.length}${scrolled}`;
  }
  return element instanceof HTMLDetailsElement ? `${factsOf(element)?.details}` : scrolled;
}

function statesIn(root: Root): Map<Element, string> {
  const states = new Map<Element, string>();
  for (const element of root.querySelectorAll(STATES.join()))
    states.set(element, STATES.filter((state) => element.matches(state)).join());
  return states;
}

/** The markup with its live state, or nothing if something in it is opaque. */
function treeOf(root: Root, animated: Map<Element, string>): string[] | undefined {
  const parts: string[] = [];
  const states = statesIn(root);
  const unseen = new Set(root.querySelectorAll(NEVER_SHOWN));
  const visit = (parent: Node): boolean => {
    for (let node = parent.firstChild; node; node = node.nextSibling) {
      if (node.nodeType === Node.TEXT_NODE || node.nodeType === Node.CDATA_SECTION_NODE)
        parts.push((node as Text).data);
      if (node.nodeType !== Node.ELEMENT_NODE) continue;
      const element = node as Element;
      const drawn = element.localName === 'canvas' ? canvasDigest(element as HTMLCanvasElement) : '';
      if (OPAQUE.test(element.localName) || drawn === undefined) return false;
      parts.push(`<${element.localName}${drawn}`);
      if (unseen.has(element) && !element.checkVisibility()) continue;
      for (const name of element.getAttributeNames()) {
        // A policy may have refused the attribute, so the style itself is asked.
        if (name !== 'nonce')
          parts.push(
            `${name}=${name === 'style' ? (element as HTMLElement).style?.cssText : element.getAttribute(name)}`,
          );
      }
      parts.push(
        `${liveState(element)}${states.get(element) ?? ''}${animated.get(element) ?? ''}${shadowOf(element) ? '#' : ''}>`,
      );
      if (!visit(element)) return false;
      parts.push('</');
    }
    return true;
  };
  return visit(root) ? parts : undefined;
}

function animationsIn(roots: Root[]): Map<Element, string> {
  const animated = new Map<Element, string>();
  for (const { effect } of roots.flatMap((root) => root.getAnimations())) {
    if (!(effect instanceof KeyframeEffect) || !effect.target) continue;
    const state = JSON.stringify([effect.pseudoElement, effect.getComputedTiming().progress, effect.getKeyframes()]);
    animated.set(effect.target, (animated.get(effect.target) ?? '') + state);
  }
  return animated;
}

/** Nothing if the frame may show something that cannot be summed up. The page's own origin is left out of it. */
export function readFingerprint(ownOrigin: string) {
  const selection = getSelection();
  if (drawsUnknowably() || CSS.highlights?.size || (selection && !selection.isCollapsed)) return undefined;
  const roots = allRoots();
  const animated = animationsIn(roots);
  const size = pageSize();
  const fonts = [...document.fonts].map(({ family, status }) => `${family} ${status}`);
  const address = location.href.replace(ownOrigin, '');
  const loaded: unknown[] = [document.compatMode, document.characterSet, size.width, size.height, fonts];
  const written: string[] = [];
  for (const root of roots) {
    const tree = treeOf(root, animated);
    if (!tree) return undefined;
    written.push(tree.join('\0'));
    loaded.push([...root.styleSheets, ...root.adoptedStyleSheets].map(sheetState));
  }
  const [markup, files] = [written.join('\0'), loaded.join('\0')];
  return {
    digest: digest(`${address}\0${(markup + files).replaceAll(ownOrigin, '\u0001')}`),
    size,
    // biome-ignore lint/performance/useDomNodeTextContent: only rendered text counts here
    hasText: /\S/.test(document.body?.innerText ?? ''),
    sheets: linkedSheets().map(({ href }) => href ?? ''),
    namesOrigin: markup.includes(ownOrigin),
    selectsByUrl: SELECTS_BY_URL.test(markup + files),
  };
}
