// Loads a page that differs again, and takes what varies by itself out of the open pair.
import { type Comparison, diff, differingPictures, matchRecordings } from '../../compare/diff.ts';
import type { Difference } from '../../compare/difference.ts';
import { judge } from '../../compare/judge.ts';
import { MAX_RELOADS, type Noise, type OpenMatch } from '../../compare/noise/evidence.ts';
import { Variation } from '../../compare/noise/variation.ts';
import { selectorOf } from '../../compare/selector.ts';
import { areSurelySame } from '../../compare/shortcut.ts';
import { compareVisual } from '../../compare/visual.ts';
import { say } from '../../messages/message.ts';
import { area } from '../../model/geometry.ts';
import type { OpenPair } from '../../model/open-page.ts';
import { both, bothAsync, SIDES } from '../../model/sides.ts';
import { STEADY_REPEATS } from '../../model/steady.ts';
import { signatureOf, signatureOfStylesheets } from './confirmed.ts';
import { checksLooks, type PageContext } from './context.ts';
import { onBothSides, PageFailure } from './failure.ts';
import { catchUp } from './late-start.ts';
import { fetchSheetsAgain } from './served-sheets.ts';

/** Each is planned on the page that the one before has left. */
const MAX_EDIT_ROUNDS = 12;
const MOSTLY = { text: 0.5, picture: 0.75 };

export interface Confirmed {
  /** With the noise out, and listed among its differences. */
  comparison: Comparison;
  /** The words that the test side was given in place of its own. */
  noisyText: string[];
}

const inspectorsOf = (pair: OpenPair) => both((side) => pair[side].inspector);

export async function recordAndDiff(context: PageContext, pair: OpenPair): Promise<Comparison> {
  return diff(await onBothSides((side) => pair[side].record(checksLooks(context))), inspectorsOf(pair), context);
}

async function learnFromReload(context: PageContext, pair: OpenPair, first: Comparison, variation: Variation) {
  const again = await context.load(++variation.progress.reloads);
  try {
    const later = await onBothSides(async (side) =>
      areSurelySame(pair[side].summary, again[side].summary) ? undefined : again[side].record(checksLooks(context)),
    );
    for (const side of SIDES) {
      const test = later[side];
      if (!test) continue;
      const match = matchRecordings({ production: first.recordings[side], test });
      const differing = await differingPictures(match.recordings);
      const visual = differing && compareVisual({ ...match, ...differing, nudged: [], align: true });
      await variation.learn({
        ...match,
        side,
        visual,
        inspectors: inspectorsOf({ production: pair[side], test: again[side] }),
      });
    }
  } finally {
    await bothAsync((side) => again[side].close());
  }
}

async function takeNoiseOut(pair: OpenPair, comparison: Comparison, variation: Variation): Promise<Noise[]> {
  let taken: Noise[] = [];
  let match: OpenMatch = { ...comparison, inspectors: inspectorsOf(pair) };
  for (let round = 0; round < MAX_EDIT_ROUNDS; round++) {
    const noise = await variation.plan(match);
    if (!noise.length) break;
    taken = [...taken, ...noise];
    const recordings = await onBothSides(async (side) => {
      await pair[side].edit(noise.flatMap(({ edits }) => edits[side] ?? []));
      return pair[side].record(false);
    });
    match = { ...match, ...matchRecordings(recordings) };
  }
  return taken;
}

function refuseMostlyNoise({ trees, content }: Comparison, noise: Noise[]) {
  const hidden = (part: 'text' | 'picture') => noise.reduce((sum, { hides }) => sum + (hides?.[part] ?? 0), 0);
  const whole = { text: content.texts.production.text.length, picture: area(trees.production.snapshot.size) };
  if (hidden('text') <= MOSTLY.text * whole.text && hidden('picture') <= MOSTLY.picture * whole.picture) return;
  const selectors = new Set(
    noise.slice(0, 20).map(({ side, key }) => selectorOf(trees[side], trees[side].indexOf(key) ?? 0)),
  );
  throw new PageFailure('both', say('error.mostly-varies', { selectors: [...selectors].slice(0, 3) }));
}

/** `first` is the pair as it was loaded, and `current` as it is now. */
export async function confirm(
  context: PageContext,
  pair: OpenPair,
  first: Comparison,
  current: Comparison,
): Promise<Confirmed> {
  const { confirmed } = context;
  const stylesheets = signatureOfStylesheets(pair);
  const asItIs = { comparison: current, noisyText: [] };
  if (context.isOneOff || (stylesheets && confirmed.has(stylesheets))) return asItIs;
  const isInSheets = stylesheets && judge(current.differences, context).counting.length > 0;
  const inFiles = isInSheets ? await fetchSheetsAgain(context, pair) : undefined;
  if (stylesheets && inFiles === 'steady') {
    confirmed.add(stylesheets);
    return asItIs;
  }
  // No banner rotates by a change to a stylesheet and to nothing else.
  const steadyReloads = inFiles === 'unknown' ? 1 : STEADY_REPEATS;
  const variation = new Variation(first, context.listed);
  let [comparison, differences] = [current, current.differences];
  let noise: Noise[] = [];
  const late: Difference[] = [];
  for (;;) {
    const signatures = new Map(
      judge(differences, context).counting.map((each) => [each, signatureOf(comparison, each)]),
    );
    const inDoubt = [...signatures].flatMap(([difference, signature]) => (confirmed.has(signature) ? [] : difference));
    if (!inDoubt.length) break;
    const caughtUp = await catchUp(context, pair, comparison);
    if (caughtUp.length) {
      late.push(...caughtUp);
      comparison = await recordAndDiff(context, pair);
      differences = comparison.differences;
      continue;
    }
    const needed = variation.isNearAny(comparison, inDoubt) ? MAX_RELOADS : steadyReloads;
    if (variation.progress.reloads >= needed) {
      for (const signature of signatures.values()) confirmed.add(signature);
      if (stylesheets && needed === steadyReloads && inFiles !== 'varies' && !noise.length) confirmed.add(stylesheets);
      break;
    }

    await learnFromReload(context, pair, first, variation);
    const taken = await takeNoiseOut(pair, comparison, variation);
    noise = [...noise, ...taken];
    refuseMostlyNoise(first, noise);
    if (taken.length) comparison = await recordAndDiff(context, pair);
    differences = variation.addresses.withoutNoise(comparison);
  }
  const varied = noise.map(({ aspect, side, key }): Difference => ({ kind: 'varied', aspect, side, key }));
  const edits = noise.flatMap(({ edits }) => edits.test ?? []);
  const noisyText = edits.flatMap((edit) => (edit.kind === 'text' && edit.text) || []);
  return { comparison: { ...comparison, differences: [...late, ...varied, ...differences] }, noisyText };
}
