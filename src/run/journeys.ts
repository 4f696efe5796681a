import type { Journey } from '../config/journeys.ts';
import type { Plan } from '../config/plan.ts';
import type { JourneyResult } from '../model/journey.ts';
import type { Target } from '../model/target.ts';
import type { PageOutcome, Workshop } from './compare-page.ts';

export interface JourneyHooks {
  onJourney(result: JourneyResult): void;
  /** `target` is one of the journey's `checkpoints`. Its index in the plan's targets names its pictures. */
  onCheckpoint(target: Target, outcome: PageOutcome): void;
}

export class JourneyRun {
  constructor(
    readonly journeys: Journey[],
    readonly plan: Plan,
    readonly workshop: Workshop,
    readonly signal: AbortSignal,
  ) {}

  /** Throws only what ends the whole run. */
  async start(_hooks: JourneyHooks): Promise<void> {}

  /** As things stand. `unfinished` is the error of those that have no result. */
  results(_unfinished: string): JourneyResult[] {
    return [];
  }
}
