// The keys of one entry under `clarity`.
import { z } from 'zod';
import { localStorageSchema } from '../access/auth.ts';
import { loginSteps } from '../steps.ts';
import { count, listOf, mapping, parsedBy, ratio, text } from '../values/values.ts';
import { parseViewport } from '../values/viewport.ts';

const ANSWERS = 'must be a URL or path, `none`, { selector: … } or { role: link, name: … }.';

const answer = z
  .preprocess(
    (value) => (typeof value === 'string' ? { url: value } : value),
    mapping({
      url: text().optional().describe('Where the right link leads, or `none`.'),
      selector: text().optional().describe('A CSS selector. Every match is right.'),
      role: z.enum(['link', 'button'], 'must be link or button.').optional().describe('`link` or `button`.'),
      name: text().optional().describe('The text or accessible name of that link or button.'),
    }).refine(
      ({ url, selector, role, name }) => [url, selector, role].filter(Boolean).length === 1 && !role === !name,
      { error: ANSWERS, when: ({ issues }) => issues.length === 0 },
    ),
  )
  .meta({ type: ['object', 'string'] });

export const claritySchema = listOf(
  mapping({
    page: text().describe('The screen: a path, or its URL on production.'),
    goal: text().max(1000, 'is longer than 1000 characters.').describe('What the reader wants to do, in English.'),
    answer: answer.describe('The right choice: a URL or path, an element, or `none`.'),
    steps: loginSteps.prefault([]).describe('Steps that set the screen up. They may `open` other pages first.'),
    'local-storage': localStorageSchema.prefault({}).describe('The localStorage items that the check starts with.'),
    viewport: parsedBy(parseViewport).optional().describe("Without it, the first of the page's `viewports`."),
    'fail-under': ratio().optional().describe('A lower confidence fails. Without it, 0.5.'),
    'warn-under': ratio().optional().describe('A lower confidence warns. Without it, 0.8.'),
    samples: count(20).optional().describe('How often the question is asked.'),
  }),
);

export type WrittenCheck = z.output<typeof claritySchema>[number];
