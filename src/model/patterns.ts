// The options that name what is not compared, and what came of each of their values on a page.
import type { Target } from './target.ts';

export const PATTERN_OPTIONS = ['ignore', 'remove', 'ignore-text', 'scope', 'share'] as const;

export type PatternOption = (typeof PATTERN_OPTIONS)[number];

/** A selector or pattern, as the user wrote it. */
export interface Pattern {
  option: PatternOption;
  value: string;
}

export interface PatternUse extends Pattern {
  matched: boolean;
  /** For `share` on the test side: the paths that got production's answer. */
  shared?: string[];
}

export const isSamePattern = (a: Pattern, b: Pattern) => a.option === b.option && a.value === b.value;

export function patternsOf({ ignore, remove, ignoreText, scope, share }: Target): Pattern[] {
  const values = { ignore, remove, 'ignore-text': ignoreText, scope, share };
  return PATTERN_OPTIONS.flatMap((option) => values[option].map((value) => ({ option, value })));
}
