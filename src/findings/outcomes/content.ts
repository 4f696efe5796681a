// The outcome of a change to words, links, pictures or elements: how many, which, and what came with them.
import type { Comparison } from '../../compare/diff.ts';
import { ofKind } from '../../compare/difference.ts';
import { plainFact } from '../../compare/facts.ts';
import type { PlacedChange } from '../../compare/text/changes.ts';
import { UNSEEN } from '../../model/acceptance.ts';
import { SIDES } from '../../model/sides.ts';
import type { Cause } from '../cause.ts';
import type { ElementCause } from '../kinds/element.ts';
import type { TextCause } from '../kinds/text.ts';
import { lastingAddresses } from '../lasting-address.ts';
import type { Occurrence } from '../occurrence.ts';
import type { Aspect } from './aspect.ts';

/** On another site's page, `v` names a video and not one of our builds. */
const FOREIGN_V = /^(https?:\/\/[^/]+\/[^.?#]*\?(?:[^#]*&)?)v=/;

const lasting = (address: string) =>
  lastingAddresses({ production: '', test: address.replace(FOREIGN_V, '$1\0') }).test.replace('\0', 'v=');

/** The test side's nodes that came with these words: the elements around them that production lacks, in full. */
function broughtBy({ trees: { test }, content, layout: { matching } }: Comparison, { b }: PlacedChange): number[] {
  const isNew = (root: number) =>
    !matching.isMatched('test', root) && test.subtree(root).every((node) => !matching.isMatched('test', node));
  const roots = content.texts.test.runsIn(b).map(({ node }) => {
    let root = node;
    while (test.at(root).parent >= 0 && isNew(test.at(root).parent)) root = test.at(root).parent;
    return root;
  });
  return [...new Set(roots)].flatMap((root) => [
    ...test.lineage(root).filter((node) => test.at(node).facts?.link !== undefined),
    ...test.subtree(root),
  ]);
}

/** Where new content leads, and which pictures it has. No difference tells that, as it has no twin. */
function heldIn({ trees, visual }: Comparison, nodes: number[], ownUrls: string[]): Aspect[] {
  const urls = [...ownUrls, ...SIDES.map((side) => trees[side].snapshot.url)];
  return [...new Set(nodes)].flatMap((node) => {
    const { facts = {}, resource, hidden } = trees.test.at(node);
    if (hidden) return [];
    const embedded = /^(embed|video)$/.test(resource?.kind ?? '') && resource?.url?.match(/^http.*/)?.[0];
    const addresses = [facts.link, facts.form, embedded].flatMap((address) => address || []);
    const aspects = addresses.map((address): Aspect => ['links', lasting(plainFact('link', address, '\0', urls))]);
    // A canvas is drawn with the machine's fonts.
    if (resource?.kind === 'image' || resource?.kind === 'drawing')
      aspects.push(['pictures', visual ? (resource.digest?.slice(0, 10) ?? 'unread') : UNSEEN]);
    return aspects;
  });
}

/** Of several lines that read alike, such as each card's button, which one it is. And how far one has moved. */
function placeOf({ content: { texts } }: Comparison, { a, b, change }: PlacedChange): Aspect[] {
  const from = texts.production.lines.findLastIndex(({ start }) => start <= a.start);
  if (change.kind === 'moved')
    return [['moved-by', String(texts.test.lines.findLastIndex(({ start }) => start <= b.start) - from)]];
  const line = texts.production.lines[from];
  const alike = texts.production.lines.filter(({ key }) => key === line?.key);
  return line && change.kind !== 'added' && alike.length > 1 ? [['which', String(alike.indexOf(line) + 1)]] : [];
}

/** Words that a style reveals. Those that a box no longer cuts off depend on the font, and are left out. */
function revealedBy({ finding, causes = [] }: Occurrence): PlacedChange[] {
  if (!finding.style?.properties.some(({ name }) => /^(display|visibility|opacity)$/.test(name))) return [];
  const differences = causes.flatMap((cause) => cause.differences ?? []);
  return ofKind(differences, 'text').flatMap(({ placed }) => (placed.change.kind === 'added' ? placed : []));
}

const bringsWords = ({ change }: PlacedChange) => change.kind === 'added' || change.kind === 'changed';

/** Those that it adds, puts in the place of others, or reveals. */
export function newWordsOf(occurrence: Occurrence): PlacedChange[] {
  const texts = occurrence.causes?.filter((cause): cause is TextCause => cause.kind === 'text') ?? [];
  return [...texts.map(({ placed }) => placed).filter(bringsWords), ...revealedBy(occurrence)];
}

/** `occurrences` are all those of one id. */
export function contentAspects(comparison: Comparison, occurrences: Occurrence[], ownUrls: string[]): Aspect[] {
  const all = occurrences.flatMap(({ causes = [] }) => causes);
  const causesOf = <Own extends Cause>(kind: Own['kind']) => all.filter((cause): cause is Own => cause.kind === kind);
  const texts = causesOf<TextCause>('text').map(({ placed }) => placed);
  const elements = causesOf<ElementCause>('element');
  const facts = ofKind(
    occurrences.flatMap(({ differences = [] }) => differences),
    'fact',
  ).map(({ fact }) => fact);
  const count =
    texts.length +
    elements.flatMap(({ roots }) => roots).length +
    facts.filter(({ name }) => name !== 'title').length +
    causesOf('picture').length +
    causesOf('unexplained').length;
  const brought = [
    ...texts.filter(bringsWords).flatMap((placed) => broughtBy(comparison, placed)),
    ...elements.flatMap(({ side, roots }) =>
      side === 'test' ? roots.flatMap((root) => comparison.trees.test.subtree(root)) : [],
    ),
  ];
  return [
    ...(count ? [['elements', String(count)] satisfies Aspect] : []),
    ...texts.flatMap((placed) => placeOf(comparison, placed)),
    ...facts.flatMap(({ name, values }): Aspect[] =>
      name === 'link' || name === 'form' ? [['links', lastingAddresses(values).test]] : [],
    ),
    ...heldIn(comparison, brought, ownUrls),
    ...occurrences
      .flatMap(revealedBy)
      .flatMap((placed): Aspect[] => [
        ['words', placed.change.after ?? ''],
        ...heldIn(comparison, broughtBy(comparison, placed), ownUrls),
      ]),
  ];
}
