// Compares the checkpoints of a journey that has run on both sides.
import type { PageCopy } from '../../capture/live/visit.ts';
import type { Journey } from '../../config/journeys/journeys.ts';
import { alignTimes, type Span } from '../../journeys/times.ts';
import type { Walk } from '../../journeys/walk.ts';
import type { Note } from '../../model/report.ts';
import { type Both, both, SIDES } from '../../model/sides.ts';
import type { Target } from '../../model/target.ts';
import type { PageOutcome } from '../page/context.ts';
import { PageFailure } from '../page/failure.ts';
import { outcomeOf, type RunContext } from '../page/outcome.ts';

const SAME_TIMES = 'The times of day at which the journey ran were taken as the same on both sides.';
const ONE_OFF =
  'The journey sends data, so it was not run again to tell noise from change. `ignore` what varies, or set `repeat: true`.';

function copiesAt(name: string, walks: Both<Walk>, isRepeat: boolean): Both<PageCopy> {
  const [side, other] = SIDES.filter((each) => !walks[each].copies.has(name));
  if (!side) return both((each) => walks[each].copies.get(name) as PageCopy);
  const who = other ? 'each side' : side;
  const message = isRepeat
    ? `The journey did not get this far on ${who} when it was run again to tell noise from change.`
    : `The journey did not get this far on ${who}.`;
  throw new PageFailure({ side: other ? 'both' : side, message });
}

export class Checkpoints {
  /** The journey's own run, then its repeats, which all its checkpoints share. */
  private readonly rounds: Promise<Both<Walk>>[];
  private readonly isOneOff: boolean;

  constructor(
    journey: Journey,
    walks: Both<Walk>,
    private readonly since: Omit<Span, 'to'>,
    private readonly walkAgain: () => Promise<Both<Walk>>,
  ) {
    this.rounds = [Promise.resolve(walks)];
    this.isOneOff = !journey.repeat && SIDES.some((side) => walks[side].hasWritten);
  }

  async compare(context: RunContext, name: string, target: Target, index: number): Promise<PageOutcome> {
    const { isOneOff } = this;
    const notes = new Set<string>();
    let model: PageCopy | undefined;
    const copies = async (round: number) => {
      this.rounds[round] ??= this.walkAgain();
      const pair = copiesAt(name, await this.rounds[round], round > 0);
      model ??= pair.production;
      const span = { ...this.since, to: Date.now() };
      for (const side of SIDES)
        if (alignTimes(pair[side].document, model.document, span) && !round) notes.add(SAME_TIMES);
      return pair;
    };
    const { result, findings } = await outcomeOf({ ...context, copies, isOneOff }, target, index);
    if (isOneOff && findings.length) notes.add(ONE_OFF);
    const all = [
      ...(result.notes ?? []),
      ...[...notes].map((message): Note => ({ kind: 'limit', side: 'both', message })),
    ];
    return { result: { ...result, notes: all.length ? all : undefined }, findings };
  }
}
