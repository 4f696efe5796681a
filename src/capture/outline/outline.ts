// Reads a page's outline: the page matches the selectors, and all that follows from a stylesheet alone is done here.
import type { Secrets } from '../../config/access/secrets.ts';
import type { Matched } from '../../in-page/explore/matches.ts';
import type { ListedSheet } from '../../in-page/explore/sheet-list.ts';
import { type Outline, type OutlinedDeclaration, type OutlinedRule, UNREADABLE } from '../../model/exploring.ts';
import { groupBy } from '../../model/group-by.ts';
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
  const indexOf = (block: OutlinedDeclaration[] = []) => blocks.get(block) ?? blocks.set(block, blocks.size).size - 1;
  const rules = matched.map((match): OutlinedRule => {
    if (match.attribute) return { ...OF_ATTRIBUTE, block: indexOf(match.attribute) };
    const selector = selectorOf(match);
    const layer = (layers[match.root] as LayerOrder).rankOf(selector);
    return outlinedRule(selector, layer, indexOf(selector.rule.block));
  });
  return { rules, blocks: [...blocks.keys()] };
}

export async function readOutline(tab: Tab, secrets: Secrets): Promise<Outline> {
  const { resources } = tab;
  const [listed, digests] = await Promise.all([tab.call('listSheets'), tab.bounded(resources.digestsOf('stylesheet'))]);
  const pageSheets = new PageSheets(tab, listed, digests);
  const sheets = await pageSheets.all();
  const classes = new Set(listed.classes.map(withoutPunctuation));
  const unread = sheets.flatMap((sheet) => sheet.unread);
  const selectors = sheets.map((sheet) => sheet.selectorsFor(classes, unread));
  const candidates = selectors.map((own) => own.map(({ candidate }) => candidate));
  const { matched, refused, asked, ...outline } = await tab.call('matchRules', listed.roots, candidates);

  const selectorOf = ({ sheet, candidate }: Matched) => selectors[sheet]?.[candidate] as ParsedSelector;
  const bySheet = groupBy(
    matched.filter(({ attribute }) => !attribute),
    ({ sheet }) => listed.sheets[sheet] as ListedSheet,
  );
  await Promise.all(
    [...bySheet].map(([sheet, own]) =>
      pageSheets.readBlocks(
        sheet,
        own.map((match) => selectorOf(match).rule),
      ),
    ),
  );
  const layers = listed.roots.map((own) => new LayerOrder(own.map((index) => sheets[index] as ParsedSheet)));
  const { rules, blocks } = rulesAndBlocks(matched, selectorOf, layers);

  const { origin } = new URL(tab.page.url());
  const portable = ([property, value, ...rest]: OutlinedDeclaration): OutlinedDeclaration => {
    const sheet = value.startsWith(UNREADABLE) ? value.slice(1) : undefined;
    const own = sheet ? UNREADABLE + (digests.get(sheet) || hashOf(sheet)) : value.replaceAll(origin, '');
    return [property, secrets.mask(own), ...rest];
  };
  const scripts = asked && [...(await tab.bounded(resources.digestsOf('script'))).values()].sort();
  unread.push(...refused.map((each) => selectorOf(each).rule.selectors));
  return {
    ...outline,
    rules,
    blocks: blocks.map((block) => block.map(portable)),
    asked: asked && { ...asked, code: hashOf(`${asked.code} ${sheets.map(({ code }) => code)} ${scripts}`) },
    // A sheet that did not arrive has no rules to read, and no query takes a selector with a namespace.
    unread: [...new Set(unread)]
      .filter((each) =>
        URL.canParse(each) ? digests.has(each) && resources.answerTo(each)?.ok() : !each.includes('|'),
      )
      .map((each) => maskedUrl(each, secrets)),
  };
}
