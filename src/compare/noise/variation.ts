// All that reloads have shown of a page, and what follows from it. Only what was seen to vary is ever taken out.
import { type Box, inflate, overlaps } from '../../model/geometry.ts';
import { type Both, SIDES, type Side } from '../../model/sides.ts';
import type { NodeKey } from '../../model/snapshot.ts';
import type { Comparison } from '../diff.ts';
import type { Difference } from '../difference.ts';
import { spanOn } from '../text/diff.ts';
import { AddressEvidence } from './addresses.ts';
import { type Evidence, type Noise, type OpenMatch, Progress, type Reload } from './evidence.ts';
import { OrderEvidence } from './order.ts';
import { PictureEvidence } from './pictures.ts';
import { PresenceEvidence } from './presence.ts';
import { SampleEvidence } from './samples.ts';
import { ShapeEvidence } from './shapes.ts';
import { StyleEvidence } from './styles.ts';
import { TextEvidence } from './text.ts';

const NEAR_PX = 80;

export class Variation {
  readonly progress = new Progress();
  readonly addresses: AddressEvidence;
  /** In the order in which their edits are made: each kind is planned on the page that those before it have left. */
  private readonly kinds: Evidence[];
  private readonly samples: SampleEvidence;
  private readonly planned = new Set<string>();

  constructor(first: Comparison, listed: Both<string>) {
    const { progress } = this;
    const text = new TextEvidence(first, progress);
    const pictures: PictureEvidence = new PictureEvidence(first, (side) =>
      this.kinds.flatMap((kind) => (kind === pictures ? [] : [...kind.keys(side)])),
    );
    const rotates = (side: Side, key: NodeKey) =>
      text.variations[side].rewritten.has(key) || pictures.rotates(side, key);
    const presence = new PresenceEvidence(first, {
      rotates,
      progress,
      holdLastExclusiveText: text.holdLastExclusiveText.bind(text),
    });
    const order = new OrderEvidence(rotates);
    this.samples = new SampleEvidence((side, words) => text.exclusiveIn(side, words).length > 0);
    this.kinds = [this.samples, presence, order, new StyleEvidence(), new ShapeEvidence(), text, pictures];
    this.addresses = new AddressEvidence(listed);
  }

  async learn(reload: Reload) {
    for (const kind of this.kinds) await kind.learn(reload);
    this.addresses.learn(reload);
  }

  /** The next noise to take out; none when all that is known is out. No edit is planned twice. */
  async plan(match: OpenMatch): Promise<Noise[]> {
    const isNew = ({ edits }: Noise) => {
      const { size } = this.planned;
      for (const side of SIDES) for (const edit of edits[side] ?? []) this.planned.add(side + JSON.stringify(edit));
      return this.planned.size > size;
    };
    // Until a sample has been lined up by place, its words pair the wrong items, and edits that go by them would spoil it.
    const mustWait = ({ side, key }: Noise) => !this.progress.isLast && this.samples.isUnsettled(match, side, key);
    for (const kind of this.kinds) {
      const noise = (await kind.plan(match)).filter((each) => kind === this.samples || !mustWait(each)).filter(isNew);
      if (noise.length) return noise;
    }
    return [];
  }

  /** Beside something that varies, a difference may have come back by chance, and is worth more loads. */
  isNearAny(comparison: Comparison, differences: Difference[]): boolean {
    const { trees, content, layout } = comparison;
    const onTest = (side: Side, node: number) =>
      side === 'test' ? trees.test.at(node).box : layout.matching.project(side, node);
    const varying = SIDES.flatMap((side) =>
      this.kinds
        .flatMap((kind) => [...kind.keys(side)])
        .flatMap((key) => trees[side].indexOf(key) ?? [])
        .map((node) => inflate(onTest(side, node), NEAR_PX)),
    );
    const boxesOf = (difference: Difference): Box[] => {
      if (difference.kind === 'region') return [difference.region];
      if (difference.kind === 'typeface') return [onTest('test', difference.runs.test)];
      if (difference.kind === 'covered') return [onTest('test', difference.control)];
      if (difference.kind === 'fact')
        return difference.fact.name === 'title' ? [] : [onTest('test', difference.fact.nodes.test)];
      if (difference.kind !== 'text') return [];
      return SIDES.map((side) => onTest(side, content.texts[side].nodeAt(spanOn(side, difference.placed).start)));
    };
    return differences.some(
      (difference) =>
        ((difference.kind === 'fact' || difference.kind === 'redirect') &&
          this.addresses.varies(comparison, difference)) ||
        boxesOf(difference).some((box) => varying.some((near) => overlaps(near, box))),
    );
  }
}
