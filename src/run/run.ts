import type { Plan } from '../config/plan.ts';
import type { PageResult, Report } from '../model/report.ts';

export interface RunHooks {
  /** Called as each page finishes, in any order. */
  onPage?(page: PageResult, finished: number, total: number): void;
  /** Ends the run early; the unfinished pages are reported as errors. */
  signal?: AbortSignal;
}

/** Compares the plan's pages and writes report.json, report.html and images/ into its output folder. */
export declare function run(plan: Plan, hooks?: RunHooks): Promise<Report>;
