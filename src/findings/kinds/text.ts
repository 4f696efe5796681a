// Words and numbers that changed, came, went or moved.
import { type ContentComparison, holderOf } from '../../compare/content.ts';
import type { Match } from '../../compare/diff.ts';
import { type Difference, ofKind } from '../../compare/difference.ts';
import type { NodePair } from '../../compare/layout/matching.ts';
import { anyMarked } from '../../compare/pixels/marks.ts';
import type { PlacedChange } from '../../compare/text/changes.ts';
import { isEmpty, spanOn } from '../../compare/text/diff.ts';
import { involvesNumber } from '../../compare/text/numbers.ts';
import { say } from '../../messages/message.ts';
import { area, type Box, inflate, union } from '../../model/geometry.ts';
import { groupBy } from '../../model/group-by.ts';
import type { TextChange } from '../../model/report.ts';
import { both, otherSide, SIDES, type Side } from '../../model/sides.ts';
import type { Cause } from '../cause.ts';
import { elementName } from '../element-name.ts';
import { findingId, type Occurrence } from '../occurrence.ts';
import { causesOf, claim, type Kind, type Scene } from '../scene.ts';
import { shorten } from '../shorten.ts';

export interface TextCause extends Cause {
  kind: 'text';
  nodes: NodePair;
  placed: PlacedChange;
}

/** Glyphs, underlines and list markers reach a little beyond a run's box. */
const OVERHANG_PX = 6;
const MAX_WHOLE_LINE = 200;

function runsOf({ trees, content: { texts } }: Match, side: Side, span: PlacedChange['a']): number[] {
  return texts[side]
    .runsIn(span)
    .map(({ node }) => node)
    .filter((node) => area(trees[side].at(node).box) > 0);
}

export function textCause(match: Match, placed: PlacedChange, differences: Difference[] = []): TextCause {
  const { trees, content, layout } = match;
  const nodes = both((side) => holderOf(trees[side], content.texts[side], spanOn(side, placed)));
  const own = both((side) => {
    const boxes = runsOf(match, side, spanOn(side, placed)).map((node) => trees[side].at(node).box);
    return boxes.length ? boxes.reduce(union) : undefined;
  });
  const boxes = both((side) => {
    const other = otherSide(side);
    const first = content.texts[other].nodeAt(spanOn(other, placed).start);
    return (
      own[side] ?? (own[other] ? layout.matching.project(other, first, own[other]) : trees[side].at(nodes[side]).box)
    );
  });
  return { kind: 'text', nodes, placed, boxes, node: nodes.test, pushesFrom: nodes.test, differences };
}

/** The lines in which the change lies. One that was added or removed whole leaves those beside it alone. */
function linesOf(match: Match, { placed, boxes }: TextCause): Box[] {
  const lines = both((side) => match.content.texts[side].linesAround(spanOn(side, placed)));
  const isWholeLine = (side: Side) =>
    spanOn(side, placed).start === lines[side].start && spanOn(side, placed).end === lines[side].end;
  const onTest = (side: Side, node: number) =>
    side === 'test' ? match.trees.test.at(node).box : match.layout.matching.project(side, node);
  const touched = SIDES.filter((side) => !isEmpty(spanOn(side, placed)) || !isWholeLine(otherSide(side)));
  return [
    boxes.test,
    ...touched.flatMap((side) =>
      runsOf(match, side, lines[side]).map((node) => inflate(onTest(side, node), OVERHANG_PX)),
    ),
  ];
}

/** Text that the content check takes for equal but that is drawn otherwise, such as ３ for 3. */
function respellings({ texts, diff }: ContentComparison): PlacedChange[] {
  return diff.equal.flatMap(({ a, b }) => {
    const [before, after] = [texts.production.spell(a), texts.test.spell(b)];
    return before.replaceAll(' ', '') === after.replaceAll(' ', '')
      ? []
      : [{ a, b, change: { kind: 'changed' as const, before, after } }];
  });
}

/** Context that holds noise is left out of the id, which must be the same on the next run. */
export function textFinding(
  { kind, before, after, selector, context }: TextChange,
  isAmidNoise = false,
): Occurrence['finding'] {
  const [was, is] = [shorten(before ?? ''), shorten(after ?? '')];
  const summary =
    kind === 'changed'
      ? say('finding.text', { before: was, after: is })
      : say('quoted', { text: kind === 'removed' ? was : is });
  return {
    id: findingId('text', kind, before, after, ...(isAmidNoise ? [] : [context?.leading, context?.trailing])),
    kind: kind !== 'changed' ? kind : involvesNumber(before, after) ? 'number' : 'text',
    summary,
    selector,
    before,
    after,
    context,
  };
}

/** Only the whole line tells by how much a date moved, since its words change one by one. */
function wholeLinesOf({ texts }: ContentComparison, placed: PlacedChange): Occurrence['finding']['wholeLines'] {
  const { production: before, test: after } = both((side) => {
    const line = texts[side].linesAround(spanOn(side, placed));
    return line.end - line.start > MAX_WHOLE_LINE ? '' : texts[side].spell(line);
  });
  return before && after && /\p{N}/u.test(before + after) ? [{ before, after }] : undefined;
}

/** A page keeps only the first occurrence of an id, so that one takes the lines of all. */
function withAllLines(occurrences: Occurrence[]): Occurrence[] {
  for (const alike of groupBy(occurrences, ({ finding }) => finding.id).values()) {
    const lines = alike.flatMap(({ finding }) => finding.wholeLines ?? []);
    const distinct = new Map(lines.map((line) => [JSON.stringify(line), line]));
    const [{ finding }] = alike as [Occurrence];
    finding.wholeLines = lines.length === alike.length ? [...distinct.values()] : undefined;
  }
  return occurrences;
}

function occurrenceOf({ comparison: { trees, content }, noisyText }: Scene, cause: TextCause): Occurrence {
  const { placed, nodes, boxes } = cause;
  const { kind, context } = placed.change;
  const side = kind === 'removed' ? 'production' : 'test';
  const text = content.texts[side];
  const around = text.spell(text.linesAround(spanOn(side, placed))) + context?.leading;
  const finding = textFinding(
    placed.change,
    noisyText.some((noise) => around.includes(noise)),
  );
  // A whole line that came, went or moved is its own name.
  const needsName = kind === 'changed' || context?.leading || context?.trailing;
  return {
    finding: {
      ...finding,
      element: needsName ? elementName(trees[side], nodes[side]) : undefined,
      wholeLines: needsName && kind !== 'moved' ? wholeLinesOf(content, placed) : undefined,
    },
    boxes,
    causes: [cause],
  };
}

export const text: Kind = {
  ranks: { number: 10, removed: 40, text: 50, added: 60, moved: 94 },

  find({ comparison, counting, marked }) {
    const changes = ofKind(marked ? comparison.differences : counting, 'text');
    const causes = changes.map((difference) => textCause(comparison, difference.placed, [difference]));
    if (!marked) return causes;
    const respelled = respellings(comparison.content).map((placed) => textCause(comparison, placed));
    const all = [...causes, ...respelled.filter(({ boxes }) => anyMarked(marked.differing, boxes.test))];
    for (const cause of all) claim(marked, linesOf(comparison, cause));
    return all;
  },

  tell: (scene) => withAllLines(causesOf<TextCause>(scene, 'text').map((cause) => occurrenceOf(scene, cause))),
};
