// Loads a page that differs again, to tell what varies by itself from what has changed.
import { randomInt } from 'node:crypto';
import type { Capture } from '../../capture/capture.ts';
import type { LoadSeed } from '../../capture/page-loader.ts';
import type { Analysis } from '../../compare/analysis.ts';
import { NoisePlan } from '../../compare/noise/noise.ts';
import { Variation } from '../../compare/noise/variation.ts';
import { selectorOf } from '../../compare/selector.ts';
import type { Occurrence } from '../../findings/occurrence.ts';
import { type Both, both, SIDES } from '../../model/sides.ts';
import type { Target } from '../../model/target.ts';
import { analyse, type Checks } from './analyse.ts';
import { closePair, type LoadContext, loadPair, onBothSides, PageFailure } from './load-pair.ts';
import { provenSame } from './proof.ts';

/** A banner with two faces shows each side its own in all of these reloads one time in 128. */
const STEADY_RELOADS = 3;
const MAX_RELOADS = 7;
/** Moves every field of a clock up to the minutes, and leaves the day alone. */
const CLOCK_STEP_MS = 71_137;
const MOSTLY = { text: 0.5, picture: 0.75 };
const MAX_LISTED = 20;

export const freshSeed = (round = 0): LoadSeed => ({
  startedAt: Date.now() + round * CLOCK_STEP_MS,
  random: randomInt(2 ** 31),
  // The copy in the cache would hide that a file varies.
  bypassCache: round > 0,
});

export interface Sitting {
  context: LoadContext;
  target: Target;
  checks: Checks;
  pair: Both<Capture>;
  /** The ids of the findings that reloads have borne out, on any page of the run. */
  confirmed: Set<string>;
  /** What has been taken out of the pair so far. */
  noise: { selectors: Set<string>; texts: string[] };
  /** The pair has been unfolded, so reloads must be too. */
  unfolded: boolean;
}

async function learnFromReload(
  { context, target, checks, pair, unfolded }: Sitting,
  round: number,
  variations: Both<Variation>,
) {
  const again = await loadPair(context, target, freshSeed(round), round);
  try {
    for (const side of SIDES) {
      if (await provenSame({ production: pair[side], test: again[side] })) continue;
      if (unfolded) await again[side].unfold();
      const analysis = await analyse({ production: pair[side], test: again[side] }, target, {
        ...checks,
        align: true,
      }).catch((error) => {
        throw error instanceof PageFailure ? new PageFailure({ ...error.error, side }) : error;
      });
      variations[side].learn(analysis);
    }
  } finally {
    await closePair(again);
  }
}

async function findNoise(sitting: Sitting, analysis: Analysis, steadyReloads: number) {
  const variations = both(() => new Variation());
  for (let round = 1; ; round++) {
    await learnFromReload(sitting, round, variations);
    const plan = new NoisePlan(analysis, variations);
    // An unexplained mark may be something that noise pushed about; the next comparison will tell.
    const inDoubt = plan.remaining.filter(({ kind }) => kind !== 'unexplained' || !plan.elements.length);
    const isLively = inDoubt.some((cause) => plan.isNearVariation(cause));
    if (!inDoubt.length || round >= (isLively ? MAX_RELOADS : steadyReloads)) return { plan, borneOut: inDoubt };
  }
}

/** Takes the noise out of the open pair and returns the occurrences that the reloads bore out; nothing if there is no noise. */
export async function removeNoise(
  sitting: Sitting,
  analysis: Analysis,
  occurrences: Occurrence[],
): Promise<Occurrence[] | undefined> {
  if (sitting.context.isOneOff) return undefined;
  const steadyReloads = occurrences.every(({ isRuleEdit }) => isRuleEdit) ? 1 : STEADY_RELOADS;
  const { plan, borneOut } = await findNoise(sitting, analysis, steadyReloads);
  const { adjustments, elements, share } = plan;
  if (!elements.length) return undefined;
  const selectors = [
    ...new Set(elements.slice(0, 10 * MAX_LISTED).map(({ side, node }) => selectorOf(analysis.trees[side], node))),
  ].slice(0, MAX_LISTED);
  if (share.text > MOSTLY.text || share.picture > MOSTLY.picture) {
    const message = `Most of this page differs from one load to the next (${selectors.slice(0, 3).join(', ')}), so it cannot be compared. Give both sides fixed data, or \`ignore\` what varies.`;
    throw new PageFailure({ side: 'both', message });
  }
  await onBothSides((side) => sitting.pair[side].adjust(adjustments[side]));
  for (const selector of selectors) sitting.noise.selectors.add(selector);
  for (const each of adjustments.test) if (each.kind === 'text' && each.text) sitting.noise.texts.push(each.text);
  return occurrences.filter(({ causes }) => causes?.some((cause) => borneOut.includes(cause)));
}
