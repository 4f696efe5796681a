// A page's visible text as one string, with the way back from any offset to the node that shows it.
import type { Tree } from '../tree.ts';
import { fold } from './fold.ts';
import type { Span } from './tokens.ts';

export interface Line extends Span {
  key: string;
  /** It is the first line of a list item or table row, and so names it. */
  leadsItem: boolean;
}

interface Run extends Span {
  node: number;
}

const ITEM = /^(li|tr|article)$/;

export class PageText {
  /** As the page spells it. Lines are the text of blocks, not as they wrap. */
  readonly source: string;
  /** Folded; all offsets count in this. */
  readonly text: string;
  readonly lines: Line[] = [];
  readonly runs: Run[] = [];
  private readonly original: (offset: number) => number;

  constructor(tree: Tree) {
    const parts: string[] = [];
    const starts: [offset: number, node: number][] = [];
    let length = 0;
    for (const [node, { text, gap = ' ' }] of tree.nodes.entries()) {
      if (!text) continue;
      const before = length ? gap : '';
      starts.push([length + before.length, node]);
      parts.push(before, text);
      length += before.length + text.length;
    }
    this.source = parts.join('');
    ({ text: this.text, original: this.original } = fold(this.source));

    let offset = 0;
    const folded = (target: number) => {
      if (this.text.length === this.source.length) return target;
      while (offset < this.text.length && this.original(offset) < target) offset++;
      return offset;
    };
    for (const [start, node] of starts) {
      this.runs.push({ node, start: folded(start), end: folded(start + (tree.at(node).text?.length ?? 0)) });
    }
    let lastItem: number | undefined;
    for (const { 0: key, index } of this.text.matchAll(/[^\n]+/g)) {
      const item = tree.lineage(this.nodeAt(index)).find((each) => ITEM.test(tree.at(each).tag));
      this.lines.push({
        key,
        start: index,
        end: index + key.length,
        leadsItem: item !== undefined && item !== lastItem,
      });
      lastItem = item;
    }
  }

  /** The position in `runs` of the run that holds the offset, or of the last one before it. */
  runIndexAt(offset: number): number {
    let [low, high] = [0, this.runs.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((this.runs[middle]?.start ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  nodeAt(offset: number): number {
    return this.runs[this.runIndexAt(offset)]?.node ?? 0;
  }

  runsIn({ start, end }: Span): Run[] {
    return start < end ? this.runs.slice(this.runIndexAt(start), this.runIndexAt(end - 1) + 1) : [];
  }

  /** The span as the page spells it, on one line. */
  spell({ start, end }: Span): string {
    return this.source.slice(this.original(start), this.original(end)).replaceAll('\n', ' ');
  }

  /** Widens a span to whole lines. */
  linesAround({ start, end }: Span): Span {
    const lineEnd = this.text.indexOf('\n', end);
    return {
      start: start ? this.text.lastIndexOf('\n', start - 1) + 1 : 0,
      end: lineEnd < 0 ? this.text.length : lineEnd,
    };
  }
}
