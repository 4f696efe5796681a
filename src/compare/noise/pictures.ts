// Images, canvases and other boxes without content of their own that show something else on each load. They are blanked.
import { area, type Box } from '../../model/geometry.ts';
import { type Both, both, SIDES, type Side } from '../../model/sides.ts';
import type { NodeKey } from '../../model/snapshot.ts';
import type { Comparison, Match } from '../diff.ts';
import { differs } from '../layout/layout.ts';
import type { NodePair } from '../layout/matching.ts';
import { anyMarked, copyOf, fill } from '../pixels/marks.ts';
import { pixelDigest } from '../pixels/picture.ts';
import { Counter, differByChance, type Evidence, isOneOfMany, type Noise, type Reload, SetMap } from './evidence.ts';

const isResized = ({ production, test }: Both<Box>) =>
  differs(production.width, test.width) || differs(production.height, test.height);

/** At another fraction of a pixel, the same thing is painted otherwise. */
const isOnOtherPixels = ({ production, test }: Both<Box>) =>
  (['x', 'y'] as const).some((axis) =>
    differs(test[axis] - production[axis], Math.round(test[axis] - production[axis])),
  );

export class PictureEvidence implements Evidence {
  /** The digests of the other files or bitmaps, and where there are none, of the other pixels. */
  private readonly contents = both(() => new SetMap<NodeKey>());
  private readonly pixels = both(() => new SetMap<NodeKey>());
  private readonly absences = both(() => new Counter<NodeKey>());
  private readonly resized = both(() => new Set<NodeKey>());

  /** `knownToVary` gives the nodes whose pixels vary for a reason that other evidence has. */
  constructor(
    private readonly first: Comparison,
    private readonly knownToVary: (side: Side) => NodeKey[],
  ) {}

  learn(reload: Reload) {
    const { side, trees, layout, visual } = reload;
    if (!visual) return;
    for (const [node, { key, resource }] of trees.production.nodes.entries()) {
      if (!resource?.digest || resource.kind === 'drawing') continue;
      const pair = layout.matching.pairOf('production', node);
      const digest = pair && trees.test.at(pair.test).resource?.digest;
      if (!pair || !digest) this.absences[side].add(key);
      else if (digest !== resource.digest) {
        this.contents[side].add(key, digest);
        if (isResized(layout.matching.boxesOf(pair))) this.resized[side].add(key);
      }
    }
    for (const pair of this.repaintedIn(reload)) {
      this.pixels[side].add(
        trees.production.at(pair.production).key,
        pixelDigest(visual.pictures.test, trees.test.at(pair.test).box),
      );
    }
  }

  keys(side: Side) {
    return [...this.contents[side].keys(), ...this.pixels[side].keys()];
  }

  rotates(side: Side, key: NodeKey): boolean {
    return this.contents[side].has(key);
  }

  plan({ trees, layout }: Match): Noise[] {
    return layout.matching.pairs.flatMap((pair): Noise[] => {
      const own = both((side) => trees[side].at(pair[side]));
      const keys = both((side) => own[side].key);
      const digests = both((side) => own[side].resource?.digest ?? '');
      const isSample = digests.production !== digests.test && isOneOfMany(this.absences.test.get(keys.test));
      const rotates =
        isSample ||
        differByChance(
          digests,
          both((side) => this.contents[side].get(keys[side])),
        );
      // An image that is always broken on production is broken, however the test side's rotates.
      const isBroken = own.production.resource?.broken && !this.contents.production.has(keys.production);
      if (rotates ? isBroken : !this.isRepainted(keys)) return [];
      const { width, height } = own.production.box;
      const size = isSample || SIDES.some((side) => this.resized[side].has(keys[side])) ? { width, height } : undefined;
      const edits = both((side) => [{ kind: 'blank' as const, node: keys[side], size }]);
      return [{ aspect: 'picture', side: 'test', key: keys.test, edits, hides: { picture: width * height } }];
    });
  }

  private isRepainted(keys: Both<NodeKey>): boolean {
    const seen = both((side) => this.pixels[side].get(keys[side]));
    const { trees, pictures } = this.first;
    if (!pictures || !(seen.production || seen.test)) return false;
    const atFirst = (side: Side) =>
      pixelDigest(pictures[side], trees[side].at(trees[side].indexOf(keys[side]) ?? 0).box);
    return differByChance(both(atFirst), seen);
  }

  /** The empty elements whose own pixels differ for no other reason, such as a WebGL canvas. The smallest comes first. */
  private repaintedIn({ side, trees, layout, visual }: Reload): NodePair[] {
    if (!visual) return [];
    const { matching } = layout;
    const marks = copyOf(visual.differing);
    for (const key of [...this.knownToVary(side), ...this.contents[side].keys()]) {
      const node = trees.production.indexOf(key);
      if (node === undefined) continue;
      fill(marks, matching.project('production', node), 0);
      const pair = matching.pairOf('production', node);
      if (pair) fill(marks, matching.boxesOf(pair).test, 0);
    }
    const isEmpty = (pair: NodePair) =>
      SIDES.every((load) => trees[load].end(pair[load]) === pair[load] + 1 && !trees[load].isText(pair[load]));
    const size = ({ test }: NodePair) => area(trees.test.at(test).box) - (trees.test.at(test).resource ? 1 : 0);
    return matching.pairs
      .filter((pair) => isEmpty(pair) && anyMarked(marks, trees.test.at(pair.test).box))
      .sort((a, b) => size(a) - size(b))
      .filter((pair) => {
        const boxes = matching.boxesOf(pair);
        const { resource, hidden } = trees.test.at(pair.test);
        // The same file or bitmap is the same picture, whatever shows through it.
        if (hidden || (resource?.digest && resource.kind !== 'drawing') || isResized(boxes) || isOnOtherPixels(boxes))
          return false;
        const digests = both((load) => pixelDigest(visual.pictures[load], boxes[load]));
        const isRepainted = digests.production !== digests.test && anyMarked(marks, boxes.test);
        if (isRepainted) fill(marks, boxes.test, 0);
        return isRepainted;
      });
  }
}
