// Reads the document into plain data, and changes nothing.
import type { CopiedDocument, CopiedElement, CopiedTree } from '../../model/page-copy.ts';
import { type Root, shadowOf } from '../tree.ts';

/** These would run, load or lead elsewhere. They stay as empty elements, since selectors count them. */
const INERT = 'script, noscript, meta[http-equiv], link:not([rel~=stylesheet i])';
const STATES = [':modal', ':popover-open', ':focus', ':focus-visible'];
const PROPERTIES: Record<string, string[] | undefined> = {
  input: ['value', 'checked', 'indeterminate'],
  textarea: ['value'],
  option: ['selected'],
};

const cssOf = (sheet: CSSStyleSheet) => [...sheet.cssRules].map(({ cssText }) => cssText).join('\n');

/** Libraries add rules that the element's text does not have. The text is better where it will do: it has lines. */
function styleOf({ sheet, textContent }: HTMLStyleElement): string {
  if (!sheet || sheet.disabled) return '';
  const written = new CSSStyleSheet();
  written.replaceSync(textContent ?? '');
  return cssOf(written) === cssOf(sheet) ? (textContent ?? '') : cssOf(sheet);
}

function pixelsOf(source: HTMLCanvasElement | HTMLImageElement): string | undefined {
  const [width, height] =
    'naturalWidth' in source ? [source.naturalWidth, source.naturalHeight] : [source.width, source.height];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  try {
    canvas.getContext('2d')?.drawImage(source, 0, 0);
    return canvas.toDataURL();
  } catch {
    // It is empty, or holds a picture from another origin.
    return undefined;
  }
}

function attributesOf(element: Element, isCopiedFrame: boolean): CopiedElement['attributes'] {
  const isLeftOut = isCopiedFrame ? /^(?:on.*|src|srcdoc|sandbox|loading)$/ : /^(?:on.*|autofocus)$/;
  return [...element.attributes]
    .filter(({ name }) => !isLeftOut.test(name))
    .map(({ namespaceURI, name, value }) => {
      const isBlob = element.localName === 'img' && name === 'src' && value.startsWith('blob:');
      return [namespaceURI, name, (isBlob && pixelsOf(element as HTMLImageElement)) || value];
    });
}

function propertiesOf(element: Element): CopiedElement['properties'] {
  const own = element.matches('[type=file i]') ? [] : (PROPERTIES[element.localName] ?? []);
  const scrolled = (['scrollTop', 'scrollLeft'] as const).filter((name) => element[name]);
  const names = element === element.ownerDocument.scrollingElement ? own : [...own, ...scrolled];
  return Object.fromEntries(names.map((name) => [name, Reflect.get(element, name)]));
}

function keyframesOf(element: Element, animations: Animation[]): Keyframe[][] {
  return animations.flatMap(({ effect }) => {
    const own = effect as KeyframeEffect | null;
    return own?.target === element && /forwards|both/.test(own.getTiming().fill ?? '') ? [own.getKeyframes()] : [];
  });
}

function copyElement(element: Element, animations: Animation[]): CopiedElement {
  const { namespaceURI: namespace, localName: tag } = element;
  const empty = { namespace, tag, attributes: [], children: [], properties: {}, states: [], keyframes: [] };
  if (element.matches(INERT)) return empty;
  const shadow = shadowOf(element);
  const inner = tag === 'iframe' ? (element as HTMLIFrameElement).contentDocument : null;
  const isDefined = tag.includes('-') && !!element.ownerDocument.defaultView?.customElements.get(tag);
  return {
    ...empty,
    attributes: attributesOf(element, !!inner),
    children: tag === 'style' ? [styleOf(element as HTMLStyleElement)] : childrenOf(element, animations),
    shadow: shadow ? copyRoot(shadow) : undefined,
    frame: inner ? copyFrame(inner) : undefined,
    properties: propertiesOf(element),
    states: [...STATES.filter((state) => element.matches(state)), ...(isDefined ? [':defined'] : [])],
    drawing: tag === 'canvas' ? pixelsOf(element as HTMLCanvasElement) : undefined,
    keyframes: keyframesOf(element, animations),
  };
}

/** Neighbouring texts are joined, as frameworks split them at every value. */
function childrenOf(parent: Node, animations: Animation[]): CopiedTree['children'] {
  const children: CopiedTree['children'] = [];
  for (const node of parent.childNodes) {
    if (node.nodeType === Node.ELEMENT_NODE) children.push(copyElement(node as Element, animations));
    if (node.nodeType !== Node.TEXT_NODE) continue;
    children.push((typeof children.at(-1) === 'string' ? (children.pop() as string) : '') + node.nodeValue);
  }
  return children;
}

function copyRoot(root: Root): CopiedTree {
  const scripted = root.getAnimations().filter((each) => !('animationName' in each || 'transitionProperty' in each));
  return { children: childrenOf(root, scripted), sheets: [...root.adoptedStyleSheets].map(cssOf) };
}

/** A frame's copy has no address of its own for its links to start from. */
function copyFrame(inner: Document): CopiedDocument {
  const copy = copyDocument(inner);
  const base = Object.assign(document.createElement('base'), { href: inner.baseURI });
  const head = (copy.children[0] as CopiedElement | undefined)?.children[0];
  if (typeof head === 'object') head.children.unshift(copyElement(base, []));
  return copy;
}

export const copyDocument = (source = document): CopiedDocument => ({
  ...copyRoot(source),
  isQuirky: source.compatMode === 'BackCompat',
});
