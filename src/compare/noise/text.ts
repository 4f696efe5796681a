// Words and numbers that vary. The test side gets production's, so that their style is still compared.
import type { Edit } from '../../model/edit.ts';
import { type Both, both, SIDES, type Side } from '../../model/sides.ts';
import { holderOf } from '../content.ts';
import type { Match } from '../diff.ts';
import { type Hunk, isEmpty, spanOn } from '../text/diff.ts';
import { fold } from '../text/fold.ts';
import type { PageText } from '../text/page-text.ts';
import { type Span, tokenise } from '../text/tokens.ts';
import type { Tree } from '../tree.ts';
import type { Counter, Evidence, Noise, Reload } from './evidence.ts';
import { surplusOf, TextVariation } from './text-variation.ts';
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
  if (!runs.every(({ node }) => isWritable(trees.test, node))) return undefined;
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

function isWritable(tree: Tree, node: number): boolean {
  const { source, parent, text = '' } = tree.at(node);
  return !source || (source === 'field' && tree.at(parent).tag !== 'select' && !/^[☐☑○◉]$/.test(text));
}

/** For noise that does not lie in like runs on both sides. `real` has the runs that hold a change too. */
function erased({ trees, content, layout }: Match, hunk: Hunk, real: Both<Set<number>>): Both<Edit[]> {
  const edits = both((): Edit[] => []);
  for (const side of SIDES) {
    const [tree, text, span] = [trees[side], content.texts[side], spanOn(side, hunk)];
    const blocks = layout.unmatched[side].flat().filter((root) => !tree.at(root).inline);
    for (const run of text.runsIn(span)) {
      const { key, source, parent } = tree.at(run.node);
      const pair = layout.matching.pairOf(side, parent);
      // A block that one side alone has goes as a whole or not at all.
      if (blocks.some((root) => tree.contains(root, run.node))) continue;
      if (isWritable(tree, run.node)) {
        edits[side].push({
          kind: 'text',
          node: key,
          from: placeIn(text, run, span.start),
          to: placeIn(text, run, span.end),
          text: '',
        });
      } else if (pair && !SIDES.some((each) => trees[each].children(pair[each]).some((node) => real[each].has(node)))) {
        for (const each of SIDES) {
          const node = trees[each].at(pair[each]).key;
          edits[each].push(
            source === 'field'
              ? { kind: 'blank', node }
              : { kind: 'style', node, pseudo: source ?? '', values: { content: '""' } },
          );
        }
      }
    }
  }
  return edits;
}

export class TextEvidence implements Evidence {
  readonly variations: Both<TextVariation>;
  /** How many more of each token the test side had at first. */
  private readonly surplus: Counter<string>;

  constructor(
    { trees, content: { texts, diff } }: Match,
    private readonly isRare: (absences: number) => boolean,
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
  isExclusive(side: Side, key: string): boolean {
    const { production, test } = both((each) => this.variations[each].rangeOf(key));
    const surplus = this.surplus.get(key) ?? 0;
    return side === 'test' ? surplus + test.least > production.most : production.least > surplus + test.most;
  }

  holdsExclusiveText({ trees }: Match, side: Side, root: number): boolean {
    return trees[side].subtree(root).some((node) => {
      const text = fold(trees[side].at(node).text ?? '').text;
      return tokenise(text, { start: 0, end: text.length }).some(({ key }) => this.isExclusive(side, key));
    });
  }

  plan(match: Match): Noise[] {
    const { trees, content } = match;
    const records = both((side) => this.recordOf(match, side));
    const verdicts = content.diff.changed.map((hunk) => ({ hunk, ...judgeText(hunk, records, this.isRare) }));
    const real = both((side) => {
      const spans = verdicts.filter(({ whole }) => !whole).map(({ hunk }) => spanOn(side, hunk));
      return new Set(spans.flatMap((span) => content.texts[side].runsIn(span)).map(({ node }) => node));
    });
    return verdicts
      .flatMap(({ noise }) => noise)
      .map((part) => {
        const side = isEmpty(part.b) ? 'production' : 'test';
        const { key } = trees[side].at(holderOf(trees[side], content.texts[side], spanOn(side, part)));
        const test = overwritten(match, part);
        return {
          aspect: 'text',
          side,
          key,
          edits: test ? { test } : erased(match, part, real),
          hides: { text: part.a.end - part.a.start },
        };
      });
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
      absences: ({ start, key }) => (this.isExclusive(side, key) ? 0 : variation.absencesAt(first(start))),
      alternativesAt: (span) => variation.alternativesAt(firstSpan(span)),
      isResized: (span) => variation.alternativesInLines(firstSpan(span)).some(({ isResized }) => isResized),
    };
  }
}
