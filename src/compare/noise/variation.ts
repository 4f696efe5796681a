// What varies between loads of one side. Nodes and offsets are those of its first load.
import type { FactName } from '../../model/snapshot.ts';
import type { Analysis } from '../analysis.ts';
import { holderOf } from '../content.ts';
import type { Cause } from '../explain/cause.ts';
import { partsOf } from '../facts.ts';
import { reorderedBy } from '../layout/order.ts';
import { commonSubsequence } from '../sequence.ts';
import { type Hunk, isEmpty } from '../text/diff.ts';
import { type Span, tokenise } from '../text/tokens.ts';

export class Variation {
  /** The offsets at which tokens start that were different in another load. */
  readonly tokens = new Set<number>();
  /** Text that another load did without. */
  readonly vanishing: Span[] = [];
  /** Places where another load had more text. */
  readonly openings: number[] = [];
  readonly properties = new Map<number, Set<string>>();
  /** Elements that showed something else: other images, canvases, pixels without a known cause. */
  readonly repainted = new Set<number>();
  /** Elements that another load did without. */
  readonly optional = new Set<number>();
  /** Elements whose children came in another order. */
  readonly shuffled = new Set<number>();
  /** For each element and fact, the positions of the parts that varied, or all of them. */
  readonly facts = new Map<`${number} ${FactName}`, Set<number> | 'all'>();

  /** `analysis` holds the first load as its production side and a later one as its test side. */
  learn(analysis: Analysis) {
    for (const hunk of analysis.content.diff.changed) this.learnText(analysis, hunk);
    for (const cause of analysis.causes) this.learnCause(analysis, cause);
  }

  private learnText({ content: { texts } }: Analysis, { a, b }: Hunk) {
    if (isEmpty(a)) return void this.openings.push(a.start);
    if (isEmpty(b)) this.vanishing.push(a);
    const [own, other] = [tokenise(texts.production.text, a), tokenise(texts.test.text, b)];
    const keys = (tokens: typeof own) => tokens.map(({ key }) => key);
    const isPermutation = keys(own).sort().join(' ') === keys(other).sort().join(' ');
    const kept = new Set(isPermutation ? [] : commonSubsequence(keys(own), keys(other)).map(([i]) => i));
    for (const [i, { start }] of own.entries()) if (!kept.has(i)) this.tokens.add(start);
  }

  private learnCause({ trees, content, layout }: Analysis, cause: Cause) {
    if (cause.kind === 'stranger') {
      if (cause.side === 'production') for (const root of cause.roots) this.optional.add(root);
      return;
    }
    const node = cause.nodes.production;
    if (cause.kind === 'text' && cause.placed.change.kind === 'moved') {
      this.shuffled.add(
        reorderedBy(
          layout.matching,
          'production',
          holderOf(trees.production, content.texts.production, cause.placed.a),
        ),
      );
    } else if (cause.kind === 'style' && !cause.pseudo) {
      const names = this.properties.get(node) ?? new Set();
      this.properties.set(node, names);
      for (const { name } of cause.properties) names.add(name);
    } else if (cause.kind === 'fact') {
      const key = `${node} ${cause.fact.name}` as const;
      const [own, other] = [partsOf(cause.fact.values.production), partsOf(cause.fact.values.test)];
      const known = this.facts.get(key) ?? new Set<number>();
      if (known !== 'all') for (const [i, part] of own.entries()) if (part !== other[i]) known.add(i);
      this.facts.set(key, own.length === other.length ? known : 'all');
    } else if (cause.kind !== 'text' && cause.kind !== 'font') this.repainted.add(node);
  }
}
