// Reads the steps of a journey.
import { z } from 'zod';
import type { JourneyStep, Seed, StorageArea } from '../../model/journey-steps.ts';
import { ANYWHERE, oneAction, toStep } from '../steps.ts';
import { listOf, mapping, onOrOff, seconds, text } from '../values/values.ts';
import { expectSchema, rememberSchema } from './assertions.ts';

const items = z
  .record(z.string(), z.string('must be text. Put quotes around JSON.').nullable(), 'must be "key: value" pairs.')
  .optional();

const seed = mapping({ 'local-storage': items, 'session-storage': items })
  .transform((written) => [
    ...seedsOf('localStorage', written['local-storage']),
    ...seedsOf('sessionStorage', written['session-storage']),
  ])
  .refine((seeds) => seeds.length > 0, {
    error: 'needs items under `local-storage` or `session-storage`.',
    when: ({ issues }) => issues.length === 0,
  });

const seedsOf = (area: StorageArea, pairs: z.output<typeof items> = {}): Seed[] =>
  Object.entries(pairs).map(([key, value]) => ({ area, key, value: value ?? undefined }));

const bare = z.preprocess((value) => value ?? true, onOrOff().refine(Boolean, 'takes no value.')).optional();

const ACTIONS = {
  ...ANYWHERE,
  reload: bare.describe('Loads the page again.'),
  back: bare.describe('Goes back to the page before.'),
  pause: seconds(600).optional().describe('Lets this many seconds pass.'),
  seed: seed.optional().describe('Sets storage items.'),
  remember: rememberSchema.optional().describe('Keeps a value for later steps.'),
  expect: expectSchema.optional().describe('Waits until this is so, or fails.'),
  checkpoint: text().optional().describe('Compares the page with production here, under this name.'),
};

function toJourneyStep(written: z.output<z.ZodObject<typeof ACTIONS>>): JourneyStep {
  const { reload, back, pause, seed, remember, expect, checkpoint, ...shared } = written;
  if (reload || back) return { action: reload ? 'reload' : 'back' };
  if (pause) return { action: 'pause', seconds: pause };
  if (seed) return { action: 'seed', items: seed };
  if (remember) return { action: 'remember', ...remember };
  if (expect) return { action: 'expect', assertions: expect };
  return checkpoint ? { action: 'checkpoint', checkpoint } : toStep(shared);
}

/** YAML reads `{{name}}` as a mapping whose key is a mapping. */
const UNQUOTED = /\{"\{ \S+ \}":/;

/** A word alone, as in `- reload`, is an action without a value. */
const step = z
  .preprocess((value, context) => {
    if (UNQUOTED.test(JSON.stringify(value)))
      context.addIssue({ code: 'custom', message: 'has a {{name}} outside quotes. Put quotes around that value.' });
    return typeof value === 'string' ? { [value.trim()]: null } : value;
  }, oneAction(ACTIONS).transform(toJourneyStep))
  .meta({ type: ['object', 'string'] });

export const journeySteps = listOf(step);
