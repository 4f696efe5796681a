// The test cases of journeys and clarity checks.
import type { Report } from '../model/report.ts';
import { factLines, toldCheck } from './parts/clarity.ts';
import { failureLines, journeyGist, journeyLabel, traceCommand } from './parts/journeys.ts';
import { oneLine } from './plain-text.ts';
import { wordsIn, wordsOf } from './words.ts';

export interface Case {
  name: string;
  problem?: { kind: 'failure' | 'error' | 'skipped'; message: string; lines: string[] };
  /** Relative to the output folder. */
  picture?: string;
}

export function journeyCases(report: Report): Case[] {
  const words = wordsOf(report);
  return (report.journeys ?? []).map((journey) => {
    // A CI system follows a case by its name, which must not change with the language.
    const name = oneLine(journeyLabel(journey, wordsIn('en')));
    if (journey.status === 'passed') return { name };
    const { screenshot, trace } = journey.failure?.files ?? {};
    const message = journeyGist(journey, words);
    const lines = [message, ...failureLines(journey, words)];
    if (trace) lines.push(`${words.journey.trace}: ${traceCommand(trace)} ${words.journey.inFolder}`);
    const kind = journey.status === 'failed' ? 'failure' : 'error';
    return { name, problem: { kind, message, lines }, picture: screenshot };
  });
}

const KINDS = { failed: 'failure', error: 'error', skipped: 'skipped' } as const;

/** A failure that only informs is a skipped case: it may not fail the file, and it has not passed. */
export function clarityCases(report: Report): Case[] {
  const words = wordsOf(report);
  const { checks = [], gates } = report.clarity ?? {};
  return checks.map((check) => {
    const name = oneLine(`${check.page}: ${check.goal}`);
    if (check.status === 'passed' || check.status === 'warning') return { name };
    const told = toldCheck(check, new Map(), words);
    const onlyInforms = !gates && check.status !== 'skipped';
    const message = onlyInforms
      ? `${words.remarked(words.outcome[check.status], [words.clarity.informing])}: ${told.gist}`
      : told.gist;
    return {
      name,
      problem: { kind: onlyInforms ? 'skipped' : KINDS[check.status], message, lines: [message, ...factLines(told)] },
    };
  });
}
