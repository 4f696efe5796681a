// Words and numbers that vary. The test side gets production's, so that their style is still compared.
import type { Edit } from '../../model/edit.ts';
import { type Both, both, SIDES, type Side } from '../../model/sides.ts';
import { holderOf } from '../content.ts';
import type { Match } from '../diff.ts';
import type { NodePair } from '../layout/matching.ts';
import { type Hunk, isEmpty, spanOn } from '../text/diff.ts';
import { fold } from '../text/fold.ts';
import type { PageText } from '../text/page-text.ts';
import { type Span, tokenise } from '../text/tokens.ts';
import { type Counter, type Evidence, type Noise, overwriting, type Progress, type Reload } from './evidence.ts';
import { surplusOf, TextVariation, unitOf } from './text-variation.ts';
import { judgeText, type TextRecord } from './text-verdict.ts';

/** Where in a run an offset is, counted as an edit counts. */
const placeIn = (text: PageText, run: Span, offset: number) =>
  text.spell({ start: run.start, end: Math.max(run.start, Math.min(offset, run.end)) }).replace(/\s/g, '').length;

function overwritten({ trees, content, layout }: Match, { a, b }: Hunk): Edit[] | undefined {
  const { production, test } = content.texts;
  const [sources, runs] = [production.runsIn(a), test.runsIn(b)];
  const crossesLines = (production.text.slice(a.start, a.end) + test.text.slice(b.start, b.end)).includes('\n');
  const areTwins = () => runs.every(({ node }, i) => layout.matching.partnerOf('test', node) === sources[i]?.node);
  if (!runs.length || runs.length !== sources.length || (crossesLines && !areTwins())) return undefined;
  return runs.map((run, i) => {
    const { start, end } = sources[i] ?? run;
    const text = production.spell({ start: Math.max(a.start, start), end: Math.min(a.end, end) });
    return {
      kind: 'text',
      node: trees.test.at(run.node).key,
      from: placeIn(test, run, b.start),
      to: placeIn(test, run, b.end),
      text,
    };
  });
}

/** The two runs that hold the whole hunk, if they are each other's. */
function runsAround({ content: { texts }, layout }: Match, hunk: Hunk): NodePair | undefined {
  const side = isEmpty(hunk.b) ? 'production' : 'test';
  const pair = layout.matching.pairOf(side, texts[side].nodeAt(spanOn(side, hunk).start));
  const holds = (each: Side) => {
    const { start, end } = spanOn(each, hunk);
    const near = [start - 1, start, start + 1].map((offset) => texts[each].runs[texts[each].runIndexAt(offset)]);
    return near.some((run) => run?.node === pair?.[each] && run && run.start - 1 <= start && end <= run.end + 1);
  };
  return pair && SIDES.every(holds) ? pair : undefined;
}

/** For noise that does not lie in like runs on both sides. */
function erased({ trees, content, layout }: Match, side: Side, span: Span): Edit[] {
  const [tree, text] = [trees[side], content.texts[side]];
  // A block that one side alone has goes as a whole or not at all.
  const blocks = layout.unmatched[side].flat().filter((root) => !tree.at(root).inline);
  return text
    .runsIn(span)
    .filter(({ node }) => !blocks.some((root) => tree.contains(root, node)))
    .map((run) => ({
      kind: 'text',
      node: tree.at(run.node).key,
      from: placeIn(text, run, span.start),
      to: placeIn(text, run, span.end),
      text: '',
    }));
}

export class TextEvidence implements Evidence {
  readonly variations: Both<TextVariation>;
  /** How many more of each token the test side had at first. */
  private readonly surplus: Counter<string>;

  constructor(
    { trees, content: { texts, diff } }: Match,
    private readonly progress: Progress,
  ) {
    this.variations = both((side) => new TextVariation(trees[side], texts[side]));
    this.surplus = surplusOf(texts.production, texts.test, diff.changed);
  }

  learn(reload: Reload) {
    this.variations[reload.side].learn(reload);
  }

  keys(side: Side) {
    return this.variations[side].touched;
  }

  /** Every load of this side has more of the token than any load of the other. It is steady, wherever it shows. */
  private isExclusive(side: Side, key: string): boolean {
    const { production, test } = both((each) => this.variations[each].rangeOf(key));
    const surplus = this.surplus.get(key) ?? 0;
    return side === 'test' ? surplus + test.least > production.most : production.least > surplus + test.most;
  }

