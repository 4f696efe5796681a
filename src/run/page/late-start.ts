// Brings an endless animation that one side started a moment later to the other's frame. It is then compared as ever.
import type { Comparison } from '../../compare/diff.ts';
import type { Difference } from '../../compare/difference.ts';
import { LEAD_IN_MS, lagBetween } from '../../compare/noise/lag.ts';
import type { OpenPair } from '../../model/open-page.ts';
import { bothAsync, SIDES } from '../../model/sides.ts';
import type { PageContext } from './context.ts';
import { onBothSides } from './failure.ts';

const MAX_LISTED = 20;

/** A pair is compared again once it is unfolded, and must not catch up twice. */
const tried = new WeakSet<OpenPair>();

function mayBeOutOfStep(pair: OpenPair): boolean {
  const [production, test] = SIDES.map((side) => pair[side].summary.fingerprint?.state);
  return SIDES.every((side) => pair[side].summary.animates) && !(production && production === test);
}

/** Filming runs a page's time on, so it takes a load of its own. */
async function findLag(context: PageContext) {
  const spare = await context.load(0);
  try {
    // Reading gives the elements their keys, as it did in the open page.
    await spare.test.record(false);
    // An animation that began between two frames of the page is never drawn at the same moments as its twin.
    for (const ownFrames of [false, true]) {
      const lag = lagBetween(await onBothSides((side) => spare[side].inspector.filmOf(ownFrames)));
      if (lag) return { ...lag, ownFrames };
    }
    return undefined;
  } finally {
    await bothAsync((side) => spare[side].close());
  }
}

/** Gives what was brought into step, if anything was. */
export async function catchUp(context: PageContext, pair: OpenPair, comparison: Comparison): Promise<Difference[]> {
  if (tried.has(pair) || !mayBeOutOfStep(pair)) return [];
  tried.add(pair);
  const lag = await findLag(context);
  if (!lag) return [];
  const { trees } = comparison;
  const { late, tracks, ownFrames } = lag;
  await onBothSides(async (side) => {
    const ms = (ownFrames ? LEAD_IN_MS : 0) + (side === late ? lag.ms : 0);
    const paths = tracks[side].map(({ path }) => path);
    if (ms) await pair[side].edit([{ kind: 'catch-up', node: trees[side].at(0).key, ms, paths, ownFrames }]);
  });
  const nodes = new Set(tracks.test.flatMap(({ element }) => trees.test.indexOf(element) ?? []));
  const listed = nodes.size ? [...nodes].slice(0, MAX_LISTED) : [0];
  return listed.map((node) => ({ kind: 'varied', aspect: 'timing', side: 'test', key: trees.test.at(node).key }));
}
