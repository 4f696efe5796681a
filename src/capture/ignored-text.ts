// Takes what `ignore-text` matches out of a page.
import { runInNewContext } from 'node:vm';
import { parseTextPattern } from '../config/values/text-pattern.ts';
import type { Cut } from '../in-page/stabilisers/ignored-text.ts';
import { say } from '../messages/message.ts';
import { InputError } from '../model/input-error.ts';
import type { Tab } from './tab.ts';

const MATCHING_SECONDS = 2;

/** Pages that are loading meanwhile need not wait for these again. */
const tooSlow = new Set<string>();

/** `lines` has each line's spellings. Throws an InputError if the pattern takes too long. */
export function cutsFor(pattern: string, lines: string[][]): Cut[] {
  const regExp = parseTextPattern(pattern);
  const match = () =>
    lines.flatMap((spellings, line) =>
      spellings
        .flatMap((text) => [...text.matchAll(regExp)])
        .flatMap(({ 0: found, index }): Cut[] => (found ? [[line, index, index + found.length]] : [])),
    );
  try {
    // Nothing else can interrupt a regular expression.
    if (!tooSlow.has(pattern)) return runInNewContext('match()', { match }, { timeout: MATCHING_SECONDS * 1000 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    tooSlow.add(pattern);
  }
  throw new InputError(say('input.slow-pattern', { pattern, seconds: MATCHING_SECONDS }));
}

/** Returns the patterns that matched. A second call deals only with the lines that have changed. */
export async function cutIgnoredText(tab: Tab, patterns: string[]): Promise<string[]> {
  if (!patterns.length) return [];
  const frames = [tab.page.mainFrame(), ...tab.childFrames()];
  const linesOf = await tab.callEverywhere('readLines');
  const matched = frames.map(async (frame, i) => {
    const cuts = patterns.map((pattern) => cutsFor(pattern, linesOf[i] ?? []));
    if (cuts.flat().length) await tab.tryIn(frame, 'cutText', cuts.flat());
    return patterns.filter((_, at) => cuts[at]?.length);
  });
  return (await Promise.all(matched)).flat();
}
