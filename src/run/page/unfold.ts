// A page that keeps something out of sight is compared again with that brought into sight: inner scrollers, frames,
// dropdowns, slides, and what an overlay covers or locks away.
import { say } from '../../messages/message.ts';
import { area, type Box, between, bottom, right, roundOut, union } from '../../model/geometry.ts';
import type { OpenPair } from '../../model/open-page.ts';
import { type Both, both, otherSide, SIDES } from '../../model/sides.ts';
import type { Unfolded } from '../../model/unfolding.ts';
import { compareAsShown } from './compare-as-shown.ts';
import { checksLooks, type PageContext } from './context.ts';
import { onBothSides } from './failure.ts';
import type { Judged } from './page-result.ts';
import { prepared } from './prepared.ts';
import { toldOnce } from './told-once.ts';

const MAX_GLIMPSE = { pixels: 8_000_000, side: 16_000 };

/** What one step did to each side. */
type Step = Both<Unfolded | undefined>;

function around(boxes: Box[]): Box {
  const box = roundOut(boxes.reduce(union));
  return between(Math.max(0, box.x), Math.max(0, box.y), right(box), bottom(box));
}

const isSmall = (box: Box) =>
  area(box) > 0 && area(box) <= MAX_GLIMPSE.pixels && Math.max(box.width, box.height) <= MAX_GLIMPSE.side;

async function lookAlike(pair: OpenPair, parts: Both<Box[]>): Promise<boolean> {
  if (parts.production.length !== parts.test.length) return false;
  if (!parts.test.length) return true;
  const boxes = both((side) => around(parts[side]));
  if (!isSmall(boxes.production) || !isSmall(boxes.test)) return false;
  const { production, test } = await onBothSides((side) => pair[side].inspector.pixelsOf(boxes[side]));
  return production === test;
}

/** Most of what comes into sight does not differ, which a small picture of it shows sooner than a whole comparison. */
async function mayDiffer(pair: OpenPair, step: Step, textOnly: boolean): Promise<boolean> {
  if (SIDES.some((side) => step[side] && !step[side].panes)) return true;
  if (textOnly) return SIDES.some((side) => step[side]?.slides);
  if (step.production?.slides?.content !== step.test?.slides?.content) return true;
  const uncovered = SIDES.flatMap((side) => step[side]?.uncovered ?? []);
  const places = [
    both((side) => step[side]?.panes ?? []),
    both((side) => [step[side]?.slides?.box ?? []].flat()),
    both(() => uncovered),
  ];
  for (const parts of places) if (!(await lookAlike(pair, parts))) return true;
  return false;
}

/** Yields wherever the pair is to be looked at, with the steps that were taken since the last time. */
async function* rounds(pair: OpenPair, textOnly: boolean): AsyncGenerator<Step[]> {
  const first = await onBothSides((side) => pair[side].unfold({ textOnly, round: 0 }));
  const marks = both((side) => first[side]?.marks ?? { slides: [], overlays: [] });
  const agreed = (round: number) =>
    onBothSides((side) => pair[side].unfold({ textOnly, round, theirs: marks[otherSide(side)] }));
  yield SIDES.some((side) => first[side]?.marks) ? [first, await agreed(1)] : [first];
  const last = Math.max(...SIDES.flatMap((side) => marks[side].overlays.map(({ round }) => round)));
  for (let round = 2; round <= last; round++) yield [await agreed(round)];
}

async function unfoldTo(count: number, pair: OpenPair, textOnly: boolean) {
  const steps = rounds(pair, textOnly);
  for (let i = 0; i < count; i++) await steps.next();
}

function noteOutOfReach(pair: OpenPair, steps: Step[]) {
  for (const side of SIDES) {
    for (const why of steps.flatMap((step) => step[side]?.outOfReach ?? []))
      pair[side].summary.notes.push({ kind: 'unreached', side, message: say(`note.${why}`) });
  }
}

/** Adds to `judged` a comparison for each round that has brought something into sight that may differ. */
export async function compareUnfolded(context: PageContext, pair: OpenPair, judged: Judged[]): Promise<Judged[]> {
  const textOnly = !checksLooks(context);
  let [all, count] = [judged, 0];
  for await (const steps of rounds(pair, textOnly)) {
    noteOutOfReach(pair, steps);
    const reached = ++count;
    const load = prepared(context.load, (reloaded) => unfoldTo(reached, reloaded, textOnly));
    let differs = false;
    for (const step of steps) differs ||= await mayDiffer(pair, step, textOnly);
    if (differs) all = toldOnce(all, await compareAsShown({ ...context, load }, pair));
  }
  return all;
}
