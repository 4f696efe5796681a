// What search engines, screen readers and servers meet on a page, and no pixel shows.
import type { NodeKey } from './snapshot.ts';

export const MARKUP_MODES = ['inform', 'fail', 'off'] as const;
export type MarkupMode = (typeof MARKUP_MODES)[number];

/** As written. A directive for one crawler starts with its name, as in `googlebot: noindex`. */
export interface Robots {
  header: string[];
  meta: string[];
}

export interface HeadLink {
  rel: string;
  href: string;
  hreflang?: string;
  sizes?: string;
}

export interface Head {
  lang?: string;
  metas: [name: string, content: string][];
  links: HeadLink[];
}

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

export interface Field {
  key: NodeKey;
  /** Unset outside a form. */
  form?: NodeKey;
  name: string;
  type: string;
  required?: boolean;
  /** Only where the visitor does not enter it. */
  value?: string;
  /** A radio button or a checkbox has one. */
  options?: { label: string; value: string }[];
  shown?: boolean;
}

export interface PageMarkup {
  /** Unset where `scope` leaves it out. */
  head?: Head;
  jsonLd: Json[];
  /** The text of each JSON-LD block that is no JSON. */
  invalidJsonLd: string[];
  fields: Field[];
  /** Of all that the accessibility tree is made from. Unset if scripts may have a say in it. */
  digest?: string;
}

export interface AccessibleNode {
  key: NodeKey;
  role: string;
  name: string;
  /** The name comes from an attribute, and not from words on the page. */
  isAuthored?: boolean;
  level?: number;
  /** Set if the Tab key reaches it. */
  tabIndex?: number;
}

export interface Accessibility {
  nodes: AccessibleNode[];
  /** The elements that are kept from screen readers with all that they hold. */
  concealed: NodeKey[];
  /** A modal dialog keeps the rest of the page out of the tree. */
  hasModal?: boolean;
}
