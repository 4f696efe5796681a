// Runs the journeys one after another, as one may depend on the data that another leaves.

import { FOR_COPIES } from '../../capture/chromium-switches.ts';
import { crashFailure } from '../../capture/failure.ts';
import { PageLoader } from '../../capture/page-loader.ts';
import type { Journey } from '../../config/journeys/journeys.ts';
import type { Plan } from '../../config/plan.ts';
import { reasonOf, type Walk, walk } from '../../journeys/walk.ts';
import { describeJourneyStep } from '../../journeys/words.ts';
import type { Message } from '../../messages/message.ts';
import { withEnglish } from '../../messages/render.ts';
import { InputError } from '../../model/input-error.ts';
import type { JourneyResult } from '../../model/journey.ts';
import { bothAsync, type Side } from '../../model/sides.ts';
import type { Target } from '../../model/target.ts';
import type { PageOutcome } from '../page/context.ts';
import type { RunContext } from '../page/outcome.ts';
import { whileBrowserLives } from '../schedule/watchdog.ts';
import { Checkpoints } from './checkpoints.ts';

export interface JourneyHooks {
  onJourney(result: JourneyResult): void;
  /** `target` is one of the journey's `checkpoints`. Its index in the plan's targets names its pictures. */
  onCheckpoint(target: Target, outcome: PageOutcome): void;
}

const notRun = (journey: Journey, error: Message): Walk => ({
  steps: journey.steps.map(describeJourneyStep),
  copies: new Map(),
  hasWritten: true,
  error,
});

function resultOf(
  { name, start }: Journey,
  side: Side,
  { steps, failure, error }: Walk,
  durationMs: number,
): JourneyResult {
  const status = error ? 'error' : failure ? 'failed' : 'passed';
  return {
    name,
    side,
    viewport: start.viewport.name,
    status,
    ...withEnglish({ steps }),
    durationMs,
    failure,
    error: error && withEnglish({ message: error }),
  };
}

export class JourneyRun {
  private readonly finished = new Map<string, JourneyResult>();

  constructor(
    private readonly journeys: Journey[],
    private readonly plan: Plan,
    private readonly context: RunContext,
    private readonly signal: AbortSignal,
  ) {}

  /** Throws only what ends the whole run. */
  async start(hooks: JourneyHooks): Promise<void> {
    const loader = new PageLoader(this.plan.settings, FOR_COPIES);
    const close = () => loader.close();
    this.signal.addEventListener('abort', close);
    await this.runAll({ ...this.context, loader }, hooks).finally(close);
  }

  private async runAll(forCopies: RunContext, hooks: JourneyHooks) {
    const { plan, signal } = this;
    for (const journey of this.journeys) {
      if (signal.aborted) return;
      const first = (side: Side) => this.walkAndReport(journey, side, hooks);
      if (journey.sides.length === 1) {
        await first('test');
        continue;
      }
      const since = { from: Date.now(), timeZone: plan.settings['time-zone'] };
      const again = () => bothAsync((side) => this.walk(journey, side, true));
      const checkpoints = new Checkpoints(journey, await bothAsync(first), since, again);
      const names = journey.steps.flatMap((step) => (step.action === 'checkpoint' ? step.checkpoint : []));
      for (const [at, target] of journey.checkpoints.entries()) {
        if (signal.aborted) return;
        hooks.onCheckpoint(
          target,
          await checkpoints.compare(forCopies, names[at] ?? '', target, plan.targets.indexOf(target)),
        );
      }
    }
  }

  /** As things stand. `unfinished` is the error of those that have no result. */
  results(unfinished: Message): JourneyResult[] {
    return this.journeys.flatMap((journey) =>
      journey.sides.map(
        (side) =>
          this.finished.get(`${side} ${journey.name}`) ?? resultOf(journey, side, notRun(journey, unfinished), 0),
      ),
    );
  }

  private async walkAndReport(journey: Journey, side: Side, { onJourney }: JourneyHooks): Promise<Walk> {
    const { output, loader } = this.context;
    await loader.start(journey.start.viewport);
    const startedAt = Date.now();
    const walked = await this.walk(journey, side, false);
    if (this.signal.aborted) return walked;
    const { failure, screenshot, trace } = walked;
    const name = `journey-${this.journeys.indexOf(journey) + 1}-${side}`;
    if (failure) {
      failure.files = {
        screenshot: screenshot && output.writeImage(name, screenshot),
        trace: trace && output.writeTrace(name, trace),
      };
    }
    const result = resultOf(journey, side, walked, Date.now() - startedAt);
    this.finished.set(`${side} ${journey.name}`, result);
    onJourney(result);
    return walked;
  }

  /** After a crash there is no second try, as the first may have sent data. */
  private async walk(journey: Journey, side: Side, isRepeat: boolean): Promise<Walk> {
    const { loader } = this.context;
    const work = async () =>
      walk(await loader.visit(journey.start, side), { journey, side, signal: this.signal, isRepeat });
    try {
      return await whileBrowserLives(loader.start(journey.start.viewport), work, () => crashFailure(side));
    } catch (error) {
      if (error instanceof InputError) throw error;
      return notRun(journey, reasonOf(error));
    }
  }
}
