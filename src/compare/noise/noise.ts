// Decides which differences are noise, and how to take them out of the open pages.
import type { Adjustment } from '../../model/adjustment.ts';
import { area, inflate, overlaps } from '../../model/geometry.ts';
import { type Both, both, SIDES, type Side } from '../../model/sides.ts';
import type { Analysis } from '../analysis.ts';
import { holderOf } from '../content.ts';
import type { Cause, FactCause, StyleCause } from '../explain/cause.ts';
import { spanOn } from '../explain/text-causes.ts';
import { partsOf } from '../facts.ts';
import type { NodePair } from '../layout/matching.ts';
import { reorderedBy } from '../layout/order.ts';
import { type Hunk, isEmpty } from '../text/diff.ts';
import { judgeText } from './text-noise.ts';
import type { Variation } from './variation.ts';
import { zoneAround } from './zones.ts';

const NEAR_PX = 80;

export class NoisePlan {
  readonly adjustments = both((): Adjustment[] => []);
  /** The elements to list as noise. */
  readonly elements: { side: Side; node: number }[] = [];
  /** The causes that no variation accounts for. */
  readonly remaining: Cause[];
  /** How much of the production page's text, and of its picture, is set aside. */
  readonly share = { text: 0, picture: 0 };
  private readonly hidden = new Set<number>();
  /** Text noise that cannot be written over, because it is not within one run on each side. */
  private readonly scattered: Hunk[] = [];

  constructor(
    private readonly analysis: Analysis,
    private readonly variations: Both<Variation>,
  ) {
    const { content, causes, layout } = analysis;
    const noisyHunks = content.diff.changed.filter((hunk) => this.takeText(hunk));
    const isTextNoise = ({ a, b }: Hunk) => {
      const inside = (hunk: Hunk) =>
        hunk.a.start >= a.start && hunk.a.end <= a.end && hunk.b.start >= b.start && hunk.b.end <= b.end;
      return (
        content.diff.changed.some(inside) &&
        content.diff.changed.filter(inside).every((hunk) => noisyHunks.includes(hunk))
      );
    };
    this.remaining = causes.filter((cause) =>
      cause.kind === 'text' && cause.placed.change.kind !== 'moved' ? !isTextNoise(cause.placed) : !this.take(cause),
    );
    for (const hunk of this.scattered) this.takeScattered(hunk);
    // These differ by chance even where no cause names them, such as a canvas that was also pushed aside.
    for (const side of SIDES) {
      for (const node of variations[side].repainted) {
        const pair = layout.matching.pairOf(side, node);
        if (
          pair &&
          analysis.visual &&
          !this.remaining.some((cause) => cause.kind === 'resource' && cause.nodes.test === pair.test)
        )
          this.hide(pair);
      }
    }
  }

  /** Beside something that varies, a difference may have come back by chance, and is worth more loads. */
  isNearVariation({ boxes }: Cause): boolean {
    const { trees, content } = this.analysis;
    return SIDES.some((side) => {
      const { tokens, properties, repainted, optional, shuffled } = this.variations[side];
      const runs = [...tokens].map((offset) => content.texts[side].nodeAt(offset));
      const nodes = [...runs, ...properties.keys(), ...repainted, ...optional, ...shuffled];
      return nodes.some((node) => overlaps(inflate(trees[side].at(node).box, NEAR_PX), boxes[side]));
    });
  }

  private varies(nodes: NodePair, set: 'repainted' | 'shuffled'): boolean {
    return SIDES.some((side) => this.variations[side][set].has(nodes[side]));
  }

  private take(cause: Cause): boolean {
    const { trees, layout } = this.analysis;
    if (cause.kind === 'stranger') {
      const { side, roots } = cause;
      const { optional } = this.variations[side];
      const isOptional = (root: number) =>
        [...trees[side].lineage(root), ...trees[side].subtree(root)].some((node) => optional.has(node));
      for (const root of roots.filter(isOptional)) this.drop(side, root);
      return roots.every(isOptional);
    }
    if (cause.kind === 'fact') return this.takeFact(cause);
    if (cause.kind === 'style' && !cause.pseudo) return this.takeStyle(cause);
    if (cause.kind === 'text')
      return this.takeOrder(layout.matching.pairOf('test', reorderedBy(layout.matching, 'test', cause.nodes.test)));
    // An image that is always broken on one side is broken, however the other side's rotates.
    const isBroken = (side: Side) =>
      trees[side].at(cause.nodes[side]).resource?.broken && !this.variations[side].repainted.has(cause.nodes[side]);
    return this.varies(cause.nodes, 'repainted') && !SIDES.some(isBroken) && this.hide(cause.nodes);
  }

  private takeText(hunk: Hunk): boolean {
    const { texts } = this.analysis.content;
    const { noise, whole } = judgeText(this.analysis.content, hunk, this.variations);
    for (const part of noise) {
      this.share.text += (part.a.end - part.a.start) / Math.max(1, texts.production.text.length);
      if (!this.overwrite(part)) this.scattered.push(part);
    }
    return whole;
  }

