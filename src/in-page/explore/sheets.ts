// Goes through the rules of a tree's stylesheets, with all that they are nested in.
import { digest } from '../digest.ts';
import { isOurSheet } from '../overrides.ts';
import { rulesOf, wasTouched } from '../read/script-styles.ts';
import type { Root } from '../tree.ts';
import { unnested } from './selectors.ts';

export interface Nesting {
  media: string[];
  containers: string[];
  /** The place of each layer among its siblings. */
  layer: number[];
  selectors?: string;
  /** The start of the `@scope` around it. */
  scope?: string;
  /** Equal on both sides only if the stylesheet is. */
  sheet: string;
}

export interface SheetReading {
  /** By URL, the text of the stylesheets that no script of the page may read. */
  foreign: Record<string, string>;
  unread: Set<string>;
  /** Asking a rule for its `style` takes a while, and most match nothing. */
  onRule(rule: Pick<CSSStyleRule, 'style'>, selectors: string, nesting: Nesting): void;
}

/** A sheet that is made from text drops these. */
const IMPORT = /@import\s*(?:url\(\s*)?["']?([^"')\s]+)["']?\s*\)?\s*(?:layer\b(?:\(([^)]*)\))?)?\s*([^;]*);/g;
const MAX_IMPORT_DEPTH = 8;

/** Nothing vouches for what a script has written. */
const nameOf = (sheet: CSSStyleSheet) =>
  wasTouched(sheet) || !(sheet.href || sheet.ownerNode?.textContent)
    ? location.origin
    : (sheet.href ?? digest(sheet.ownerNode?.textContent ?? ''));

const under = (outer: Nesting, media: string): Nesting =>
  media && media !== 'all' ? { ...outer, media: [...outer.media, media] } : outer;

export function readSheets(root: Root, { foreign, unread, onRule }: SheetReading) {
  const layers = new Map<string, number>();
  function inLayer(outer: Nesting, name: string | null | undefined): Nesting {
    if (name === null || name === undefined) return outer;
    const layer = [...outer.layer];
    for (const part of name.split('.')) {
      const key = `${layer} ${part || layers.size}`;
      layer.push(layers.get(key) ?? layers.set(key, layers.size).size - 1);
    }
    return { ...outer, layer };
  }

  function readRule(rule: CSSRule, outer: Nesting, depth: number) {
    const readInside = (nesting: Nesting) => {
      const { cssRules } = rule as CSSGroupingRule;
      for (let i = 0; i < cssRules?.length; i++) readRule(cssRules[i] as CSSRule, nesting, depth);
    };
    if (rule instanceof CSSStyleRule) {
      const { selectors: parent, scope } = outer;
      const own =
        parent || !scope || /&|:scope/.test(rule.selectorText) ? rule.selectorText : `& :is(${rule.selectorText})`;
      const scoped = scope ? unnested(own, scope, ':scope') : own;
      const selectors = parent || scope ? unnested(scoped, parent ?? scope ?? '') : own;
      onRule(rule, selectors, outer);
      if (rule.cssRules?.length) readInside({ ...outer, selectors });
    } else if (rule instanceof CSSMediaRule) readInside(under(outer, rule.media.mediaText));
    else if (rule instanceof CSSSupportsRule) {
      if (CSS.supports(rule.conditionText)) readInside(outer);
    } else if (rule instanceof CSSContainerRule)
      readInside({ ...outer, containers: [...outer.containers, rule.conditionText] });
    else if (rule instanceof CSSLayerBlockRule) readInside(inLayer(outer, rule.name));
    else if (rule instanceof CSSLayerStatementRule) for (const name of rule.nameList) inLayer(outer, name);
    else if (rule instanceof CSSImportRule) {
      if (rule.styleSheet)
        readSheet(rule.styleSheet, inLayer(under(outer, rule.media.mediaText), rule.layerName), depth + 1);
    } else if ('start' in rule) readInside({ ...outer, scope: String(rule.start ?? ':root') });
    else if (outer.selectors && 'style' in rule) onRule(rule as CSSStyleRule, outer.selectors, outer);
  }

  function readForeign(url: string, outer: Nesting, depth: number) {
    const text = foreign[url];
    if (text === undefined || depth > MAX_IMPORT_DEPTH) return void unread.add(url);
    for (const [whole, href = '', layer, media = ''] of text.replace(/\/\*.*?\*\//gs, '').matchAll(IMPORT)) {
      const nesting = inLayer(under(outer, matchMedia(media).media), layer ?? (/\slayer\b/.test(whole) ? '' : null));
      if (URL.canParse(href, url)) readForeign(new URL(href, url).href, nesting, depth + 1);
    }
    const copy = new CSSStyleSheet();
    copy.replaceSync(text);
    for (const rule of rulesOf(copy)) readRule(rule, { ...outer, sheet: url }, depth);
  }

  function readSheet(sheet: CSSStyleSheet, outer: Nesting, depth: number) {
    let rules: CSSRule[];
    try {
      rules = rulesOf(sheet);
    } catch {
      return readForeign(sheet.href ?? '', outer, depth);
    }
    const nesting = { ...outer, sheet: nameOf(sheet) };
    for (const rule of rules) readRule(rule, nesting, depth);
  }

  for (const sheet of [...root.styleSheets, ...root.adoptedStyleSheets]) {
    const isAlternate = sheet.ownerNode instanceof HTMLLinkElement && sheet.ownerNode.relList.contains('alternate');
    if (sheet.disabled || isAlternate || isOurSheet(sheet)) continue;
    readSheet(sheet, under({ media: [], containers: [], layer: [], sheet: '' }, sheet.media.mediaText), 0);
  }
}
