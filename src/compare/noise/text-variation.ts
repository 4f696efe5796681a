// How one side's text varies between its loads. Offsets count in the text of its first load.
import type { NodeKey } from '../../model/snapshot.ts';
import { commonSubsequence } from '../sequence.ts';
import { type Hunk, isEmpty } from '../text/diff.ts';
import type { PageText } from '../text/page-text.ts';
import { type Span, tokenise } from '../text/tokens.ts';
import type { Tree } from '../tree.ts';
import { Counter, isOneOfMany, type Reload, SetMap } from './evidence.ts';

/** What another load had in place of a span. */
export interface Alternative extends Span {
  keys: string[];
  /** It had more words, or fewer. */
  isResized: boolean;
}

export const wordCount = ({ text }: PageText, { start, end }: Span) =>
  text.slice(start, end).match(/\S+/g)?.length ?? 0;

/** What stands around the digits of an amount, such as `$#` or `#%`. */
export const unitOf = (key: string) => key.replace(/^[-–]?(\D{0,3}?)[-–]?\d[\d.,]*(\D{0,3})$/, '$1#$2');

/** For each token and each unit, how many more of it the second text has. */
export function surplusOf(first: PageText, second: PageText, hunks: Hunk[]): Counter<string> {
  const surplus = new Counter<string>();
  const count = (key: string, amount: number) => {
    for (const each of new Set([key, unitOf(key)])) surplus.add(each, amount);
  };
  for (const { a, b } of hunks) {
    for (const { key } of tokenise(first.text, a)) count(key, -1);
    for (const { key } of tokenise(second.text, b)) count(key, 1);
  }
  return surplus;
}

export class TextVariation {
  /** The runs in which words were replaced, and those in which they came or went. */
  readonly rewritten = new Set<NodeKey>();
  readonly touched = new Set<NodeKey>();
  private readonly replaced = new Set<number>();
  private readonly absences = new Counter<number>();
  private readonly byLine = new SetMap<number, Alternative>();
  private readonly surpluses: Counter<string>[] = [];

  constructor(
    private readonly tree: Tree,
    private readonly first: PageText,
  ) {}

  learn({ content: { texts, diff } }: Reload) {
    this.surpluses.push(surplusOf(this.first, texts.test, diff.changed));
    for (const { a, b } of diff.changed) {
      const own = tokenise(this.first.text, a);
      const [before, after] = [own, tokenise(texts.test.text, b)].map((tokens) => tokens.map(({ key }) => key)) as [
        string[],
        string[],
      ];
      const alternative = { ...a, keys: after, isResized: wordCount(this.first, a) !== wordCount(texts.test, b) };
      for (const line of this.linesNear(a)) this.byLine.add(line, alternative);
      const isPermutation = before.toSorted().join(' ') === after.toSorted().join(' ');
      const kept = new Set(isPermutation ? [] : commonSubsequence(before, after).map(([i]) => i));
      this.touched.add(this.keyAt(a.start));
      for (const [i, { start }] of own.entries()) {
        if (kept.has(i)) continue;
        this.touched.add(this.keyAt(start));
        if (isEmpty(b)) this.absences.add(start);
        else {
          this.replaced.add(start);
          this.rewritten.add(this.keyAt(start));
        }
      }
    }
  }

  /** Whether other words were seen in the place of the token that starts here. */
  isReplaced(offset: number): boolean {
    return this.replaced.has(offset) || isOneOfMany(this.absences.get(offset));
  }

  /** How many loads did without that token. */
  absencesAt(offset: number): number {
    return this.absences.get(offset) ?? 0;
  }

  /** Those that overlap the span or touch it. */
  alternativesAt(span: Span): Alternative[] {
    return this.alternativesInLines(span).filter(({ start, end }) => start <= span.end + 1 && span.start - 1 <= end);
  }

  alternativesInLines(span: Span): Alternative[] {
    return [...new Set(this.linesNear(span).flatMap((line) => [...(this.byLine.get(line) ?? [])]))];
  }

  /** The fewest and the most of a token that any load had, less what the first had. */
  rangeOf(key: string): { least: number; most: number } {
    const counts = [0, ...this.surpluses.map((surplus) => surplus.get(key) ?? 0)];
    return { least: Math.min(...counts), most: Math.max(...counts) };
  }

  /** Maps the offsets of the page as it has been edited since. Text that the first load lacks has none. */
  offsetsFrom(tree: Tree, now: PageText): (offset: number) => number {
    const runs = new Map(this.first.runs.map((run) => [this.tree.at(run.node).key, run]));
    const edited = new Map<number, Map<number, number>>();
    const lettersOf = ({ text }: PageText, { start, end }: Span) => text.slice(start, end).split('');
    return (offset) => {
      const run = now.runs[now.runIndexAt(offset)];
      const earlier = run && runs.get(tree.at(run.node).key);
      if (!run || !earlier) return Number.NaN;
      if (offset >= run.end) return earlier.end + offset - run.end;
      if (tree.at(run.node).text === this.tree.at(earlier.node).text) return earlier.start + offset - run.start;
      const places =
        edited.get(run.node) ?? new Map(commonSubsequence(lettersOf(now, run), lettersOf(this.first, earlier)));
      edited.set(run.node, places);
      return earlier.start + (places.get(offset - run.start) ?? Number.NaN);
    };
  }

  private keyAt(offset: number): NodeKey {
    return this.tree.at(this.first.nodeAt(offset)).key;
  }

  /** Where each line starts that the span is in. The place between two lines is in both. */
  private linesNear(span: Span): number[] {
    if (Number.isNaN(span.start + span.end)) return [];
    const reach = isEmpty(span) ? { start: Math.max(0, span.start - 1), end: span.end + 1 } : span;
    const { start, end } = this.first.linesAround(reach);
    return [start, ...[...this.first.text.slice(start, end).matchAll(/\n/g)].map(({ index }) => start + index + 1)];
  }
}
