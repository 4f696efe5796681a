// The one place where a page becomes `same` or `changed`. A difference counts unless a reason here sets it aside.
import { type Check, SET_ASIDE_REASONS, type SetAsideReason } from '../model/report.ts';
import { isNumberChange } from './content.ts';
import type { Difference } from './difference.ts';

export interface JudgeOptions {
  only?: Check;
  maxDiffRatio: number;
}

export interface Verdict {
  counting: Difference[];
  setAside: { difference: Difference; reason: SetAsideReason }[];
}

interface Circumstances extends JudgeOptions {
  /** Some of the pixels that differ count. */
  looksChanged: boolean;
}

const isTolerated = (difference: Difference, { maxDiffRatio }: JudgeOptions) =>
  difference.kind === 'faint' || (difference.kind === 'region' && maxDiffRatio > 0 && difference.share <= maxDiffRatio);

function isUnchecked(difference: Difference, { only, looksChanged }: Circumstances): boolean {
  if (difference.kind === 'fact') return only === 'numbers' || only === 'visual';
  // With `only: visual`, changed text is still the best account of the pixels that it changed.
  if (difference.kind === 'text')
    return only === 'numbers' ? !isNumberChange(difference.placed) : only === 'visual' && !looksChanged;
  return difference.kind === 'unpictured' || difference.kind === 'size';
}

const REASONS: Record<SetAsideReason, (difference: Difference, circumstances: Circumstances) => boolean> = {
  varies: ({ kind }) => kind === 'varied',
  moved: ({ kind }) => kind === 'shift',
  sliver: ({ kind }) => kind === 'sliver' || kind === 'rounding',
  rendition: ({ kind }) => kind === 'rendition',
  'dev-tools': ({ kind }) => kind === 'dev-tool',
  'relative-time': ({ kind }) => kind === 'relative-time',
  ignored: ({ kind }) => kind === 'ignored',
  unchecked: isUnchecked,
  tolerated: isTolerated,
};

export function judge(differences: Difference[], options: JudgeOptions): Verdict {
  const looksChanged = differences.some((each) => each.kind === 'region' && !isTolerated(each, options));
  const verdict: Verdict = { counting: [], setAside: [] };
  for (const difference of differences) {
    const reason = SET_ASIDE_REASONS.find((each) => REASONS[each](difference, { ...options, looksChanged }));
    if (reason) verdict.setAside.push({ difference, reason });
    else verdict.counting.push(difference);
  }
  return verdict;
}

/** A page has one verdict for each way in which it was compared. */
export const statusOf = (verdicts: Verdict[]) =>
  verdicts.some(({ counting }) => counting.length) ? 'changed' : 'same';