  /** Writes production's words over the test side's, so that the style of the text is still compared. */
  private overwrite({ a, b }: Hunk): boolean {
    const { trees, content } = this.analysis;
    const { production, test } = content.texts;
    const runs = { production: production.runsIn(a), test: test.runsIn(b) };
    const crossesLines =
      production.text.slice(a.start, a.end).includes('\n') || test.text.slice(b.start, b.end).includes('\n');
    if (!runs.test.length || runs.test.length !== runs.production.length || (crossesLines && !this.areTwins(runs)))
      return false;
    const isWritable = (node: number) => {
      const { source, parent } = trees.test.at(node);
      return !source || (source === 'field' && trees.test.at(parent).tag !== 'select');
    };
    if (!runs.test.every(({ node }) => isWritable(node))) return false;
    for (const [i, run] of runs.test.entries()) {
      const source = runs.production[i] ?? run;
      const count = (end: number) =>
        test.spell({ start: run.start, end: Math.min(end, run.end) }).replace(/\s/g, '').length;
      const text = production.spell({ start: Math.max(a.start, source.start), end: Math.min(a.end, source.end) });
      this.adjustments.test.push({
        kind: 'text',
        node: run.node,
        from: count(Math.max(b.start, run.start)),
        to: count(b.end),
        text,
      });
    }
    this.list('test', holderOf(trees.test, test, b));
    return true;
  }

  private areTwins(runs: Both<{ node: number }[]>): boolean {
    return runs.test.every(
      ({ node }, i) => this.analysis.layout.matching.partnerOf('test', node) === runs.production[i]?.node,
    );
  }

  private takeScattered(hunk: Hunk) {
    const { trees, content, layout } = this.analysis;
    const sides = SIDES.filter((side) => !isEmpty(spanOn(side, hunk)));
    const holders = both((side) => holderOf(trees[side], content.texts[side], spanOn(side, hunk)));
    const zone = sides
      .map((side) => zoneAround(this.analysis, this.variations[side], side, holders[side], this.remaining))
      .find(Boolean);
    if (zone) return void this.hide(zone);
    for (const side of sides) {
      const unmatched = layout.unmatched[side].flat();
      for (const run of content.texts[side].runsIn(spanOn(side, hunk))) {
        const root = unmatched.find((each) => trees[side].contains(each, run.node));
        const span = spanOn(side, hunk);
        const count = (end: number) =>
          content.texts[side]
            .spell({ start: run.start, end: Math.max(run.start, Math.min(end, run.end)) })
            .replace(/\s/g, '').length;
        const pair = layout.matching.pairOf(side, trees[side].element(run.node));
        if (root !== undefined) this.drop(side, root);
        else if (trees[side].at(run.node).source && pair) this.hide(pair);
        else {
          this.adjustments[side].push({
            kind: 'text',
            node: run.node,
            from: count(span.start),
            to: count(span.end),
            text: '',
          });
          this.list(side, run.node);
        }
      }
    }
  }

  private takeStyle({ nodes, properties }: StyleCause): boolean {
    const noisy = properties.filter(({ name }) =>
      SIDES.some((side) => this.variations[side].properties.get(nodes[side])?.has(name)),
    );
    if (!noisy.length) return false;
    // An image cannot be copied over, as it is known only by its checksum.
    const values = (side: Side) =>
      noisy.flatMap(({ name, production, test }) =>
        /url\(/.test(production + test) ? [[name, 'none']] : side === 'test' ? [[name, production]] : [],
      );
    for (const side of SIDES)
      this.adjustments[side].push({ kind: 'style', node: nodes[side], values: Object.fromEntries(values(side)) });
    this.list('test', nodes.test);
    return noisy.length === properties.length;
  }

  private takeFact({ nodes, fact: { name, values } }: FactCause): boolean {
    const varying = SIDES.flatMap((side) => this.variations[side].facts.get(`${nodes[side]} ${name}`) ?? []);
    if (!varying.length) return false;
    const mask = (value: string) =>
      varying.includes('all')
        ? '…'
        : partsOf(value)
            .map((part, i) => (varying.some((set) => set !== 'all' && set.has(i)) ? '…' : part))
            .join('');
    for (const side of SIDES)
      this.adjustments[side].push({ kind: 'fact', node: nodes[side], name, value: mask(values[side]) });
    this.list('test', nodes.test);
    return mask(values.production) === mask(values.test);
  }

  /** Puts the test side's children in production's order, so that each is still compared. */
  private takeOrder(container: NodePair | undefined): boolean {
    if (!container || !this.varies(container, 'shuffled')) return false;
    const { matching } = this.analysis.layout;
    const place = (child: number) => matching.partnerOf('test', child) ?? 0;
    const children = matching.trees.test.children(container.test).filter((child) => matching.isMatched('test', child));
    this.adjustments.test.push({
      kind: 'order',
      node: container.test,
      children: children.sort((a, b) => place(a) - place(b)),
    });
    this.list('test', container.test);
    return true;
  }

  private hide(pair: NodePair): true {
    const { trees } = this.analysis;
    if (trees.test.lineage(pair.test).some((node) => this.hidden.has(node))) return true;
    this.hidden.add(pair.test);
    const { width, height } = trees.production.at(pair.production).box;
    for (const side of SIDES) this.adjustments[side].push({ kind: 'hide', node: pair[side], size: { width, height } });
    this.share.picture += (width * height) / area(trees.production.snapshot.size);
    this.list('test', pair.test);
    return true;
  }

  private drop(side: Side, node: number) {
    this.adjustments[side].push({ kind: 'drop', node });
    this.list(side, node);
  }

  private list(side: Side, node: number) {
    this.elements.push({ side, node: this.analysis.trees[side].element(node) });
  }
}
