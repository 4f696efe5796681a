// Confirms changed text without a reload: the two servers send different words, and do so every time.
import type { Comparison } from '../../compare/diff.ts';
import { type Difference, ofKind } from '../../compare/difference.ts';
import { spanOn } from '../../compare/text/diff.ts';
import type { Occurrence } from '../../findings/occurrence.ts';
import { foldedText } from '../../model/folded-text.ts';
import type { OpenPair } from '../../model/open-page.ts';
import { type Both, both, otherSide, SIDES } from '../../model/sides.ts';
import type { PageContext } from './context.ts';
import { onBothSides } from './failure.ts';

/** For each change, the texts of the runs that it touches. */
type Changes = Both<string[]>[];

/** Nothing unless text has changed, and nothing else counts but pixels. */
export function textsToLookFor({ content, trees }: Comparison, counting: Difference[]): Changes | undefined {
  const changes = ofKind(counting, 'text').map(({ placed }) => placed);
  const isAllText = counting.every(({ kind }) => kind === 'text' || kind === 'region');
  if (!changes.length || !isAllText || changes.some(({ change }) => change.kind === 'moved')) return undefined;
  return changes.map((placed) =>
    both((side) =>
      content.texts[side].runsIn(spanOn(side, placed)).map(({ node }) => foldedText(trees[side].at(node).text ?? '')),
    ),
  );
}

/** A script may have chosen among texts that both documents hold, so one side's must have more of it than the other's. */
export function areServed(changes: Changes, counts: Both<Map<string, number>>): boolean {
  return changes.every((runs) => {
    const isInOwn = SIDES.every((side) => runs[side].every((text) => counts[side].get(text)));
    const hasMore = (side: (typeof SIDES)[number]) =>
      runs[side].some((text) => (counts[side].get(text) ?? 0) > (counts[otherSide(side)].get(text) ?? 0));
    return isInOwn && SIDES.some(hasMore);
  });
}

export async function areServedAgain({ inTurn }: PageContext, pair: OpenPair, changes: Changes): Promise<boolean> {
  const texts = [...new Set(changes.flatMap(({ production, test }) => [...production, ...test]))];
  const counts = await onBothSides(async (side) => {
    const fetch = () => pair[side].inspector.countServed(texts);
    const found = await (inTurn?.(side, fetch) ?? fetch());
    return found && new Map(texts.map((text, i) => [text, found[i] ?? 0]));
  });
  const { production, test } = counts;
  return !!production && !!test && areServed(changes, { production, test });
}

/** Its pixels are those of the words, or of the element that came or went with them. */
export const isAboutWords = ({ causes = [], differences = [] }: Occurrence) =>
  causes.length > 0 &&
  causes.every(({ kind }) => kind === 'text' || kind === 'element') &&
  [...differences, ...causes.flatMap((cause) => cause.differences ?? [])].some(({ kind }) => kind === 'text');
