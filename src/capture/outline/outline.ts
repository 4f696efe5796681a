// Reads a page's outline: the page matches the selectors, and all that follows from a stylesheet alone is done here.

import type { Secrets } from '../../config/access/secrets.ts';
import type { Matched } from '../../in-page/explore/matches.ts';
import type { ListedSheet } from '../../in-page/explore/sheet-list.ts';
import { type Outline, type OutlinedDeclaration, type OutlinedRule, UNREADABLE } from '../../model/exploring.ts';
import { groupBy } from '../../model/group-by.ts';
import { numberIn } from '../../model/number-in.ts';
import { maskedUrl } from '../access/mask-data.ts';
import { hashOf } from '../resources.ts';
import type { Tab } from '../tab.ts';
import { withoutPunctuation } from './classes.ts';
import { ATTRIBUTE_LAYER, LayerOrder } from './layers.ts';
import { PageSheets } from './page-sheets.ts';
import type { ParsedSelector, ParsedSheet } from './parsed-sheet.ts';

const OF_ATTRIBUTE = {
  name: 'style',
  pseudo: '',
  layer: ATTRIBUTE_LAYER,
  specificity: 0,
  media: [],
  containers: [],
  needs: [],
  logic: '',
};

function outlinedRule(selector: ParsedSelector, layer: number, block: number): OutlinedRule {
  const { rule, candidate } = selector;
  selector.name ??= hashOf(`${rule.nesting.sheet} ${candidate.selector}`);
  const { name } = selector;
  const { pseudo, specificity, media, logic } = candidate;
  const needs = candidate.needs.map(({ states, negated }) => (negated ? { states, negated } : { states }));
  return { name, block, pseudo, layer, specificity, media, containers: rule.nesting.containers, needs, logic };
}

function rulesAndBlocks(matched: Matched[], selectorOf: (match: Matched) => ParsedSelector, layers: LayerOrder[]) {
  const blocks = new Map<OutlinedDeclaration[], number>();
  const rules = matched.map((match): OutlinedRule => {
    if (match.attribute) return { ...OF_ATTRIBUTE, block: numberIn(blocks, match.attribute) };
    const selector = selectorOf(match);
    const layer = (layers[match.root] as LayerOrder).rankOf(selector);
    return outlinedRule(selector, layer, numberIn(blocks, selector.rule.block ?? []));
  });
  return { rules, blocks: [...blocks.keys()] };
}

/** With the page's own addresses, and its secrets. */
async function plainOutline(tab: Tab, digests: Map<string, string>): Promise<Outline> {
  const listed = await tab.call('listSheets');
  const pageSheets = new PageSheets(tab, listed, digests);
  const sheets = await pageSheets.all();
  const classes = new Set(listed.classes.map(withoutPunctuation));
  const unread = sheets.flatMap((sheet) => sheet.unread);
  const selectors = sheets.map((sheet) => sheet.selectorsFor(classes, unread));
  const candidates = selectors.map((own) => own.map(({ candidate }) => candidate));
  const { matched, refused, asked, ...outline } = await tab.call('matchRules', listed.roots, candidates);

  const selectorOf = ({ sheet, candidate }: Matched) => selectors[sheet]?.[candidate] as ParsedSelector;
  const ruleOf = (match: Matched) => selectorOf(match).rule;
  const inSheets = matched.filter(({ attribute }) => !attribute);
  const bySheet = groupBy(inSheets, ({ sheet }) => listed.sheets[sheet] as ListedSheet);
  await Promise.all([...bySheet].map(([sheet, own]) => pageSheets.readBlocks(sheet, own.map(ruleOf))));
  const layers = listed.roots.map((own) => new LayerOrder(own.map((index) => sheets[index] as ParsedSheet)));
  return {
    ...outline,
    ...rulesAndBlocks(matched, selectorOf, layers),
    asked: asked && { ...asked, code: `${asked.code} ${sheets.map(({ code }) => code)}` },
    unread: [
      ...unread,
      ...inSheets.map(ruleOf).flatMap(({ block, nesting }) => (block ? [] : nesting.sheet)),
      ...refused.map((match) => ruleOf(match).selectors),
    ],
  };
}

export async function readOutline(tab: Tab, secrets: Secrets): Promise<Outline> {
  const { resources } = tab;
  const digests = await tab.bounded(resources.digestsOf('stylesheet'));
  const { asked, blocks, unread, ...outline } = await plainOutline(tab, digests);
  const { origin } = new URL(tab.page.url());
  const portable = ([property, value, ...rest]: OutlinedDeclaration): OutlinedDeclaration => {
    const sheet = value.startsWith(UNREADABLE) ? value.slice(1) : undefined;
    const own = sheet ? UNREADABLE + (digests.get(sheet) || hashOf(sheet)) : value.replaceAll(origin, '');
    return [property, secrets.mask(own), ...rest];
  };
  // A sheet that did not arrive has no rules to read, and no query takes a selector with a namespace.
  const isMissed = (each: string) =>
    URL.canParse(each) ? digests.has(each) && resources.answerTo(each)?.ok() : !each.includes('|');
  const scripts = asked && [...(await tab.bounded(resources.digestsOf('script'))).values()].sort();
  return {
    ...outline,
    blocks: blocks.map((block) => block.map(portable)),
    asked: asked && { ...asked, code: hashOf(asked.code + scripts) },
    unread: [...new Set(unread)].filter(isMissed).map((each) => maskedUrl(each, secrets)),
  };
}
