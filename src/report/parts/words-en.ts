// What the views say about journeys and clarity checks.
import type { ClarityReason } from '../../model/clarity.ts';
import { figure, plural } from '../figures.ts';
import { type ClarityCounts, type JourneyCounts, OUTCOMES, type Outcome } from './counts.ts';

const ENDED = {
  failed: 'failed',
  error: 'could not run',
  warning: 'gave a warning',
  skipped: 'skipped',
  passed: 'passed',
};

const endings = (counts: Partial<ClarityCounts>) =>
  OUTCOMES.flatMap((outcome) => (counts[outcome] ? { count: counts[outcome], ended: ENDED[outcome] } : []));

/** Such as "1 of 4 journeys failed, 1 could not run". Those that passed go unsaid unless all did. */
function told(counts: JourneyCounts | ClarityCounts, noun: string): string {
  const all = plural(counts.total, noun);
  const [first, ...others] = endings({ ...counts, passed: 0 });
  if (!first) return `${all} ${ENDED.passed}`;
  const lead = first.count === counts.total ? all : `${figure(first.count)} of ${all}`;
  return [`${lead} ${first.ended}`, ...others.map(({ count, ended }) => `${figure(count)} ${ended}`)].join(', ');
}

export const english = {
  outcome: {
    failed: 'Failed',
    error: 'Could not run',
    warning: 'Warning',
    skipped: 'Skipped',
    passed: 'Passed',
  } satisfies Record<Outcome, string>,
  shortOutcome: { failed: 'failed', error: 'error', warning: 'warning', skipped: 'skipped', passed: 'passed' },
  clauses: (clauses: string[]) => clauses.join('; '),
  remarked: (text: string, remarks: string[]) => (remarks.length ? `${text} (${remarks.join(', ')})` : text),
  listed: (items: string[]) => items.join(', '),
  pagesPassed: (count: number, butKnown: boolean) =>
    butKnown ? `nothing new on ${plural(count, 'page')}` : `${plural(count, 'page')} the same`,

  journey: {
    short: 'journey',
    heading: 'Journeys',
    told: (counts: JourneyCounts) => told(counts, 'journey'),
    onProduction: 'production',
    stepCount: (count: number) => plural(count, 'step'),
    step: (step: number, total: number) => `Step ${figure(step)} of ${figure(total)}`,
    progress: { done: 'done', failed: 'failed', unreached: 'not reached' },
    expected: 'Expected',
    actual: 'Actual',
    nearest: 'Nearest names',
    url: 'URL',
    screenshot: 'Screenshot',
    screenshotAlt: 'The page when the step failed',
    trace: 'Trace',
    inFolder: '(in the output folder)',
    inResults: '(in the downloaded results)',
    inReport: 'in the report',
    troubled: 'Journeys that did not pass',
    passed: 'Journeys that passed',
    passedTab: 'Passed journeys',
  },

  clarity: {
    short: 'clarity',
    cause: 'Cause',
    on: { production: 'production', test: 'test' },
    notRecorded: (why: string) => `Warning: the clarity history was not updated. ${why}`,
    heading: 'Clarity',
    told: (counts: ClarityCounts) => told(counts, 'clarity check'),
    informing: 'informing only',
    reworded: (count: number) => `wording changed on ${figure(count)}`,
    informs: 'Clarity checks only inform here; `clarity-gate` lets them decide the verdict.',
    onChecks: (count: number) => plural(count, 'clarity check'),
    reason: {
      'wrong-choice': 'Jev chose wrongly',
      'answer-missing': 'The right answer is missing from the screen',
      'low-confidence': 'Confidence is low',
      'no-key': 'Not asked, as there is no key',
      'answer-cut': 'Not scored, as the right answer is among the options that were left out',
      'call-limit': 'Not asked, as the run reached its limit of calls',
      'not-read': 'The screen could not be read',
      'not-answered': 'Jev gave no answer',
    } satisfies Record<ClarityReason, string>,
    noKey: 'Jev was not asked. Set `TYPESAFE_API_KEY` to have the checks scored.',
    none: 'none of the options',
    option: (text: string, destination: string) => `${text} (${destination})`,
    right: (confidence: string) => `right, with confidence ${confidence}`,
    dropped: (before: string, after: string) => `still right, but ${before} → ${after}`,
    rose: (before: string, after: string) => `right, ${before} → ${after}`,
    under: (threshold: number) => `under ${threshold}`,
    wrong: (choice: string, confidence: string) => `wrong choice: Jev chose ${choice}, with confidence ${confidence}`,
    wrongOnce: (choice: string, samples: number) =>
      `wrong choice: Jev chose ${choice} in at least one of ${figure(samples)} samples`,
    missing: (answer: string) => `the right answer is missing from the screen: ${answer}`,
    wording: (isLink: boolean, lost: string, gained: string) =>
      `this ${isLink ? 'link' : 'button'} ${[lost && `lost ${lost}`, gained && `gained ${gained}`].filter(Boolean).join(' and ')}`,
    answer: 'Right answer',
    wasOnProduction: 'On production it was',
    missingOnProduction: 'the right answer is missing',
    samples: (count: number) => plural(count, 'sample'),
    spread: (least: string, most: string) => (least === most ? `all ${least}` : `${least} to ${most}`),
    leftOut: (count: number) => `${plural(count, 'option')} left out`,
    cost: (models: string, calls: number, input: number, output: number) =>
      `Jev${models && ` (${models})`}: ${plural(calls, 'call')}, ${figure(input)} input and ${figure(output)} output tokens`,
    trend: {
      alt: (runs: number, values: string) => `Confidence in ${plural(runs, 'run')}, oldest first: ${values}.`,
      thresholds: (warn: number, fail: number) => `It warns under ${warn} and fails under ${fail}.`,
      wrong: 'wrong choice',
      newModel: 'model changed',
      runs: (count: number) => plural(count, 'run'),
    },
  },
};
