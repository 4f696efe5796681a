// What the clarity checks came to, in report.json.
import type { Both } from './sides.ts';

export type ClarityStatus = 'passed' | 'warning' | 'failed' | 'skipped' | 'error';

export interface ClarityReport {
  /** Whether a failure or an error here counts towards the verdict. */
  gates: boolean;
  checks: ClarityResult[];
  calls: number;
  tokens: { input: number; output: number };
}

/** Why a check has not passed. */
export type ClarityReason =
  /** Failed. */
  | 'wrong-choice'
  | 'answer-missing'
  /** Failed or a warning, by the thresholds. */
  | 'low-confidence'
  /** Skipped. */
  | 'no-key'
  /** Errors; the reading's `error` tells more. */
  | 'answer-cut'
  | 'call-limit'
  | 'not-read'
  | 'not-answered';

export interface ClarityResult {
  /** The same from run to run, and on any host. */
  id: string;
  /** The path of the screen. */
  page: string;
  goal: string;
  /** The right answer as it was written: a URL, a selector or `none`. */
  answer: string;
  thresholds: { fail: number; warn: number };
  /** The test side's. Production's reading is only there to compare with. */
  status: ClarityStatus;
  reason?: ClarityReason;
  readings: Partial<Both<Reading>>;
  /** The right answer's text differs between the sides. It is known without Jev. */
  wording?: { lost: string[]; gained: string[] };
  /** The test side in earlier runs and in this one, oldest first. */
  trend?: TrendPoint[];
}

export interface ScreenOption {
  text: string;
  destination?: string;
}

/** One side's screen, and what Jev made of it. */
export interface Reading {
  url: string;
  /** How many options the screen has, `none` aside. */
  options?: number;
  /** The options past the limit, which were not sent: their number and the first of their texts. */
  leftOut?: { count: number; texts: string[] };
  /** Absent if the screen lacks it, or was not read. */
  answer?: ScreenOption | 'none';
  model?: string;
  /** Of several samples, a wrong choice if there is one. */
  choice?: ScreenOption | 'none';
  right?: boolean;
  /** The median of the samples. */
  confidence?: number;
  /** Each sample's confidence, if there are several. */
  samples?: number[];
  error?: { message: string };
}

export interface TrendPoint {
  /** ISO 8601. */
  at: string;
  model: string;
  confidence: number;
  right: boolean;
}

/** What a check expects to be chosen. */
export type RightAnswer = 'none' | { url: string } | ElementQuery;

export type ElementQuery = { selector: string } | { role: 'link' | 'button'; name: string };

/** A link or a button that a reader can see. */
export interface Control {
  text: string;
  /** A whole URL. A button has none. */
  href?: string;
  /** It is what the check's ElementQuery asks for. */
  matches?: boolean;
}

/** What is read from one side's page. */
export interface Screen {
  url: string;
  title: string;
  headings: string[];
  /** In document order. */
  controls: Control[];
}
