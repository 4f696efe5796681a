// The keys of one entry under `journeys`.
import type { z } from 'zod';
import { listOf, mapping, onOrOff, parsedBy, seconds, text } from '../values/values.ts';
import { parseViewport } from '../values/viewport.ts';
import { journeySteps } from './steps.ts';

const journeySchema = mapping({
  name: text().describe('What the journey proves.'),
  viewport: parsedBy(parseViewport).optional().describe('Without it, the first of `viewports`.'),
  wait: seconds(600).prefault(5).describe('How many seconds a step or an assertion waits.'),
  production: onOrOff()
    .prefault(false)
    .describe('Also runs it on production, where it really clicks, and compares its checkpoints.'),
  repeat: onOrOff()
    .prefault(false)
    .describe('Lets a journey that sends data run again on both sides, to tell noise from change at a checkpoint.'),
  steps: journeySteps.describe('What to do and what to expect, in order.'),
});
export type WrittenJourney = z.output<typeof journeySchema>;

export const journeysSchema = listOf(journeySchema);
