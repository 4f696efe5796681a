// What the clarity checks came to, in report.json, and what they work with.
import { z } from 'zod';
import { flag, index, number, oneOf, text, told } from './fields.ts';

const screenOption = z.object({ text, destination: text.optional() });
const option = z.union([z.literal('none'), screenOption]);

const reading = z
  .object({
    options: index.describe('How many options the screen has, `none` aside.'),
    leftOut: z
      .object({ count: index, texts: z.array(text) })
      .describe('The options past the limit, which were not sent: their number and the first of their texts.'),
    answer: option.describe('Absent if the screen lacks it, or was not read.'),
    model: text,
    choice: option.describe('Of several samples, a wrong choice if there is one.'),
    right: flag,
    confidence: number.describe('The median of the samples.'),
    samples: z.array(number).max(1000).describe("Each sample's confidence, if there are several."),
    error: told,
  })
  .partial()
  .extend({ url: text })
  .describe("One side's screen, and what Jev made of it.");

const trendPoint = z.object({ at: text.describe('ISO 8601.'), model: text, confidence: number, right: flag });

const reason = oneOf([
  // Failed.
  'wrong-choice',
  'answer-missing',
  // Failed or a warning, by the thresholds.
  'low-confidence',
  // Skipped.
  'no-key',
  // Errors; the reading's `error` tells more.
  'answer-cut',
  'call-limit',
  'not-read',
  'not-answered',
]);

const check = z.object({
  id: text.describe('The same from run to run, and on any host.'),
  page: text.describe('The path of the screen.'),
  goal: text,
  answer: text.describe('The right answer as it was written: a URL, a selector or `none`.'),
  thresholds: z.object({ fail: number, warn: number }),
  status: z
    .enum(['passed', 'warning', 'failed', 'skipped', 'error'])
    .describe("The test side's. Production's reading is only there to compare with."),
  reason: reason.optional().describe('Why it has not passed.'),
  readings: z.object({ production: reading, test: reading }).partial(),
  wording: z
    .object({ lost: z.array(text), gained: z.array(text) })
    .optional()
    .describe("How the right answer's text differs between the sides. It is known without Jev."),
  trend: z.array(trendPoint).optional().describe('The test side in earlier runs and in this one, oldest first.'),
});

export const clarityReport = z.object({
  gates: flag.describe('Whether a failure or an error here counts towards the verdict.'),
  checks: z.array(check),
  calls: index,
  tokens: z.object({ input: number, output: number }),
});

export type ClarityReport = z.infer<typeof clarityReport>;
export type ClarityResult = z.infer<typeof check>;
export type ClarityStatus = ClarityResult['status'];
export type ClarityReason = z.infer<typeof reason>;
export type ScreenOption = z.infer<typeof screenOption>;
export type Reading = z.infer<typeof reading>;
export type TrendPoint = z.infer<typeof trendPoint>;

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
