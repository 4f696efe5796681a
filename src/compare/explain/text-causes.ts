import { area, type Box, inflate, union } from '../../model/geometry.ts';
import { both, type Side } from '../../model/sides.ts';
import { type ContentComparison, holderOf } from '../content.ts';
import type { Matching } from '../layout/matching.ts';
import type { PlacedChange } from '../text/changes.ts';
import { isEmpty } from '../text/diff.ts';
import type { TextCause } from './cause.ts';

/** Glyphs, underlines and list markers reach a little beyond a run's box. */
const OVERHANG_PX = 6;

export const spanOn = (side: Side, { a, b }: Pick<PlacedChange, 'a' | 'b'>) => (side === 'production' ? a : b);

export function textCause(matching: Matching, { texts }: ContentComparison, placed: PlacedChange): TextCause {
  const { trees } = matching;
  const runsOf = (side: Side, wholeLines: boolean) => {
    const span = spanOn(side, placed);
    const runs = texts[side].runsIn(wholeLines ? texts[side].linesAround(span) : span);
    return runs.map(({ node }) => node).filter((node) => area(trees[side].at(node).box) > 0);
  };
  const around = (side: Side): Box | undefined => {
    const boxes = runsOf(side, false).map((node) => trees[side].at(node).box);
    return boxes.length ? boxes.reduce(union) : undefined;
  };
  const nodes = both((side) => holderOf(trees[side], texts[side], spanOn(side, placed)));
  const first = (side: Side) => texts[side].nodeAt(spanOn(side, placed).start);
  const own = both(around);
  const boxes = {
    production:
      own.production ??
      (own.test ? matching.project('test', first('test'), own.test) : trees.production.at(nodes.production).box),
    test:
      own.test ??
      (own.production
        ? matching.project('production', first('production'), own.production)
        : trees.test.at(nodes.test).box),
  };
  // A line that was added or removed whole leaves the lines beside it alone.
  const isWholeLine = (side: Side) => {
    const [span, line] = [spanOn(side, placed), texts[side].linesAround(spanOn(side, placed))];
    return span.start === line.start && span.end === line.end;
  };
  const touches = (side: Side) =>
    !isEmpty(spanOn(side, placed)) || !isWholeLine(side === 'test' ? 'production' : 'test');
  const claims = [
    ...(touches('test') ? runsOf('test', true) : []).map((node) => trees.test.at(node).box),
    ...(touches('production') ? runsOf('production', true) : []).map((node) => matching.project('production', node)),
  ];
  return {
    kind: 'text',
    nodes,
    placed,
    boxes,
    claims: claims.map((box) => inflate(box, OVERHANG_PX)),
    pushesFrom: nodes.test,
  };
}

/** Text that the content check takes for equal but that is drawn otherwise, such as ３ for 3. */
export function respellings({ texts, diff }: ContentComparison): PlacedChange[] {
  return diff.equal.flatMap(({ a, b }) => {
    const [before, after] = [texts.production.spell(a), texts.test.spell(b)];
    return before.replaceAll(' ', '') === after.replaceAll(' ', '')
      ? []
      : [{ a, b, isRespelling: true, change: { kind: 'changed' as const, before, after } }];
  });
}
