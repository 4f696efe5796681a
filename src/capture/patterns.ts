// Freezes a page with the user's selectors and patterns applied, and tells which of them matched.
import { isSamePattern, type Pattern, type PatternUse, patternsOf } from '../model/patterns.ts';
import type { Target } from '../model/target.ts';
import { cutIgnoredText } from './ignored-text.ts';
import type { Settler } from './settle.ts';
import type { Tab } from './tab.ts';

export const selectorsOf = ({ ignore, remove, scope }: Target) => [...ignore, ...remove, ...scope];

/** `share` is not among the results, as it is the network's business. */
export async function freezeWithPatterns(tab: Tab, settler: Settler, target: Target): Promise<PatternUse[]> {
  // Freezing fixes some sizes, which must not depend on the text. The page may still write until it is frozen.
  const early = await cutIgnoredText(tab, target.ignoreText);
  await settler.freeze();
  const late = await cutIgnoredText(tab, target.ignoreText);
  if (late.length) await settler.repaint();
  const selectors = selectorsOf(target).length ? await tab.callEverywhere('matchedSelectors') : [];
  const matched: Pattern[] = [
    ...selectors.flatMap((inFrame) => inFrame ?? []),
    ...[...early, ...late].map((value) => ({ option: 'ignore-text' as const, value })),
  ];
  return patternsOf({ ...target, share: [] }).map((pattern) => ({
    option: pattern.option,
    value: tab.options.settings.secrets.mask(pattern.value),
    matched: matched.some((each) => isSamePattern(each, pattern)),
  }));
}
