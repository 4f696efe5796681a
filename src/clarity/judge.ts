// What a side's screen and Jev's replies come to.

import { type Message, say } from '../messages/message.ts';
import { withEnglish } from '../messages/render.ts';
import type { ClarityReason, ClarityResult, Reading, RightAnswer } from '../model/clarity.ts';
import type { Outcome } from './call-budget.ts';
import type { Reply } from './jev.ts';
import { NONE, type Sheet } from './question.ts';
import { cut } from './text.ts';

const LEFT_OUT_NAMED = 10;

/** How far one side of a check has come. */
export interface SideProgress {
  url: string;
  sheet?: Sheet;
  /** Why there is no sheet. */
  failure?: Message;
  outcome?: Outcome;
}

/** Why a screen is not put to Jev. */
export function obstacleOf(
  { right, leftOut }: Sheet,
  answer: RightAnswer,
): 'answer-missing' | 'answer-cut' | undefined {
  if (answer === NONE) return undefined;
  if (right.length === 0) return 'answer-missing';
  return right.every((option) => leftOut.includes(option)) ? 'answer-cut' : undefined;
}

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (round: (index: number) => number) => sorted[round((sorted.length - 1) / 2)] ?? 0;
  // Halving a sum leaves binary dust, which could fall on the wrong side of a threshold.
  return Number(((at(Math.floor) + at(Math.ceil)) / 2).toFixed(10));
}

function scored({ offered }: Sheet, answer: RightAnswer, replies: Reply[]): Partial<Reading> {
  const wrong = replies.find(({ label }) => (answer === NONE ? label !== NONE : !offered.get(label)?.isRight));
  const { model, label } = wrong ?? (replies[0] as Reply);
  const samples = replies.map(({ confidence }) => confidence);
  return {
    model,
    choice: offered.get(label)?.shown ?? NONE,
    right: !wrong,
    confidence: median(samples),
    ...(samples.length > 1 && { samples }),
  };
}

export interface Judged {
  reading: Reading;
  /** Why the reading has no score. */
  reason?: ClarityReason;
}

/** `unasked` is what holds for a screen that could be put to Jev and has not been. */
export function judgeSide(
  { url, sheet, failure, outcome }: SideProgress,
  answer: RightAnswer,
  unasked: { reason?: ClarityReason; message?: Message },
): Judged {
  const failed = (reading: Reading, reason?: ClarityReason, message?: Message): Judged => ({
    reading: message ? { ...reading, error: withEnglish({ message }) } : reading,
    reason,
  });
  if (!sheet) return failed({ url }, 'not-read', failure);

  const { offered, leftOut, right } = sheet;
  const texts = leftOut.slice(0, LEFT_OUT_NAMED).map(({ shown }) => cut(shown.text || (shown.destination ?? '')));
  const reading: Reading = {
    url,
    options: offered.size + leftOut.length,
    ...(leftOut.length > 0 && { leftOut: { count: leftOut.length, texts } }),
    answer: answer === NONE ? NONE : right[0]?.shown,
  };
  const obstacle = obstacleOf(sheet, answer);
  if (obstacle === 'answer-cut') {
    const message = say('jev.answer-cut', { count: offered.size });
    return failed(reading, obstacle, message);
  }
  if (obstacle) return failed(reading, obstacle);
  if (!outcome) return failed(reading, unasked.reason, unasked.message);
  if ('reason' in outcome) return failed(reading, outcome.reason, outcome.message);
  return { reading: { ...reading, ...scored(sheet, answer, outcome.replies) } };
}

export function statusOf(
  { reading: { right, confidence = 0 }, reason }: Judged,
  { fail, warn }: ClarityResult['thresholds'],
): Pick<ClarityResult, 'status' | 'reason'> {
  if (reason === 'no-key') return { status: 'skipped', reason };
  if (reason) return { status: reason === 'answer-missing' ? 'failed' : 'error', reason };
  if (!right) return { status: 'failed', reason: 'wrong-choice' };
  if (confidence < warn) return { status: confidence < fail ? 'failed' : 'warning', reason: 'low-confidence' };
  return { status: 'passed' };
}
