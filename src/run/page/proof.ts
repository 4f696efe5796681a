// Proves two pages the same without looking at them: the same DOM, state and files, and no other rule that applies.
import type { Capture } from '../../capture/capture.ts';
import { commonSubsequence } from '../../compare/sequence.ts';
import type { Size } from '../../model/geometry.ts';
import { type Both, both, SIDES } from '../../model/sides.ts';
import { onBothSides } from './load-pair.ts';
import { Memo } from './memo.ts';

const MAX_SELECTORS = 3000;

type Sheet = { url: string; digest: string };

/** By the digests of two versions of a stylesheet. */
const editedSelectors = new Memo<string[] | undefined>(200);

/** The selectors of the rules that one version alone has. Nothing if something else differs too. */
async function selectorsOfEdits(pair: Both<Capture>, sheets: Both<Sheet>): Promise<string[] | undefined> {
  const { production, test } = await onBothSides((side) => pair[side].rulesOfSheet(sheets[side].url));
  if (!production || !test) return undefined;
  const rules = { production, test };
  const kept = commonSubsequence(
    production.map(({ text }) => text),
    test.map(({ text }) => text),
  );
  const keptOn = both((side) => new Set(kept.map(([i, j]) => (side === 'test' ? j : i))));
  const edited = SIDES.flatMap((side) => rules[side].filter((_, i) => !keptOn[side].has(i)));
  const selectors = edited.flatMap(({ selector }) => selector ?? []);
  return selectors.length === edited.length && selectors.length <= MAX_SELECTORS ? [...new Set(selectors)] : undefined;
}

/** The size of the page, if the two are sure to show the same. */
export async function provenSame(pair: Both<Capture>): Promise<Size | undefined> {
  // A step that one side missed, or the pointer's place, is in no fingerprint.
  if (pair.test.followedSteps) return undefined;
  const { production, test } = await onBothSides((side) => pair[side].fingerprint());
  if (!production || production.digest !== test?.digest) return undefined;
  const selectors: string[] = [];
  for (const [i, own] of production.sheets.entries()) {
    const sheets = { production: own, test: test.sheets[i] as Sheet };
    if (own.digest === sheets.test.digest) continue;
    const edited = await editedSelectors.get(`${own.digest} ${sheets.test.digest}`, () =>
      selectorsOfEdits(pair, sheets),
    );
    if (!edited) return undefined;
    selectors.push(...edited);
  }
  if (!selectors.length) return production.size;
  // Asked on both sides, since a selector may look at the host in a link.
  const matches = await onBothSides((side) => pair[side].anyMatches(selectors));
  return matches.production || matches.test ? undefined : production.size;
}
