// Roles, landmarks and heading levels, and what is kept from screen readers.

import { say } from '../../messages/message.ts';
import { area, inflate, intersection } from '../../model/geometry.ts';
import { groupBy } from '../../model/group-by.ts';
import { type Both, both, otherSide, SIDES, type Side } from '../../model/sides.ts';
import { ofKind } from '../difference.ts';
import { about, called, excerpt, onAccessiblePairs, wordsIn } from './accessible.ts';
import { type AccessiblePairs, type Placed, plainName } from './accessible-pairs.ts';
import type { MarkupChange, MarkupSides } from './check.ts';
import { onlyOn } from './pair-by.ts';

/** Frameworks keep empty ones ready for announcements. */
const LIVE_REGION = /^(alert|status)$/;

/** A link that is none any more is a finding, and a field's type is told with the field. */
function isToldOtherwise(nodes: Both<Placed | undefined>, { shown, markup }: MarkupSides): boolean {
  const types = both((side) => markup[side].fields.find(({ key }) => key === nodes[side]?.key)?.type);
  if (types.production && types.test && types.production !== types.test) return true;
  return ofKind(shown.differences ?? [], 'fact').some(({ fact }) =>
    SIDES.some((side) => nodes[side]?.role === fact.name && nodes[side]?.index === fact.nodes[side]),
  );
}

function ofPair(nodes: Both<Placed>, sides: MarkupSides): MarkupChange[] {
  const element = called(nodes.production, sides);
  if (nodes.production.role !== nodes.test.role) {
    const values = both((side) => nodes[side].role);
    return isToldOtherwise(nodes, sides)
      ? []
      : [{ ...about(nodes, 'role'), subject: say('markup.role-of', { element }), values }];
  }
  const values = both((side) => nodes[side].level?.toString());
  return values.production === values.test
    ? []
    : [{ ...about(nodes, 'level'), subject: say('markup.level-of', { element }), values }];
}

/** The element of the other side that keeps all of the node's content from screen readers. */
function concealerOf({ side, held }: Placed, { shared, concealers }: AccessiblePairs): number | undefined {
  const other = otherSide(side);
  const [first = -1, last] = [held?.from, held?.to].map(
    (place) => concealers[other][shared[place ?? -1]?.[other] ?? -1],
  );
  return first >= 0 && first === last ? first : undefined;
}

/** As when a background stands in for an image: the two sides share no element there, and no finding tells of one. */
function leavesNoMark({ side, index }: Placed, { shown }: MarkupSides): boolean {
  const { trees, layout, visual, differences = [] } = shown;
  const { box } = trees[side].at(index);
  if (!area(box) || wordsIn(trees[side], index) || visual?.result.movedBy) return false;
  const place = inflate(side === 'test' ? box : layout.matching.project(side, index), 2, 2);
  return !differences.some(
    (each) => each.kind === 'unpictured' || (each.kind === 'region' && area(intersection(each.region, place))),
  );
}

/** A picture's name may move to the link or button around it, which is then announced as it was. */
const onlyNames = ({ side, index, role }: Placed, { pairs }: AccessiblePairs, { shown }: MarkupSides) =>
  role === 'image' &&
  pairs.some(
    (nodes) =>
      /^(link|button)$/.test(nodes[side].role) &&
      shown.trees[side].contains(nodes[side].index, index) &&
      plainName(nodes.production.name) === plainName(nodes.test.name),
  );

function ofLone(node: Placed, sides: MarkupSides): MarkupChange[] {
  const { side, index, role, name, held } = node;
  const { trees, layout } = sides.shown;
  const nodes = onlyOn(side, node);
  if (role === 'generic' || isToldOtherwise(nodes, sides)) return [];
  const element = called(node, sides);
  const isKept = held ? held.isKept : trees[side].isInSight(index) && leavesNoMark(node, sides);
  if (isKept && role === 'image') {
    const values = onlyOn(side, sides.spelling.plain(name));
    // Without `alt` it is announced as an image, and with an empty one not at all.
    if (name) return [{ ...about(nodes, 'name'), subject: say('markup.alt-of', { element }), values }];
  }
  const values = onlyOn(side, role);
  if (isKept) {
    const summary = say(side === 'test' ? 'markup.role-gained' : 'markup.role-lost', { element });
    return [{ ...about(nodes, 'role'), subject: element, values, summary }];
  }
  // What comes or goes in sight is a finding, with all that it holds.
  const tree = trees[side];
  const isUnseen = !held && !tree.subtree(index).some((each) => tree.isInSight(each));
  const around = tree.lineage(index).find((each) => tree.isInSight(each)) ?? 0;
  const partner = layout.matching.partnerOf(side, around);
  if (!isUnseen || LIVE_REGION.test(role) || partner === undefined || !trees[otherSide(side)].isInSight(partner))
    return [];
  const summary = say(side === 'test' ? 'markup.unseen-added' : 'markup.unseen-removed', { element });
  return [{ ...about(nodes, 'role'), subject: element, values, summary }];
}

/** One change for each element that conceals, on this side alone, words or a node that the other side tells. */
function concealedOn(side: Side, paired: AccessiblePairs, sides: MarkupSides): MarkupChange[] {
  const { shared, concealers, left, pairs } = paired;
  const [tree, other] = [sides.shown.trees[side], otherSide(side)];
  // Words that are part of a name are told with the name.
  const named = new Set(
    pairs.flatMap((nodes) =>
      (nodes[other].name && !nodes[other].isAuthored) ||
      (nodes[side].name && /link|button|heading|image/.test(nodes[side].role))
        ? tree.subtree(nodes[side].index)
        : [],
    ),
  );
  const withWords = shared
    .filter(
      (pair) =>
        /[\p{L}\p{N}]/u.test(tree.at(pair[side]).text ?? '') &&
        concealers[other][pair[other]] === -1 &&
        !named.has(pair[side]),
    )
    .map((pair) => concealers[side][pair[side]] ?? -1);
  const lost = groupBy(
    left[other].filter((node) => !onlyNames(node, paired, sides)),
    (node) => concealerOf(node, paired) ?? -1,
  );
  return [...new Set([...withWords, ...lost.keys()])]
    .filter((index) => index >= 0)
    .map((index) => {
      const [first] = lost.get(index) ?? [];
      const words = excerpt(sides.spelling.plain(wordsIn(tree, index)));
      const element = first && !words ? called(first, sides) : say('quoted', { text: words });
      return {
        kind: 'accessibility',
        subject: element,
        values: onlyOn(side, 'aria-hidden'),
        summary: say(side === 'test' ? 'markup.concealed' : 'markup.revealed', { element }),
        places: onlyOn(side, `${tree.at(index).key} concealed`),
        node: [side, index],
      };
    });
}

export const roles = onAccessiblePairs((paired, sides) => [
  ...paired.pairs.flatMap((nodes) => ofPair(nodes, sides)),
  ...SIDES.flatMap((side) => [
    ...paired.left[side].flatMap((node) =>
      concealerOf(node, paired) === undefined && !onlyNames(node, paired, sides) ? ofLone(node, sides) : [],
    ),
    ...concealedOn(side, paired, sides),
  ]),
]);
