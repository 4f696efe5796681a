// Leaves only the `scope` elements on the page. They stay in their ancestors, so the same rules style them.
import { force, forceOnPseudo } from '../overrides.ts';
import { factOverrides } from '../read/facts.ts';
import { queryAll, renderedChildren } from '../tree.ts';
import { noteMatch } from './matched.ts';
import { GAP_PX, holdBox } from './scope-box.ts';
import type { Stabiliser } from './stabiliser.ts';

const each = (value: string, names: string) => Object.fromEntries(names.split(' ').map((name) => [name, value]));

/** A box that draws nothing, and neither moves nor cuts what it holds. */
const PLAIN_BLOCK = {
  ...each('none', 'transition float background border outline box-shadow backdrop-filter clip-path mask contain'),
  ...each('none', 'transform translate rotate scale max-width max-height'),
  ...each('0', 'margin padding min-width min-height'),
  ...each('auto', 'width height aspect-ratio columns'),
  display: 'block',
  position: 'static',
  overflow: 'visible',
  'align-content': 'normal',
};

interface Branch {
  element: Element;
  /** The place of the first selector that matches it or something in it. */
  rank: number;
  /** Unset for an element of the scope itself. */
  branches?: Branch[];
}

function branchAt(element: Element, ranks: Map<Element, number>): Branch | undefined {
  const rank = ranks.get(element);
  if (rank !== undefined) return { element, rank };
  const children = renderedChildren(element);
  const branches = children.flatMap((child) => (child instanceof Element && branchAt(child, ranks)) || []);
  return branches.length ? { element, branches, rank: Math.min(...branches.map((branch) => branch.rank)) } : undefined;
}

/** Puts the branches in the selectors' order, which both sides share. */
function sortBranches(branches: Branch[]) {
  const sorted = branches.toSorted((a, b) => a.rank - b.rank);
  if (sorted.every((branch, i) => branch === branches[i])) return;
  for (const { element } of sorted) {
    const parent = element.parentNode as ParentNode & { moveBefore?(node: Node, before: null): void };
    // Unlike `append`, this does not load a frame again.
    if (parent.moveBefore) parent.moveBefore(element, null);
    else parent.append(element);
  }
}

function clearAround({ element, branches = [] }: Branch, containerWidth?: string) {
  const kept = new Set<Node>(branches.map((branch) => branch.element));
  for (const child of renderedChildren(element)) {
    if (child instanceof Text) child.data = '';
    else if (child instanceof Element && !kept.has(child)) force(child, { transition: 'none', display: 'none' });
  }
  for (const pseudo of ['::before', '::after', '::backdrop']) forceOnPseudo(element, pseudo, { display: 'none' });
  force(element, PLAIN_BLOCK);
  // Container queries must go on getting the same answers.
  if (containerWidth) force(element, { 'container-type': 'inline-size', width: containerWidth });
  sortBranches(branches);
}

function containerWidthOf(element: Element): string | undefined {
  const { containerType, paddingLeft, paddingRight } = getComputedStyle(element);
  return /size/.test(containerType) ? `calc(${element.clientWidth}px - ${paddingLeft} - ${paddingRight})` : undefined;
}

/** Measures now, and returns the changes to make: first those around the scope, then those to it. */
function plan(branch: Branch, ancestors: Element[]): { around: (() => void)[]; own: (() => void)[] } {
  const { element, branches } = branch;
  if (!branches) return { around: [], own: [holdBox(element, ancestors)] };
  const width = containerWidthOf(element);
  const inner = branches.map((child) => plan(child, [element, ...ancestors]));
  return {
    around: [() => clearAround(branch, width), ...inner.flatMap(({ around }) => around)],
    own: inner.flatMap(({ own }) => own),
  };
}

const isRendered = (element: Element) => element.checkVisibility() || getComputedStyle(element).display === 'contents';

let isDone = false;

export const isolateScope: Stabiliser = (roots, { scope = [] }) => {
  if (isDone || !scope.length || window !== top) return;
  isDone = true;
  const ranks = new Map<Element, number>();
  for (const [rank, selector] of scope.entries()) {
    for (const match of queryAll<Element>(selector, roots).filter(isRendered)) {
      noteMatch('scope', selector);
      // A shape has no box apart from its drawing's.
      const element = (match instanceof SVGElement && match.ownerSVGElement) || match;
      if (!ranks.has(element)) ranks.set(element, rank);
    }
  }
  const page = document.documentElement;
  if (ranks.has(page)) return;
  factOverrides.set(page, {});
  if (ranks.has(document.body)) return;
  const { around, own } = plan(branchAt(page, ranks) ?? { element: page, rank: 0, branches: [] }, []);
  for (const change of [...around, ...own]) change();
  force(page, { background: 'white', 'padding-bottom': `${GAP_PX}px` });
};
