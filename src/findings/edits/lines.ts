// For the edits that are read from whole lines, since the words of one date or amount change one by one.
import { say } from '../../messages/message.ts';
import type { Finding } from '../../model/report.ts';
import { shorten } from '../shorten.ts';
import type { Edit, Pattern } from './edit.ts';

type Line = NonNullable<Finding['wholeLines']>[number];

export const exampleOf = ({ before, after }: Line) =>
  say('change', { before: shorten(before, 60), after: shorten(after, 60) });

/** One finding may stand for the same words in several lines, and a pattern must then fit them all. */
export const inEveryLine =
  (patternsOf: (line: Line, finding: Finding) => Pattern[]): Edit =>
  (finding) => {
    const { wholeLines = [], selector } = finding;
    const [first = [], ...others] = wholeLines.map((line) => patternsOf(line, finding));
    // Lines that share this finding differ in others, which count them.
    const places = others.length ? [] : [JSON.stringify([selector, wholeLines])];
    return first
      .filter(({ key }) => others.every((patterns) => patterns.some((other) => other.key === key)))
      .map((pattern) => ({ ...pattern, places }));
  };
