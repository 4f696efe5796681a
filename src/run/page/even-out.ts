// Takes what a CDN or a minifier did out of the open pair. What then still differs is compared as exactly as ever.
import { type Comparison, matchRecordings } from '../../compare/diff.ts';
import type { Difference } from '../../compare/difference.ts';
import { blocksOffByASliver, onlyDrifted, sharedLengths } from '../../compare/layout/rounding.ts';
import { findRenditions } from '../../compare/renditions/renditions.ts';
import type { Edit } from '../../model/edit.ts';
import type { OpenPair } from '../../model/open-page.ts';
import { both, SIDES } from '../../model/sides.ts';
import { recordAndDiff } from './confirm.ts';
import type { PageContext } from './context.ts';
import { onBothSides } from './failure.ts';

async function takeRenditionsOut(pair: OpenPair, comparison: Comparison): Promise<Difference[]> {
  const found = await findRenditions(
    comparison,
    both((side) => pair[side].inspector),
  );
  await onBothSides((side) => pair[side].edit(found.map(({ edits }) => edits[side])));
  return found.map(({ key }) => ({ kind: 'rendition', key }));
}

async function takeRoundingOut(pair: OpenPair, { layout, trees }: Comparison): Promise<Difference[]> {
  const offBefore = trees.test.keysOf(blocksOffByASliver(layout));
  if (!offBefore.length) return [];
  const elements = layout.matching.pairs.filter(({ test }) => !trees.test.isText(test));
  const keys = both((side) => trees[side].keysOf(elements.map((nodes) => nodes[side])));
  const own = await onBothSides((side) => pair[side].inspector.lengthsOf(keys[side]));
  const shared = elements.map((_, i) => sharedLengths(both((side) => own[side][i] ?? {})));
  const edits = both((side) =>
    keys[side].flatMap((node, i): Edit[] =>
      Object.keys(shared[i] ?? {}).length ? [{ kind: 'lengths', node, lengths: shared[i] }] : [],
    ),
  );
  if (!edits.test.length) return [];

  const after = matchRecordings(
    await onBothSides(async (side) => {
      await pair[side].edit(edits[side]);
      return pair[side].record(false);
    }),
  );
  const offAfter = new Set(after.trees.test.keysOf(blocksOffByASliver(after.layout)));
  const evened = offBefore.filter((key) => !offAfter.has(key));
  const [key] = evened;
  if (key !== undefined && SIDES.every((side) => onlyDrifted(trees[side].snapshot, after.trees[side].snapshot)))
    return [{ kind: 'rounding', key, count: evened.length }];
  await onBothSides((side) => pair[side].edit(edits[side].map(({ node }) => ({ kind: 'lengths', node }))));
  return [];
}

/** `takenOut` is to be listed among the differences of whichever comparison is judged. */
export async function evenOut(context: PageContext, pair: OpenPair, first: Comparison) {
  let evened = first;
  const takenOut: Difference[] = [];
  for (const takeOut of [takeRenditionsOut, takeRoundingOut]) {
    const taken = evened.visual ? await takeOut(pair, evened) : [];
    takenOut.push(...taken);
    if (taken.length) evened = await recordAndDiff(context, pair);
  }
  return { evened, takenOut };
}
