// Jev's answers from run to run. Version 1 of the file must open in every later release.
import { z } from 'zod';
import type { ClarityResult, TrendPoint } from '../model/clarity.ts';
import { InputError } from '../model/input-error.ts';

const VERSION = 1;
export const MOST_ANSWERS = 100;
export const MOST_CHECKS = 1000;

const fileSchema = z.strictObject({
  version: z.literal(VERSION),
  checks: z.record(
    z.string(),
    z.strictObject({
      page: z.string(),
      goal: z.string(),
      answers: z.array(
        z.strictObject({
          at: z.iso.datetime({ offset: true }),
          model: z.string(),
          confidence: z.number().min(0).max(1),
          right: z.boolean(),
        }),
      ),
    }),
  ),
});

/** By the check's id. */
export type History = Map<string, { page: string; goal: string; answers: TrendPoint[] }>;

/** `name` is how messages call the file. Throws an InputError. */
export function parseHistory(source: string, name: string): History {
  if (!source.trim()) return new Map();
  const conflict = source.split('\n').findIndex((line) => line.startsWith('<<<<<<< '));
  if (conflict >= 0) {
    throw new InputError(`${name}:${conflict + 1}: a merge conflict starts here. Keep the answers of either side.`);
  }
  const damaged = (keys?: string) =>
    new InputError(
      `${name}: this is not a clarity history: ${keys ? `"${keys}" is not as pageparity writes it` : 'it is not a JSON object'}. Restore the file, or point \`clarity-history\` at another.`,
    );
  let values: { version?: unknown } | null;
  try {
    values = JSON.parse(source);
  } catch {
    throw damaged();
  }
  if (typeof values?.version === 'number' && values.version > VERSION) {
    throw new InputError(
      `${name}: this file is of version ${values.version}, and this pageparity reads version ${VERSION}. Upgrade pageparity.`,
    );
  }
  const { data, error } = fileSchema.safeParse(values);
  if (!data)
    throw damaged(
      error.issues.flatMap((issue) => [...issue.path, ...('keys' in issue ? issue.keys : [])].join('.'))[0],
    );
  return new Map(Object.entries(data.checks));
}

/** One answer a line, so that a run's diff is a line for each check. */
export function formatHistory(history: History): string {
  const quoted = (value: unknown) => JSON.stringify(value);
  const checks = [...history]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([id, { page, goal, answers }]) => {
      // With the newest first, adding a line leaves the commas of the others alone.
      const lines = answers
        .toReversed()
        .map(({ at, model, confidence, right }) => quoted({ at, model, confidence, right }));
      return `    ${quoted(id)}: {
      "page": ${quoted(page)},
      "goal": ${quoted(goal)},
      "answers": [
        ${lines.join(',\n        ')}
      ]
    }`;
    });
  return `{\n  "version": ${VERSION},\n  "checks": {\n${checks.join(',\n')}\n  }\n}\n`;
}

/** What the test side was answered in the run that began `at`. */
export function pointOf({ readings: { test } }: ClarityResult, at: string): TrendPoint | undefined {
  if (test?.confidence === undefined || test.model === undefined) return undefined;
  return { at, model: test.model, confidence: test.confidence, right: test.right === true };
}

/** Oldest first, and one for each run. */
export function trendOf(history: History, id: string, point?: TrendPoint): TrendPoint[] {
  const points = [...(history.get(id)?.answers ?? []), ...(point ? [point] : [])];
  const byRun = new Map(points.map((each) => [Date.parse(each.at), each]));
  return [...byRun]
    .sort(([a], [b]) => a - b)
    .map(([, each]) => each)
    .slice(-MOST_ANSWERS);
}

/** Past the bound, the checks that have gone longest without an answer make way. */
export function withRun(history: History, checks: ClarityResult[], at: string): History {
  const next: History = new Map([...history].map(([id, check]) => [id, { ...check, answers: trendOf(history, id) }]));
  for (const check of checks) {
    const { id, page, goal } = check;
    const point = pointOf(check, at);
    if (point) next.set(id, { page, goal, answers: trendOf(history, id, point) });
  }
  const latest = (answers: TrendPoint[]) => Date.parse(answers.at(-1)?.at ?? '') || 0;
  return new Map([...next].sort(([, a], [, b]) => latest(b.answers) - latest(a.answers)).slice(0, MOST_CHECKS));
}