  /** The tokens of the text that are exclusive, or whose unit is. */
  exclusiveIn(side: Side, words = ''): string[] {
    const { text } = fold(words);
    return tokenise(text, { start: 0, end: text.length })
      .map(({ key }) => key)
      .filter((key) => this.isExclusive(side, key) || (unitOf(key) !== '#' && this.isExclusive(side, unitOf(key))));
  }

  /** Whether taking these elements out would take the last sight of such a token with them. Asked of each. */
  holdLastExclusiveText(match: Match, side: Side, roots: number[]): boolean[] {
    const tree = match.trees[side];
    const held = roots.map((root) => tree.subtree(root).flatMap((node) => this.exclusiveIn(side, tree.at(node).text)));
    if (!held.flat().length) return roots.map(() => false);
    const { texts, diff } = match.content;
    const isOutside = (offset: number) => !roots.some((root) => tree.contains(root, texts[side].nodeAt(offset)));
    const differing = diff.changed.flatMap((hunk) => tokenise(texts[side].text, spanOn(side, hunk)));
    const left = new Set(differing.filter(({ start }) => isOutside(start)).map(({ key }) => key));
    return held.map((keys) => keys.some((key) => !left.has(key)));
  }

  plan(match: Match): Noise[] {
    const { trees, content } = match;
    const records = both((side) => this.recordOf(match, side));
    const verdicts = content.diff.changed.map((hunk) => ({
      hunk,
      parts: judgeText(hunk, records, this.progress),
      runs: runsAround(match, hunk),
    }));
    // A run with nothing but noise in it is written over as a whole, which keeps its spaces right.
    const mixed = verdicts.filter(({ hunk, parts, runs }) => parts[0] !== hunk || !runs);
    const inParts = both(
      (side) =>
        new Set(
          mixed.flatMap(
            ({ hunk, runs }) => runs?.[side] ?? content.texts[side].runsIn(spanOn(side, hunk)).map(({ node }) => node),
          ),
        ),
    );
    const written = new Set<number>();
    const editsFor = (part: Hunk, runs?: NodePair): Noise['edits'] => {
      if (runs && !SIDES.some((side) => inParts[side].has(runs[side]))) {
        const isFirst = !written.has(runs.test);
        written.add(runs.test);
        return { test: isFirst ? [overwriting(trees, runs)] : [] };
      }
      const test = overwritten(match, part);
      return test ? { test } : both((side) => erased(match, side, spanOn(side, part)));
    };
    // Editing a part of a line would blur what later loads can show about the rest of it.
    const lineOf = ({ b }: Hunk) => content.texts.test.linesAround(b).start;
    const inDoubt = new Set(
      this.progress.isLast
        ? []
        : verdicts.filter(({ hunk, parts }) => parts[0] !== hunk).map(({ hunk }) => lineOf(hunk)),
    );
    return verdicts
      .filter(({ hunk }) => !inDoubt.has(lineOf(hunk)))
      .flatMap(({ parts, runs }) =>
        parts.map((part): Noise => {
          const side = isEmpty(part.b) ? 'production' : 'test';
          const { key } = trees[side].at(holderOf(trees[side], content.texts[side], spanOn(side, part)));
          return { aspect: 'text', side, key, edits: editsFor(part, runs), hides: { text: part.a.end - part.a.start } };
        }),
      );
  }

  private recordOf({ trees, content }: Match, side: Side): TextRecord {
    const [page, variation] = [content.texts[side], this.variations[side]];
    const first = variation.offsetsFrom(trees[side], page);
    const firstSpan = ({ start, end }: Span) => ({
      start: first(start),
      end: start < end ? first(end - 1) + 1 : first(start),
    });
    return {
      page,
      isReplaced: ({ start, key }) => variation.isReplaced(first(start)) && !this.isExclusive(side, key),
      hasOwnUnit: ({ key }) => this.isExclusive(side, unitOf(key)),
      absences: ({ start, key }) => (this.isExclusive(side, key) ? 0 : variation.absencesAt(first(start))),
      alternativesAt: (span) => variation.alternativesAt(firstSpan(span)),
      isResized: (span) => variation.alternativesInLines(firstSpan(span)).some(({ isResized }) => isResized),
    };
  }
}
