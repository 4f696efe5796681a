// The content check: text changes and number sets of two snapshots.
import type { ContentResult } from '../model/report.ts';
import { type Both, both } from '../model/sides.ts';
import { selectorOf } from './selector.ts';
import { describeChanges, type PlacedChange } from './text/changes.ts';
import { diffText, isEmpty, type TextDiff } from './text/diff.ts';
import { compareNumbers, involvesNumber } from './text/numbers.ts';
import { PageText } from './text/page-text.ts';
import type { Span } from './text/tokens.ts';
import type { Tree } from './tree.ts';

/** Past this many changes the page was rewritten, and selectors would only cost time. */
const MAX_SELECTORS = 200;

export interface ContentComparison {
  texts: Both<PageText>;
  diff: TextDiff;
  changes: PlacedChange[];
  numbers: ContentResult['numbers'];
}

/** The innermost element that holds the whole span. */
export function holderOf(tree: Tree, text: PageText, { start, end }: Span): number {
  return tree.element(tree.commonAncestor(text.nodeAt(start), text.nodeAt(Math.max(start, end - 1))));
}

export function compareContent(trees: Both<Tree>): ContentComparison {
  const texts = both((side) => new PageText(trees[side]));
  const diff = diffText(texts.production, texts.test);
  const changes = describeChanges(texts.production, texts.test, diff);
  for (const { a, b, change } of changes.slice(0, MAX_SELECTORS)) {
    const [side, span] = isEmpty(b) ? (['production', a] as const) : (['test', b] as const);
    change.selector = selectorOf(trees[side], holderOf(trees[side], texts[side], span));
  }
  return { texts, diff, changes, numbers: compareNumbers(texts.production.source, texts.test.source) };
}

/** What `only: numbers` reports. A list in another order has no such change; two swapped prices have. */
export const isNumberChange = ({ change }: PlacedChange) =>
  change.kind !== 'moved' && involvesNumber(change.before, change.after);
