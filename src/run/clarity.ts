import type { ClarityCheck } from '../config/clarity.ts';
import type { Plan } from '../config/plan.ts';
import type { ClarityReport, ClarityResult } from '../model/clarity.ts';
import type { Studio } from './load-pair.ts';

export class ClarityRun {
  /** Throws an InputError for what can be told before the browser starts. */
  constructor(
    readonly checks: ClarityCheck[],
    readonly plan: Plan,
    readonly studio: Studio,
    readonly signal: AbortSignal,
  ) {}

  /** Throws only what ends the whole run. */
  async start(_onCheck: (result: ClarityResult) => void): Promise<void> {}

  /** As things stand. `unfinished` is the error of those that have no result. */
  report(_unfinished: string): ClarityReport {
    return { gates: true, checks: [], calls: 0, tokens: { input: 0, output: 0 } };
  }
}
