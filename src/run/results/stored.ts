// Reads a report whose pages go into a new one. It may come from any job, so all that gets rendered is checked.
import { z } from 'zod';
import { readReport } from '../../config/files/report-file.ts';
import { shownPath } from '../../config/files/text-file.ts';
import { InputError } from '../../model/input-error.ts';
import { LANGS } from '../../model/lang.ts';
import type { Report } from '../../model/report.ts';
import { SIDES } from '../../model/sides.ts';
import { OUTCOMES } from '../../report/parts/counts.ts';
import { clip, oneLine } from '../../report/plain-text.ts';
import { IMAGE_PATH, TRACE_PATH } from './output.ts';

const [text, number, index, time] = [z.string(), z.number(), z.int().nonnegative(), z.iso.datetime()];
const word = text.regex(/^[a-z-]+$/);
const side = z.enum(['production', 'test', 'both']);
const image = text.regex(IMAGE_PATH);
const size = z.object({ width: number, height: number });
const sides = <T extends z.ZodType>(value: T) => z.strictObject({ production: value, test: value });
const optional = <T extends z.ZodRawShape>(shape: T) => z.object(shape).partial();

const error = z.object({ side, message: text, status: number.optional() });
const change = optional({
  before: text,
  after: text,
  selector: text,
  context: z.object({ leading: text, trailing: text }),
});

const page = optional({
  carriedFrom: time,
  lang: word,
  landed: sides(text),
  error,
  acceptedError: error,
  content: z.object({
    changes: z.array(change.extend({ kind: z.enum(['changed', 'added', 'removed', 'moved']) })),
    numbers: z.object({ removed: z.array(text), added: z.array(text) }),
  }),
  visual: optional({ movedBy: number, images: sides(image).extend({ diff: image }) }).extend({
    diffPixels: number,
    diffRatio: number,
    sizes: sides(size),
    regions: z.array(size.extend({ kind: word, x: number, y: number })),
  }),
  setAside: z.array(optional({ selector: text, crops: sides(image) }).extend({ reason: word, summary: text })),
  actions: text,
  noise: z.array(z.object({ selector: text })),
  notes: z.array(z.object({ kind: word, side, message: text })),
}).extend({ production: text, test: text, viewport: text, state: text, status: z.enum(['same', 'changed', 'error']) });

const finding = optional({
  ...change.shape,
  element: text,
  style: optional({
    rule: text,
    condition: text,
    source: optional({ line: number, text }).extend({ side, file: text }),
  }).extend({ properties: z.array(z.object({ name: text, before: text, after: text })) }),
  breakage: z.array(z.object({ kind: word.refine((kind) => !(kind in {})), message: text })),
  example: optional({ crops: sides(image), share: number }),
}).extend({ id: text, kind: word, summary: text });

const trace = optional({
  landings: sides(
    z
      .object({ place: text, query: text, isLogin: z.boolean(), inPlace: z.boolean().optional(), from: index })
      .optional(),
  ),
  astray: z.boolean(),
}).extend({ index, start: index, findings: z.array(finding) });

const told = z.object({ message: text });

const journey = optional({
  error: told,
  failure: optional({
    nearest: z.array(text),
    files: optional({ screenshot: image, trace: text.regex(TRACE_PATH) }),
  }).extend({ step: index, expected: text, actual: text, url: text }),
}).extend({
  name: text,
  side: z.enum(SIDES),
  viewport: text,
  status: z.enum(['passed', 'failed', 'error']),
  steps: z.array(text),
  durationMs: number,
});

const option = z.union([z.literal('none'), z.object({ text, destination: text.optional() })]);

const reading = optional({
  options: index,
  leftOut: z.object({ count: index, texts: z.array(text) }),
  answer: option,
  model: text,
  choice: option,
  right: z.boolean(),
  confidence: number,
  samples: z.array(number).max(1000),
  error: told,
}).extend({ url: text });

const check = optional({
  reason: word,
  wording: z.object({ lost: z.array(text), gained: z.array(text) }),
  trend: z.array(z.object({ at: text, model: text, confidence: number, right: z.boolean() })),
}).extend({
  id: text,
  page: text,
  goal: text,
  answer: text,
  thresholds: z.object({ fail: number, warn: number }),
  status: z.enum(OUTCOMES),
  readings: optional({ production: reading, test: reading }),
});

const stored = z.object({
  run: optional({
    browser: text,
    only: z.enum(['content', 'numbers', 'visual']),
    warnings: z.array(text),
    options: z.record(text, text),
    shard: z.object({ index, count: index, total: index }).refine((shard) => shard.index && shard.index <= shard.count),
  }).extend({ version: text.regex(/^[\w.+-]{1,50}$/), startedAt: time, durationMs: number }),
  pages: z.array(page),
  findings: z.array(finding),
  journeys: z.array(journey).optional(),
  clarity: z
    .object({
      gates: z.boolean(),
      checks: z.array(check),
      calls: index,
      tokens: z.object({ input: number, output: number }),
    })
    .optional(),
  forMerge: z.object({ list: text, lang: z.enum([...LANGS, 'pages']).optional(), traces: z.array(trace) }).optional(),
});

export function readStored(folder: string, fix: string): Report {
  const report = readReport(folder, fix);
  const [issue] = stored.safeParse(report).error?.issues ?? [];
  if (!issue) return report;
  const where = clip(oneLine(issue.path.join('.')), 100);
  throw new InputError(`${shownPath(folder)}: its report is damaged at ${where}. ${fix}`);
}

/** The objects that hold the paths of pictures. */
export const pictureSets = ({ pages, findings }: Pick<Report, 'pages' | 'findings'>): Record<string, string>[] =>
  [
    ...pages.flatMap(({ visual, setAside = [] }) => [visual?.images, ...setAside.map(({ crops }) => crops)]),
    ...findings.map((each) => each.example?.crops),
  ].filter((set) => !!set);
