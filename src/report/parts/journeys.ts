// What every view says about a journey, in plain text.
import type { JourneyResult } from '../../model/journey.ts';
import { readableUrl } from '../tally.ts';
import type { Words } from '../words.ts';
import { quotedList } from './quote.ts';

export type Fact = [label: string, text: string];

/** The test side and the default viewport go unsaid. */
export function journeyLabel(
  { name, side, viewport }: JourneyResult,
  words: Words,
  viewportName = (own: string) => own,
): string {
  const variant = [
    side === 'production' && words.journey.onProduction,
    viewport !== 'desktop' && viewportName(viewport),
  ];
  return words.remarked(
    name,
    variant.flatMap((each) => each || []),
  );
}

/** Such as `Step 4 of 9: click link "Next"`, or why it could not run. */
export function journeyGist({ status, steps, failure, error, durationMs }: JourneyResult, words: Words): string {
  if (status === 'passed') return `${words.journey.stepCount(steps.length)} · ${words.took(durationMs)}`;
  const step = failure && `${words.journey.step(failure.step, steps.length)}: ${steps[failure.step - 1] ?? ''}`;
  return error?.message ?? step ?? words.outcome[status];
}

export function failureFacts({ failure }: JourneyResult, words: Words): Fact[] {
  if (!failure) return [];
  const facts: Fact[] = [
    [words.journey.expected, failure.expected],
    [words.journey.actual, failure.actual],
    [words.journey.nearest, quotedList(failure.nearest ?? [], words)],
  ];
  return facts.filter(([, text]) => text);
}

/** With the URL, for the views that have no links. */
export function failureLines(journey: JourneyResult, words: Words): string[] {
  const url: Fact[] = journey.failure ? [[words.journey.url, readableUrl(journey.failure.url)]] : [];
  return [...failureFacts(journey, words), ...url].map(([label, text]) => `${label}: ${text}`);
}

const forShell = (path: string) =>
  /^\w[\w./:@-]*$|^\/[\w./:@-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;

export const traceCommand = (path: string) => `npx playwright show-trace ${forShell(path)}`;
