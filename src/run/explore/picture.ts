// Compares the pair in full under one condition.
import { matchRecordings } from '../../compare/diff.ts';
import type { Difference } from '../../compare/difference.ts';
import type { Counterparts } from '../../compare/explore/counterparts.ts';
import { conditionsOf, type Probe } from '../../compare/explore/probes.ts';
import { decode } from '../../compare/pixels/picture.ts';
import { areSurelySame } from '../../compare/shortcut.ts';
import type { Occurrence } from '../../findings/occurrence.ts';
import { describeSetAside } from '../../findings/set-aside.ts';
import { boxOf, union } from '../../model/geometry.ts';
import type { OpenPair } from '../../model/open-page.ts';
import { both, bothAsync } from '../../model/sides.ts';
import type { Screenshot } from '../../model/snapshot.ts';
import { compareAsShown, judgeAndExplain } from '../page/compare-as-shown.ts';
import { recordAndDiff } from '../page/confirm.ts';
import type { PageContext } from '../page/context.ts';
import { onBothSides } from '../page/failure.ts';
import type { Judged } from '../page/page-result.ts';
import { prepared } from '../page/prepared.ts';
import { type Screened, suppose } from './screen.ts';

export interface Picturing {
  context: PageContext;
  pair: OpenPair;
  counterparts: Counterparts;
  isTold(occurrence: Occurrence): boolean;
}

/** A stylesheet does not rotate as a banner does, so what its rules are shown to cause needs no reload. */
const isInStylesheet = ({ finding: { style } }: Occurrence) => !!style?.rule && !style.untested;

/** With `needsLoad` the pages are loaded under the probe's media, so that their scripts lay them out for it. */
export async function picture(
  { context, pair, counterparts, isTold }: Picturing,
  probe: Probe,
  needsLoad: boolean,
): Promise<Judged | undefined> {
  const conditions = conditionsOf(counterparts, probe);
  const isPlain = !probe.states.length && !probe.scrolled;
  const load = prepared(
    (round) => context.load(round, needsLoad ? probe.media : undefined),
    async (loaded) => (needsLoad && isPlain) || suppose(loaded, conditions),
  );
  const own = { ...context, load, windowWidth: probe.media.width ?? context.windowWidth };
  const shown = needsLoad ? await load(0) : pair;
  try {
    if (!needsLoad) await suppose(pair, conditions);
    else if (areSurelySame(shown.production.summary, shown.test.summary)) return undefined;
    const comparison = await recordAndDiff(own, shown);
    const glance = await judgeAndExplain(own, shown, comparison.differences, comparison);
    const news = glance.occurrences.filter((each) => !isTold(each));
    if (news.every(isInStylesheet))
      return { ...glance, comparison, setAside: describeSetAside(glance.verdict, comparison, comparison) };
    return await compareAsShown(own, shown, comparison);
  } finally {
    if (needsLoad) await bothAsync((side) => shown[side].close());
  }
}

/** The pair must still be under the condition in which they were seen. Its pictures are only for the crops. */
export async function tellBehaviours(
  { context, pair, counterparts }: Picturing,
  behaviours: Screened['behaviours'],
): Promise<Judged> {
  const match = matchRecordings(await onBothSides((side) => pair[side].record(true)));
  const shots = both((side) => match.recordings[side].screenshot as Screenshot);
  const size = union(boxOf(shots.production), boxOf(shots.test));
  const differences = behaviours.map(({ element, change }): Difference => {
    // A shape is told as its drawing.
    const nodes = both(
      (side) =>
        counterparts
          .lineage(side, element[side])
          .map((each) => match.trees[side].indexOf(counterparts.at(side, each).key))
          .find((node) => node !== undefined) ?? 0,
    );
    return { kind: 'behaviour', nodes, change };
  });
  const comparison = { ...match, pictures: await bothAsync((side) => decode(shots[side], size)), differences };
  return { ...(await judgeAndExplain(context, pair, differences, comparison)), comparison, setAside: [] };
}
