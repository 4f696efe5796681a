// Looking where nobody listed: what a page's stylesheets say of it, and the conditions that it can be put under.
import type { NodeKey } from './snapshot.ts';

export const EXPLORED_PARTS = [
  'hover',
  'focus',
  'active',
  'checked',
  'disabled',
  'invalid',
  'widths',
  'dark',
  'print',
  'motion',
  'sticky',
  'cursor',
] as const;

export type ExploredPart = (typeof EXPLORED_PARTS)[number];

/** `focus` comes by the keyboard. A click gives it too, but without `:focus-visible`. */
export const STATES = ['hover', 'focus', 'click-focus', 'active', 'checked', 'disabled', 'invalid'] as const;

export type State = (typeof STATES)[number];

/** What is unset stays as the run has it. */
export interface Media {
  width?: number;
  colorScheme?: 'light' | 'dark';
  print?: true;
  reducedMotion?: true;
}

/** Finds an element in another load too: its label, and how many with that label come before it. */
export type Address = [label: string, nth: number];

export interface Condition {
  media: Media;
  states: [Address, State][];
  /** What scrolls the element is scrolled until the element's top would be `past` pixels out of sight. */
  scrolled?: { to: Address; past: number };
}

export const AT_REST: Condition = { media: {}, states: [] };

/** What the style inspector must force. The page gives each element a number, which stays the same. */
export type ForcedClasses = [element: number, pseudoClasses: string[]][];

/** A state that a selector asks of some element. */
export interface Need {
  /** Any of these meets it. */
  states: State[];
  negated?: boolean;
}

export type OutlinedDeclaration = [property: string, value: string, important?: true];

/** Stands for a value that the browser does not give back, followed by the name of its stylesheet. */
export const UNREADABLE = '?';

/** One selector of a rule that matches, or would under some condition. */
export interface OutlinedRule {
  /** A digest of its stylesheet and selector. Older recordings lack it. */
  name?: string;
  /** Index into the outline's blocks. */
  block: number;
  pseudo: string;
  /** A later layer has a higher number. */
  layer: number;
  specificity: number;
  media: string[];
  containers: string[];
  needs: Need[];
  /** The selector with all but its states taken out, which keeps how they combine. */
  logic: string;
}

export interface OutlinedElement {
  key: NodeKey;
  /** Index into the outline's elements; -1 for the root. */
  parent: number;
  tag: string;
  /** A digest of its tag, id and classes. */
  label: string;
  /** Index into the outline's kinds. */
  kind: number;
  /** By rule, the element that each need is asked of, or -1. Left out where all are asked of the element itself. */
  triggers?: Record<number, number[]>;
  /** A digest of its own text, picture or target. */
  content?: string;
  /** A digest of the `<source media>` elements of an image. */
  sources?: string;
  inDrawing?: true;
  cursor?: string;
  /** A control that takes no click. */
  locked?: true;
  /** Sticky or fixed. */
  pinned?: true;
  /** It may be drawn over a pinned element. */
  layered?: true;
}

export interface Outline {
  /** In the order in which they are laid out, with shadow trees and without frames. */
  elements: OutlinedElement[];
  /** The lists of rules that elements have. */
  kinds: number[][];
  /** In the order in which they are written. */
  rules: OutlinedRule[];
  blocks: OutlinedDeclaration[][];
  /** Whether each media feature that occurs holds at rest. */
  features: Record<string, boolean>;
  window: { height: number };
  /** The media queries of `<source>` elements. */
  sourceQueries: string[];
  /** Unset unless scripts have asked about media. `code` is a digest of all scripts and rules. */
  asked?: { queries: string[]; code: string };
  /** The stylesheets whose rules could not be read. */
  unread: string[];
}

/** What changes no pixel of a still picture, and yet matters to a visitor. */
export const BEHAVIOUR_PROPERTIES = {
  cursor: ['cursor'],
  clickable: ['pointer-events'],
  animation: ['animation-name', 'animation-duration', 'animation-iteration-count', 'animation-play-state'],
  transition: ['transition-duration', 'transition-property'],
  scrolling: ['scroll-behavior'],
};

export type Behaviour = keyof typeof BEHAVIOUR_PROPERTIES | 'sticks';

/** How an element behaves now. */
export interface Conduct {
  /** The computed values of BEHAVIOUR_PROPERTIES, by pseudo-element. */
  styles: Record<string, Record<string, string>>;
  /** With `auto` resolved. */
  cursor: string;
  locked: boolean;
  /** Its top in the window, and in the page with all scrolling undone. */
  top: { inWindow: number; inPage: number };
  /** Of the nearest size container. */
  containerWidth?: number;
  /** The path of the file that an image shows. */
  source?: string;
}
