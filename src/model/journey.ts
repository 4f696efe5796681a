// What a journey came to, in report.json.
import { z } from 'zod';
import { image, index, message, messagesFor, number, side, TRACE_PATH, text, told } from './fields.ts';

const failure = z.object({
  step: index.describe('Counts from 1.'),
  expected: text,
  actual: text,
  nearest: z.array(text).optional().describe('The accessible names that come closest to the one looked for.'),
  url: text.describe('Where the page was.'),
  files: z
    .object({ screenshot: image, trace: text.regex(TRACE_PATH).describe('A Playwright trace.') })
    .partial()
    .optional(),
  messages: messagesFor({ expected: message, actual: message }),
});

export const journeyResult = z.object({
  name: text,
  side,
  viewport: text,
  status: z.enum(['passed', 'failed', 'error']).describe('`error`: it could not be run, or not to its end.'),
  steps: z.array(text).describe('Each step in words, such as `click link "Next"`.'),
  durationMs: number,
  failure: failure.optional(),
  error: told.optional(),
  messages: messagesFor({ steps: z.array(message) }),
});

export type JourneyResult = z.infer<typeof journeyResult>;
export type JourneyFailure = z.infer<typeof failure>;
