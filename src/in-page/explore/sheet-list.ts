// Lists the stylesheets in use, with what the outside needs to tell whether it has read them on another page.
import { numberIn } from '../../model/number-in.ts';
import { digest } from '../digest.ts';
import { isOurSheet } from '../overrides.ts';
import { wasTouched, withImports } from '../read/script-styles.ts';
import { allRoots, queryAll, type Root } from '../tree.ts';
import { askedMedia } from '../watchers.ts';

export interface ListedSheet {
  /** Index into `keyedSheets`. */
  key: number;
  /** Its URL, or a digest of its text. Unset where a script has written it, as nothing vouches for that. */
  name?: string;
  media: string;
  /** Its own file and those that it imports. */
  files: string[];
  /** How many rules each has. The browser may refuse a file on one page and take it on another. */
  lengths: string;
  /** Some of these are not for the page's scripts to read. */
  hasForeign: boolean;
}

export interface ListedSheets {
  sheets: ListedSheet[];
  /** For the document and each shadow tree, indexes into `sheets`. */
  roots: number[][];
  classes: string[];
  /** All else that decides what reading a stylesheet gives. */
  mode: unknown[];
}

export const keyedSheets: CSSStyleSheet[] = [];

export function nameOf(sheet: CSSStyleSheet): string | undefined {
  const text = sheet.ownerNode?.textContent;
  return wasTouched(sheet) ? undefined : (sheet.href ?? (text ? digest(text) : undefined));
}

function inUse(root: Root): CSSStyleSheet[] {
  const isAlternate = ({ ownerNode }: CSSStyleSheet) =>
    ownerNode instanceof HTMLLinkElement && ownerNode.relList.contains('alternate');
  return [...root.styleSheets, ...root.adoptedStyleSheets].filter(
    (sheet) => !sheet.disabled && !isAlternate(sheet) && !isOurSheet(sheet),
  );
}

function listed(sheet: CSSStyleSheet): ListedSheet {
  const all = withImports(sheet);
  return {
    key: keyedSheets.includes(sheet) ? keyedSheets.indexOf(sheet) : keyedSheets.push(sheet) - 1,
    name: nameOf(sheet),
    media: sheet.media.mediaText,
    files: all.flatMap(({ href }) => href ?? []),
    lengths: all.map(({ length }) => length).join(),
    hasForeign: all.some(({ length }) => length === undefined),
  };
}

export function listSheets(): ListedSheets {
  const [roots, indexes] = [allRoots(), new Map<CSSStyleSheet, number>()];
  const attributes = new Set(queryAll('[class]', roots).map((element) => element.getAttribute('class')));
  return {
    roots: roots.map((root) => inUse(root).map((sheet) => numberIn(indexes, sheet))),
    sheets: [...indexes.keys()].map(listed),
    classes: [...new Set([...attributes].join(' ').split(/[ \t\n\f\r]+/))],
    mode: [location.origin, document.compatMode, document.characterSet, askedMedia.size > 0],
  };
}
