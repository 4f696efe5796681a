// Sums up a frame's DOM and live state. Equal files leave scripts free to act on the host's name, or by chance.
import { digest } from '../digest.ts';
import { allRoots, type Root, shadowOf } from '../tree.ts';
import { unfoldingMayFetch } from '../unfold/unfetched.ts';
import { askedMedia } from '../watchers.ts';
import { canvasDigest } from './drawings.ts';
import { factsOf } from './facts.ts';
import { isKnownElement, UNKNOWN_STATES } from './known-elements.ts';
import { hasKey } from './node-keys.ts';
import { pageSize } from './page-box.ts';
import { drawsUnknowably, ruleListOf, wasTouched, withImports } from './script-styles.ts';

const STATES = [
  ':hover',
  ':active',
  ':focus',
  ':focus-visible',
  ':target',
  ':checked',
  ':indeterminate',
  ':invalid',
  ':user-invalid',
  ':user-valid',
  ':not(:defined)',
];

/** Ends the reading at something that cannot be summed up. */
function known<T>(value: T | undefined | false): T {
  if (value === undefined || value === false) throw new Error();
  return value;
}

/** A shorthand with var() that is partly overridden is written out with empty values, which hides it. */
const wholeCss = (text: string) => known(!/: (;|!important)/.test(text) && text);

function sheetState(sheet: CSSStyleSheet): string {
  const isAsWritten = !wasTouched(sheet) && (sheet.ownerNode || sheet.ownerRule);
  const rules = (isAsWritten ? [] : [...known(ruleListOf(sheet))]).map(
    (rule) =>
      wholeCss(rule.cssText) + (rule instanceof CSSImportRule && rule.styleSheet ? sheetState(rule.styleSheet) : ''),
  );
  return `${!!sheet.href} ${sheet.disabled} ${sheet.media.mediaText} ${rules.join('')}`;
}

function liveState(element: Element, ownOrigin: string): unknown {
  if (element instanceof HTMLCanvasElement) return known(canvasDigest(element));
  if (element instanceof HTMLImageElement) return [element.currentSrc.replace(ownOrigin, ''), element.naturalWidth];
  if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement)
    return [element.value, element.selectionStart, element.selectionEnd];
  // A link to the page itself is a visited one, which no script may ask.
  if (element instanceof HTMLAnchorElement) return element.origin === location.origin;
  return element instanceof HTMLDetailsElement ? factsOf(element)?.details : '';
}

type Omits = (node: CharacterData) => boolean;

function treeOf(root: Root, animated: Map<Element, string>, ownOrigin: string, omits: Omits): unknown[] {
  known(!root.querySelector(UNKNOWN_STATES) && (root as ShadowRoot).slotAssignment !== 'manual');
  const parts: unknown[] = [];
  const inState = new Set(root.querySelectorAll(STATES.join()));
  let omitted = 0;
  const visit = (parent: Node) => {
    for (let node = parent.firstChild; node; node = node.nextSibling) {
      if (node instanceof Element) visitElement(known(isKnownElement(node) && node));
      else if (node instanceof DocumentType) parts.push(node.name, node.publicId, node.systemId);
      else if (!omits(known(node instanceof CharacterData && node))) parts.push(node.nodeType, node.nodeValue);
      else if (hasKey(node)) omitted++;
    }
  };
  const visitElement = (element: Element) => {
    parts.push(
      '<',
      element.namespaceURI,
      element.localName,
      !!shadowOf(element),
      element.scrollTop,
      element.scrollLeft,
    );
    for (const { namespaceURI, name, value } of element.attributes) {
      parts.push(namespaceURI, name, value);
      // A policy may have refused the attribute, so the style itself is asked too.
      if (name === 'style') parts.push(wholeCss((element as HTMLElement).style.cssText));
    }
    const states = inState.has(element) ? STATES.filter((state) => element.matches(state)) : '';
    parts.push(liveState(element, ownOrigin), states, animated.get(element));
    const omittedBefore = omitted;
    visit(element);
    parts.push('>', omitted > omittedBefore);
  };
  visit(root);
  return [parts.join('\0'), [...root.styleSheets, ...root.adoptedStyleSheets].map(sheetState)];
}

function animationsIn(roots: Root[]): Map<Element, string> {
  const animated = new Map<Element, string>();
  for (const { effect } of roots.flatMap((root) => root.getAnimations())) {
    if (!(effect instanceof KeyframeEffect) || !effect.target) continue;
    const { pseudoElement, composite, target } = effect;
    const state = JSON.stringify([
      pseudoElement,
      composite,
      effect.getComputedTiming().progress,
      effect.getKeyframes(),
    ]);
    animated.set(target, (animated.get(target) ?? '') + state);
  }
  return animated;
}

/** The stylesheets and the images that are in use. */
function filesIn(root: Root): string[] {
  const images = [...root.querySelectorAll('img')].filter(({ naturalWidth }) => naturalWidth);
  const sheets = [...root.styleSheets].flatMap(withImports);
  return [...sheets.map(({ href }) => href ?? ''), ...images.map(({ currentSrc }) => currentSrc)];
}

/** Nothing unless all in the frame is known to be covered. */
export const readFingerprint = (ownOrigin: string) => fingerprintOf(ownOrigin, () => false);

/** New words may take the place of the space between two tags, or have a node of their own. */
const isShownOrBlank: Omits = (node) => hasKey(node) || (node instanceof Text && !/\S/.test(node.data));

/** A script that asks about media may show other things under other media, whatever the DOM is now. */
export const digestBesideText = (ownOrigin: string) =>
  askedMedia.size ? undefined : fingerprintOf(ownOrigin, isShownOrBlank)?.state;

function fingerprintOf(ownOrigin: string, omits: Omits) {
  if (drawsUnknowably() || CSS.highlights?.size || getSelection()?.type === 'Range') return undefined;
  try {
    const roots = allRoots();
    known(!unfoldingMayFetch(roots));
    const animated = animationsIn(roots);
    const state = [
      location.href.replace(ownOrigin, ''),
      document.compatMode,
      document.characterSet,
      document.designMode,
      [...document.fonts].map(({ family, status }) => `${family} ${status}`),
      roots.map((root) => treeOf(root, animated, ownOrigin, omits)),
    ];
    return {
      state: digest(state.join('\0')),
      size: pageSize(),
      files: [...new Set(roots.flatMap(filesIn))].filter((url) => url.startsWith('http')),
      // biome-ignore lint/performance/useDomNodeTextContent: only rendered text counts here
      hasText: /\S/.test(document.body?.innerText ?? ''),
    };
  } catch {
    return undefined;
  }
}
