// Reads the rules of a stylesheet with all that they are nested in, and the declarations of some of them.

import type { OutlinedDeclaration } from '../../model/exploring.ts';
import { numberIn } from '../../model/number-in.ts';
import type { Nesting, RulePath, WrittenSheet } from '../../model/written-rules.ts';
import { digest } from '../digest.ts';
import { ruleListOf } from '../read/script-styles.ts';
import { hostRewriter } from '../stabilisers/own-host.ts';
import type { Setup } from '../stabilisers/stabiliser.ts';
import { askedMedia } from '../watchers.ts';
import { declarationsOf } from './declarations.ts';
import { keyedSheets, nameOf } from './sheet-list.ts';
import { unnested } from './unnested.ts';

/** By URL, the text of the stylesheets that no script of the page may read. */
type ForeignTexts = Record<string, string>;

interface Place {
  nesting: Nesting;
  path: RulePath;
  selectors?: string;
  /** The start of the `@scope` around it. */
  scope?: string;
}

/** A sheet that is made from text drops these. */
const IMPORT = /@import\s*(?:url\(\s*)?["']?([^"')\s]+)["']?\s*\)?\s*(?:layer\b(?:\(([^)]*)\))?)?\s*([^;]*);/g;
const MAX_IMPORT_DEPTH = 8;

const copies = new Map<string, CSSStyleSheet>();

function copyOf(url: string, text: string): CSSStyleSheet {
  const copy = copies.get(url) ?? new CSSStyleSheet();
  if (!copies.has(url)) copy.replaceSync(text);
  copies.set(url, copy);
  return copy;
}

const nested = (outer: Place, more: Partial<Nesting>): Place => ({ ...outer, nesting: { ...outer.nesting, ...more } });

const under = (outer: Place, media: string): Place =>
  media && media !== 'all' ? nested(outer, { media: [...outer.nesting.media, media] }) : outer;

class SheetReader {
  readonly nestings = new Map<Nesting, number>();
  readonly rules: WrittenSheet['rules'] = [];
  readonly unread: string[] = [];
  readonly code: string[] | undefined = askedMedia.size ? [] : undefined;

  constructor(private readonly foreign: ForeignTexts) {}

  readSheet(sheet: CSSStyleSheet, outer: Place, depth: number) {
    const rules = ruleListOf(sheet);
    if (rules) this.readRules(rules, nested(outer, { sheet: nameOf(sheet) ?? location.origin }), depth);
    else this.readForeign(sheet.href ?? '', outer, depth);
  }

  private readForeign(url: string, outer: Place, depth: number) {
    const text = this.foreign[url];
    if (text === undefined || depth > MAX_IMPORT_DEPTH) return void this.unread.push(url);
    for (const [whole, href = '', layer, media = ''] of text.replace(/\/\*.*?\*\//gs, '').matchAll(IMPORT)) {
      const place = this.inLayer(under(outer, matchMedia(media).media), layer ?? (/\slayer\b/.test(whole) ? '' : null));
      if (URL.canParse(href, url)) this.readForeign(new URL(href, url).href, place, depth + 1);
    }
    const inCopy = { ...nested(outer, { sheet: url, isForeign: true }), path: [] };
    this.readRules(ruleListOf(copyOf(url, text)), inCopy, depth);
  }

  private readRules(rules: CSSRuleList | undefined, outer: Place, depth: number) {
    for (let i = 0, count = rules?.length ?? 0; i < count; i++)
      this.readRule(rules?.[i] as CSSRule, { ...outer, path: [...outer.path, i] }, depth);
  }

  private readRule(rule: CSSRule, place: Place, depth: number) {
    const readInside = (inner: Place) => this.readRules((rule as CSSGroupingRule).cssRules, inner, depth);
    if (rule instanceof CSSStyleRule) {
      const { selectors: parent, scope } = place;
      const own =
        parent || !scope || /&|:scope/.test(rule.selectorText) ? rule.selectorText : `& :is(${rule.selectorText})`;
      const scoped = scope ? unnested(own, scope, ':scope') : own;
      const selectors = parent || scope ? unnested(scoped, parent ?? scope ?? '') : own;
      this.add(rule, selectors, place);
      if (rule.cssRules?.length) readInside({ ...place, selectors });
    } else if (rule instanceof CSSMediaRule) readInside(under(place, rule.media.mediaText));
    else if (rule instanceof CSSSupportsRule) {
      if (CSS.supports(rule.conditionText)) readInside(place);
    } else if (rule instanceof CSSContainerRule)
      readInside(nested(place, { containers: [...place.nesting.containers, rule.conditionText] }));
    else if (rule instanceof CSSLayerBlockRule) readInside(this.inLayer(place, rule.name));
    else if (rule instanceof CSSLayerStatementRule) for (const name of rule.nameList) this.inLayer(place, name);
    else if (rule instanceof CSSImportRule) {
      if (rule.styleSheet)
        this.readSheet(rule.styleSheet, this.inLayer(under(place, rule.media.mediaText), rule.layerName), depth + 1);
    } else if ('start' in rule) readInside({ ...place, scope: String(rule.start ?? ':root') });
    else if (place.selectors && 'style' in rule) this.add(rule as CSSStyleRule, place.selectors, place);
  }

  private add(rule: CSSStyleRule, selectors: string, { nesting, path }: Place) {
    this.code?.push(`${nesting.media}${selectors}${rule.style.cssText}`);
    this.rules.push([selectors, numberIn(this.nestings, nesting), path]);
  }

  private inLayer(outer: Place, name: string | null | undefined): Place {
    if (name === null || name === undefined) return outer;
    const own = name ? name.split('.') : [`#${this.nestings.size}`];
    const place = nested(outer, { layer: [...outer.nesting.layer, ...own] });
    numberIn(this.nestings, place.nesting);
    return place;
  }
}

export function readSheet(setup: Setup, key: number, foreign: ForeignTexts): WrittenSheet {
  const [sheet, reader] = [keyedSheets[key] as CSSStyleSheet, new SheetReader(foreign)];
  const outermost = { nesting: { media: [], containers: [], layer: [], sheet: '' }, path: [] };
  reader.readSheet(sheet, under(outermost, sheet.media.mediaText), 0);
  const { nestings, rules, unread, code } = reader;
  return { nestings: [...nestings.keys()], rules, unread, code: code && digest(hostRewriter(setup)(code.join())) };
}

function ruleAt(sheet: CSSStyleSheet, path: RulePath): CSSRule | undefined {
  let [rules, rule]: [CSSRuleList | undefined, CSSRule?] = [ruleListOf(sheet)];
  for (const index of path) {
    if (rule instanceof CSSImportRule) rules = ruleListOf(rule.styleSheet as CSSStyleSheet);
    else if (rule) rules = (rule as CSSGroupingRule).cssRules;
    rule = rules?.[index];
  }
  return rule;
}

export function readBlocks(
  key: number,
  rules: (Pick<Nesting, 'sheet' | 'isForeign'> & { path: RulePath })[],
  texts: ForeignTexts,
): (OutlinedDeclaration[] | null)[] {
  return rules.map(({ path, sheet, isForeign }) => {
    const text = texts[sheet];
    const root = isForeign ? text && copyOf(sheet, text) : keyedSheets[key];
    return root ? declarationsOf((ruleAt(root, path) as CSSStyleRule).style, sheet) : null;
  });
}
