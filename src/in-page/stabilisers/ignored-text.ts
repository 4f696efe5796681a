// Hands out the page's lines for `ignore-text`, and cuts the matches out. Matching is done outside, where it can be stopped.
import { forceOnPseudo } from '../overrides.ts';
import { drawnText, generatedText } from '../read/shown-text.ts';
import { allRoots, renderedChildren } from '../tree.ts';
import { rewriteOwnHost } from './own-host.ts';
import type { Setup } from './stabiliser.ts';

/** A stretch of one line, by the line's place in the last reading. */
export type Cut = [line: number, from: number, to: number];

/** A text node, a field's value or generated content. */
interface Piece {
  owner: Node;
  part: string;
  text: string;
  style: CSSStyleDeclaration;
  write(text: string): void;
}

interface Line {
  pieces: Piece[];
  /** As written, and as `text-transform` shows it. Both have one length, and single spaces. */
  spellings: [string, string];
  /** For each character, the piece and the stretch of it that it stands for. */
  sources: [piece: Piece, from: number, to: number][];
}

const WITHOUT_TEXT = /^(head|script|style|template|noscript)$/;
const TYPED_FIELD = 'textarea, input:not([type=file i], [type=hidden i], [type=checkbox i], [type=radio i])';

/** Each piece as we left it. What is left of a line must not be matched again. */
const left = new WeakMap<Node, Record<string, string>>();
const leave = ({ owner, part }: Piece, text: string) => left.set(owner, { ...left.get(owner), [part]: text });
const isNew = ({ owner, part, text }: Piece) => left.get(owner)?.[part] !== text;

let lines: Line[] = [];

function pieceOf(owner: Node, part: string, style: CSSStyleDeclaration): Piece {
  return { owner, part, style, text: Reflect.get(owner, part), write: (text) => Reflect.set(owner, part, text) };
}

function generatedBy(owner: Element, part: string): Piece[] {
  const style = getComputedStyle(owner, part);
  const text = generatedText(style.content);
  const write = (rest: string) => forceOnPseudo(owner, part, { content: `"${CSS.escape(rest)}"` });
  return text ? [{ owner, part, style, text, write }] : [];
}

/** Adds to the last of `groups`, and starts another wherever the line breaks. */
function collect(element: Element, groups: Piece[][]) {
  if (WITHOUT_TEXT.test(element.localName)) return;
  const style = getComputedStyle(element);
  // Hidden text may be unfolded later, but does not interrupt the line around it.
  const own = style.display === 'none' ? [[]] : groups;
  const breaksLine = element.localName === 'br' || !/^(inline|contents|ruby|math)/.test(style.display);
  const add = (pieces: Piece[]) => own.at(-1)?.push(...pieces);
  if (breaksLine) own.push([]);
  if (element.matches(TYPED_FIELD)) {
    add([pieceOf(element, Reflect.get(element, 'value') ? 'value' : 'placeholder', style)]);
  } else {
    add(generatedBy(element, '::before'));
    for (const child of renderedChildren(element)) {
      if (child instanceof Element) collect(child, own);
      else if (child instanceof Text) add([pieceOf(child, 'data', style)]);
    }
    add(generatedBy(element, '::after'));
  }
  if (breaksLine) own.push([]);
  if (own !== groups) groups.splice(-1, 0, ...own);
}

function lineOf(pieces: Piece[]): Line {
  const sources: Line['sources'] = [];
  let [written, drawn] = ['', ''];
  for (const piece of pieces) {
    let text = '';
    for (const { 0: found, index } of piece.text.matchAll(/\s+|[^\u00ad\u200b\u2060]/g)) {
      const isSpace = !found.trim();
      if (isSpace && !text && (!written || written.endsWith(' '))) continue;
      text += isSpace ? ' ' : found;
      sources.push([piece, index, index + found.length]);
    }
    const shown = drawnText(text, piece.style);
    written += text;
    drawn += shown.length === text.length ? shown : text;
  }
  return { pieces, sources, spellings: [written.trimEnd(), drawn.trimEnd()] };
}

/** The spellings of each line that has changed since the last cut. */
export function readLines(setup: Setup): string[][] {
  const root = document.documentElement;
  rewriteOwnHost(allRoots(), setup);
  const groups: Piece[][] = [[]];
  collect(root, groups);
  if (window === top) groups.push([pieceOf(document, 'title', getComputedStyle(root))]);
  lines = groups
    .filter((pieces) => pieces.some(isNew))
    .map(lineOf)
    .filter(({ spellings }) => spellings[0]);
  for (const piece of groups.flat()) leave(piece, piece.text);
  return lines.map(({ spellings }) => [...new Set(spellings)]);
}

export function cutText(cuts: Cut[]) {
  const kept = new Map<Piece, string[]>();
  for (const [line, from, to] of cuts) {
    for (const [piece, start, end] of lines[line]?.sources.slice(from, to) ?? []) {
      kept.set(piece, (kept.get(piece) ?? piece.text.split('')).fill('', start, end));
    }
  }
  for (const [piece, characters] of kept) {
    const rest = characters.join('');
    piece.write(rest);
    leave(piece, piece.owner === document ? document.title : rest);
  }
}
