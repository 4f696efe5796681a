// Reads the rendered tree of one frame: its elements and its runs of visible text, with their boxes.

import { type Box, bottom, boxOf, intersection, right } from '../../model/geometry.ts';
import { groupBy } from '../../model/group-by.ts';
import { type PageNode, type Snapshot, TEXT } from '../../model/snapshot.ts';
import { devTools } from '../stabilisers/dev-tools.ts';
import { ignored } from '../stabilisers/ignored.ts';
import { renderedChildren } from '../tree.ts';
import { type Clips, clipFor, clipsAround, clipsInside, paneFor } from './clip.ts';
import { describe } from './describe.ts';
import { keyOf } from './node-keys.ts';
import { pageSize, placed, reachOf, viewportBox } from './page-box.ts';
import { drawnText, fieldLines, generatedText } from './shown-text.ts';
import { typefaceReader } from './typefaces.ts';

const NEVER_RENDERED = /^(head|script|style|template|link|meta|noscript|title|source|input)$/;
const WITHOUT_RENDERED_CHILDREN = /^(canvas|video|audio|iframe|img|object|embed|progress|meter|noscript)$/;

const canBeSeen = (box: Box, clip: Box) => {
  const part = intersection(box, clip);
  return part.width > 1 && part.height > 1;
};

function placeAmongSiblings(element: Element, cache: Map<Node, Map<Element, number>>): number | undefined {
  const parent = element.parentNode as ParentNode;
  let places = cache.get(parent);
  if (!places) {
    places = new Map();
    cache.set(parent, places);
    for (const group of groupBy(parent.children, (child) => child.localName).values()) {
      if (group.length > 1) for (const [i, child] of group.entries()) places.set(child, i + 1);
    }
  }
  return places.get(element);
}

export function readSnapshot(): Snapshot {
  const nodes: PageNode[] = [];
  const size = pageSize();
  const viewport = viewportBox();
  const range = document.createRange();
  const siblingPlaces = new Map<Node, Map<Element, number>>();
  let gap: PageNode['gap'] = '\n';
  let lastRun: Box | undefined;
  const tools = new Set<string>();
  const typefaceOf = typefaceReader();

  function addRun(
    key: number,
    parent: number,
    box: Box,
    written: string,
    style: CSSStyleDeclaration,
    source?: PageNode['source'],
  ) {
    const text = drawnText(written, style);
    if (text.startsWith(' ')) gap ||= ' ';
    if (!text.trim()) return;
    // Runs with a margin between them are two words, though no space is written.
    if (lastRun && !source && box.y < bottom(lastRun) && box.x - right(lastRun) > 2) gap ||= ' ';
    nodes.push({ key, parent, tag: TEXT, box, text: text.trim(), gap, source, typeface: typefaceOf(text, style) });
    gap = text.endsWith(' ') ? ' ' : '';
    lastRun = source ? undefined : box;
  }

  function addText(node: Text, parent: number, style: CSSStyleDeclaration, { flow, pane }: Clips) {
    if (!/\S/.test(node.data)) {
      gap ||= ' ';
      return;
    }
    range.selectNodeContents(node);
    const box = placed(range.getBoundingClientRect(), viewport);
    if (!canBeSeen(box, flow)) return;
    const shown = intersection(box, flow);
    const count = nodes.length;
    addRun(keyOf(node), parent, intersection(shown, pane), node.data, style);
    const run = nodes[count];
    const fontSize = Number.parseFloat(style.fontSize);
    if (run && box.height > 2 * fontSize) run.wraps = true;
    // The box of a glyph has some room above and below its ink.
    if (run && (box.width - shown.width > 2 || box.height - shown.height > 0.35 * fontSize)) run.clipped = true;
  }

  function addGenerated(element: Element, index: number, box: Box, source: '::before' | '::after') {
    const style = getComputedStyle(element, source);
    if (!style.content.includes('"')) return;
    if (style.display === 'none' || style.visibility !== 'visible' || style.opacity === '0') return;
    const ownLine = !style.display.startsWith('inline');
    if (ownLine) gap = '\n';
    addRun(keyOf(element, source), index, box, generatedText(style.content), style, source);
    if (ownLine) gap = '\n';
  }

  function addElement(element: Element, parent: number, outer: Clips) {
    const tool = devTools.get(element);
    if (tool) {
      tools.add(tool);
      return;
    }
    const style = getComputedStyle(element);
    const { display } = style;
    if (display === 'none' && NEVER_RENDERED.test(element.localName)) return;
    const fullBox = placed(element.getBoundingClientRect(), viewport);
    const clip = clipFor(style, outer);
    const box = intersection(intersection(fullBox, clip), paneFor(style, outer));
    const index = nodes.length;
    const node: PageNode = {
      key: keyOf(element),
      parent,
      tag: element.localName,
      box,
      nth: placeAmongSiblings(element, siblingPlaces),
      enclosed: element.parentNode instanceof ShadowRoot || undefined,
      ignored: ignored.get(element),
      ...describe(element, style),
    };
    nodes.push(node);
    const breaksLine = node.tag === 'br' || !/^(inline|contents|ruby|math|none)/.test(display);
    if (breaksLine) gap = '\n';
    if (display === 'none' || ignored.has(element) || style.opacity === '0' || style.contentVisibility === 'hidden') {
      node.hidden = true;
      return;
    }

    const visible = !node.hidden;
    const onShow = visible && (display === 'contents' || canBeSeen(fullBox, clip));
    const lines = fieldLines(element);
    if (lines) {
      for (const [i, line] of (onShow ? lines : []).entries()) {
        if (i > 0) gap = '\n';
        addRun(keyOf(element, `${i}`), index, box, ` ${line} `, style, 'field');
        if (lines.length > 1) gap = '\n';
      }
    } else if (!WITHOUT_RENDERED_CHILDREN.test(node.tag)) {
      const clips = clipsInside(element, style, fullBox, clip, outer);
      const folded = element instanceof HTMLDetailsElement && !element.open;
      if (onShow) addGenerated(element, index, box, '::before');
      for (const child of renderedChildren(element)) {
        if (folded && child.nodeName !== 'SUMMARY') continue;
        if (child instanceof Element) {
          // The shapes of a drawing are not worth a node each; its text is.
          if (!(element instanceof SVGElement) || child.textContent?.trim())
            addElement(child, index, clipsAround(child, clips));
        } else if (child instanceof Text && visible) addText(child, index, style, clips);
      }
      if (onShow) addGenerated(element, index, box, '::after');
    }
    if (breaksLine) gap = '\n';
  }

  // The size is rounded, and must not cut a fraction off the last element.
  const page = boxOf({ ...size, height: size.height + 0.5 });
  addElement(document.documentElement, -1, {
    flow: reachOf(page),
    absolute: reachOf(page),
    fixed: viewport,
    pane: page,
  });
  if (nodes[0] && tools.size) nodes[0].devTools = [...tools];
  return { url: location.href, size, nodes };
}
