// Compares the checkpoints of a journey that has run on both sides.
import type { PageCopy } from '../../capture/live/visit.ts';
import type { Journey } from '../../config/journeys/journeys.ts';
import { alignTimes, type Span } from '../../journeys/times.ts';
import type { Walk } from '../../journeys/walk.ts';
import { say } from '../../messages/message.ts';
import { type Both, both, SIDES } from '../../model/sides.ts';
import type { Target } from '../../model/target.ts';
import type { PageOutcome } from '../page/context.ts';
import { PageFailure } from '../page/failure.ts';
import { noteOf } from '../page/notes.ts';
import { outcomeOf, type RunContext } from '../page/outcome.ts';

function copiesAt(name: string, walks: Both<Walk>, isRepeat: boolean): Both<PageCopy> {
  const [side, other] = SIDES.filter((each) => !walks[each].copies.has(name));
  if (!side) return both((each) => walks[each].copies.get(name) as PageCopy);
  const who = other ? 'both' : side;
  throw new PageFailure(who, say(isRepeat ? 'checkpoint.not-reached-again' : 'checkpoint.not-reached', { side: who }));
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
    const notes = new Set<'same-times' | 'one-off'>();
    let model: PageCopy | undefined;
    const copies = async (round: number) => {
      this.rounds[round] ??= this.walkAgain();
      const pair = copiesAt(name, await this.rounds[round], round > 0);
      model ??= pair.production;
      const span = { ...this.since, to: Date.now() };
      for (const side of SIDES)
        if (alignTimes(pair[side].document, model.document, span) && !round) notes.add('same-times');
      return pair;
    };
    const { result, findings, markup } = await outcomeOf({ ...context, copies, isOneOff }, target, index);
    if (isOneOff && findings.length) notes.add('one-off');
    const all = [
      ...(result.notes ?? []),
      ...[...notes].map((id) => noteOf({ kind: 'limit', side: 'both', message: say(`checkpoint.${id}`) })),
    ];
    return { result: { ...result, notes: all.length ? all : undefined }, findings, markup };
  }
}
