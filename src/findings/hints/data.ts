// A `share` pattern for text that comes from JSON which differs between the sides.
import type { JsonAnswer } from '../../model/open-page.ts';
import type { Finding } from '../../model/report.ts';
import type { Both } from '../../model/sides.ts';

/** The page may group the digits of a number, or change the case. */
const wordsOf = (text: string): string[] =>
  text
    .toLowerCase()
    .replace(/(?<=\d),(?=\d{3})/g, '')
    .match(/\d+(?:\.\d+)?|\p{L}+/gu) ?? [];

function wordsInValues(json: string): Set<string> {
  const words: string[][] = [];
  try {
    JSON.parse(json, (_, value) => {
      if (typeof value === 'string' || typeof value === 'number') words.push(wordsOf(String(value)));
      return value;
    });
  } catch {
    // It only claims to be JSON.
  }
  return new Set(words.flat());
}

/** Returns what finds the pattern for a finding, if it has one. */
export function dataPatterns(answers: Both<JsonAnswer[]>): (finding: Partial<Finding>) => string | undefined {
  const differing = answers.test.flatMap(({ path, query, text }) => {
    const twin = answers.production.find((each) => each.path === path && each.query === query);
    return twin && twin.text !== text ? [{ path, old: wordsInValues(twin.text), now: wordsInValues(text) }] : [];
  });
  const comesFrom = (text: string, own: Set<string>, other: Set<string>) =>
    wordsOf(text).some((word) => own.has(word) && !other.has(word));
  return ({ before = '', after = '' }) =>
    differing
      .find(
        ({ old, now }) =>
          (before || after) && (!before || comesFrom(before, old, now)) && (!after || comesFrom(after, now, old)),
      )
      ?.path.replace(/(?<=\/)\d+(?=\/|$)/g, '*');
}
