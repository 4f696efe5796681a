// What a journey came to, in report.json.
import type { Side } from './sides.ts';

export interface JourneyResult {
  name: string;
  side: Side;
  viewport: string;
  /** `error`: it could not be run, or not to its end. */
  status: 'passed' | 'failed' | 'error';
  /** Each step in words, such as `click link "Next"`. */
  steps: string[];
  durationMs: number;
  failure?: JourneyFailure;
  error?: { message: string };
}

export interface JourneyFailure {
  /** Counts from 1. */
  step: number;
  expected: string;
  actual: string;
  /** The accessible names on the page that come closest to the one looked for. */
  nearest?: string[];
  /** Where the page was. */
  url: string;
  /** Paths relative to the output folder: a PNG, and a Playwright trace. */
  files?: { screenshot?: string; trace?: string };
}
