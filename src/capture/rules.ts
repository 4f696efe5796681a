// Asks Chromium which rules apply to an element.

import type { Protocol } from 'devtools-protocol';
import type { Cascade, Declaration, Rule } from '../model/rules.ts';
import { type Pseudo, physical } from '../model/styles.ts';
import type { Session } from './sessions.ts';

type Style = Protocol.CSS.CSSStyle;
type Level = Pick<Protocol.CSS.GetMatchedStylesForNodeResponse, 'attributesStyle' | 'inlineStyle' | 'matchedCSSRules'>;

export type Longhands = (property: string) => string[];

function declarationsOf({ cssProperties }: Style, longhands: Longhands): Declaration[] {
  // The list holds what was written, which has a range, and then every longhand that follows from it.
  const written = cssProperties.some(({ range }) => range) ? cssProperties.filter(({ range }) => range) : cssProperties;
  return written
    .filter(({ disabled, parsedOk, value }) => !disabled && parsedOk !== false && value !== '')
    .map(({ name, value, important = false, range }) => ({
      property: name,
      value: value
        .replace(/\s*!important\s*$/i, '')
        .replace(/\s+/g, ' ')
        .trim(),
      important,
      sets: (name.startsWith('--') ? [name] : longhands(name)).map(physical),
      line: range?.startLine,
      column: range?.startColumn,
    }));
}

function rulesOf({ attributesStyle, matchedCSSRules = [], inlineStyle }: Level, longhands: Longhands): Rule[] {
  const ofAttribute = (style?: Style): Rule[] =>
    style ? [{ selector: '', origin: 'attribute', declarations: declarationsOf(style, longhands) }] : [];
  const matched = matchedCSSRules.map(
    ({ rule, matchingSelectors }): Rule => ({
      selector: [...(rule.nestingSelectors ?? []).toReversed(), rule.selectorList.text].reduce((outer, inner) =>
        inner.includes('&') ? inner.replaceAll('&', outer) : `${outer} ${inner}`,
      ),
      matching:
        rule.selectorList.selectors.length > 1 && !rule.nestingSelectors?.length
          ? matchingSelectors.map((index) => rule.selectorList.selectors[index]?.text).join(', ')
          : undefined,
      origin: rule.origin === 'user-agent' ? 'browser' : 'page',
      condition:
        [...(rule.media ?? []), ...(rule.containerQueries ?? [])]
          .map(({ text }) => text)
          .filter((text) => !/^(all|screen)$/.test(text))
          .join(' and ') || undefined,
      isOfContainer: rule.containerQueries?.length && !rule.media?.length ? true : undefined,
      sheet: rule.styleSheetId,
      declarations: declarationsOf(rule.style, longhands),
    }),
  );
  const from = (origin: Rule['origin']) => matched.filter((rule) => rule.origin === origin);
  return [...from('browser'), ...ofAttribute(attributesStyle), ...from('page'), ...ofAttribute(inlineStyle)];
}

/** These are elements in the browser's own shadow tree of a field. */
const PARTS_OF_FIELDS: Partial<Record<Pseudo, RegExp>> = {
  '::placeholder': /placeholder$/,
  '::file-selector-button': /file-(upload|selector)-button$/,
};

const descendantsOf = ({ shadowRoots = [], children = [] }: Protocol.DOM.Node): Protocol.DOM.Node[] =>
  [...shadowRoots, ...children].flatMap((node) => [node, ...descendantsOf(node)]);

async function matchesOfPseudo(
  cdp: Session,
  nodeId: number,
  { pseudoElements }: Protocol.CSS.GetMatchedStylesForNodeResponse,
  pseudo: Pseudo,
) {
  const name = PARTS_OF_FIELDS[pseudo];
  if (!name) return pseudoElements?.find(({ pseudoType }) => pseudo === `::${pseudoType}`)?.matches;
  const { node } = await cdp.send('DOM.describeNode', { nodeId, depth: -1, pierce: true });
  const part = descendantsOf(node).find(({ attributes }) => attributes?.some((each) => name.test(each)));
  if (!part) return undefined;
  const {
    nodeIds: [own],
  } = await cdp.send('DOM.pushNodesByBackendIdsToFrontend', { backendNodeIds: [part.backendNodeId] });
  return own ? (await cdp.send('CSS.getMatchedStylesForNode', { nodeId: own })).matchedCSSRules : undefined;
}

export async function readCascade(
  cdp: Session,
  objectId: string,
  pseudo: Pseudo,
  expand: (names: string[]) => Promise<Longhands>,
): Promise<Cascade> {
  const { nodeId } = await cdp.send('DOM.requestNode', { objectId });
  const styles = await cdp.send('CSS.getMatchedStylesForNode', { nodeId });
  const levels: Level[] = [
    ...(pseudo ? [{ matchedCSSRules: await matchesOfPseudo(cdp, nodeId, styles, pseudo) }] : []),
    styles,
    ...(styles.inherited ?? []),
  ];
  const blocks = levels.flatMap((level) => [
    level.attributesStyle,
    level.inlineStyle,
    ...(level.matchedCSSRules ?? []).map(({ rule }) => rule.style),
  ]);
  const longhands = await expand([
    ...new Set(blocks.flatMap((block) => block?.cssProperties.map(({ name }) => name) ?? [])),
  ]);
  return levels.map((level) => rulesOf(level, longhands));
}
