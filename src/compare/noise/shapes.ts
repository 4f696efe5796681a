// The shapes of an inline SVG that vary, such as a live chart's line. Its steady shapes and its labels are still compared.
import type { Edit } from '../../model/edit.ts';
import { type Both, both, bothAsync, SIDES, type Side } from '../../model/sides.ts';
import type { NodeKey, Shape } from '../../model/snapshot.ts';
import type { NodePair } from '../layout/matching.ts';
import { anyMarked } from '../pixels/marks.ts';
import { commonSubsequence } from '../sequence.ts';
import { differByChance, type Evidence, type Noise, type OpenMatch, type Reload, SetMap } from './evidence.ts';

const UNSET = '\0';
/** Stands among a drawing's unsteady shapes when their number varies. */
const THEIR_NUMBER = -1;

async function readShapes({ trees, inspectors }: OpenMatch, pairs: NodePair[]) {
  const keys = pairs.map((pair) => both((side) => trees[side].at(pair[side]).key));
  const found = await bothAsync((side) => inspectors[side].shapesOf(keys.map((each) => each[side])));
  return keys.map((drawing, i) => ({ drawing, shapes: both((side) => found[side][i] ?? []) }));
}

const areLinedUp = ({ production, test }: Both<Shape[]>) =>
  production.length === test.length && production.every(({ tag }, i) => tag === test[i]?.tag);

/** The attributes that differ between shapes in the same place. */
const changesIn = (shapes: Both<Shape[]>) =>
  shapes.production.flatMap(({ attributes }, shape) =>
    Object.keys({ ...attributes, ...shapes.test[shape]?.attributes })
      .map((name) => ({ shape, name, ...both((side) => shapes[side][shape]?.attributes[name] ?? UNSET) }))
      .filter(({ production, test }) => production !== test),
  );

/** The shapes of each drawing that the other lacks. */
function lonesIn(shapes: Both<Shape[]>): Both<number[]> {
  const { production, test } = both((side) => shapes[side].map((shape) => JSON.stringify(shape)));
  const shared = commonSubsequence(production, test);
  return both((side) => {
    const kept = new Set(shared.map(([i, j]) => (side === 'test' ? j : i)));
    return [...shapes[side].keys()].filter((i) => !kept.has(i));
  });
}

export class ShapeEvidence implements Evidence {
  /** By drawing, shape and attribute. */
  private readonly values = both(() => new SetMap<string>());
  /** For each drawing that varies, the shapes that some load lacked in just that form. */
  private readonly unsteady = both(() => new SetMap<NodeKey, number>());

  async learn(reload: Reload) {
    const { side, trees, layout, visual } = reload;
    const pairs = layout.matching.pairs.filter(({ test }) => {
      const { resource, box } = trees.test.at(test);
      return resource?.kind === 'drawing' && visual && anyMarked(visual.differing, box);
    });
    for (const { drawing, shapes } of await readShapes(reload, pairs)) {
      const changes = areLinedUp(shapes) ? changesIn(shapes) : undefined;
      for (const { shape, name, test } of changes ?? [])
        this.values[side].add(`${drawing.production} ${shape} ${name}`, test);
      for (const shape of changes?.map((change) => change.shape) ?? [THEIR_NUMBER, ...lonesIn(shapes).production])
        this.unsteady[side].add(drawing.production, shape);
    }
  }

  keys(side: Side) {
    return this.unsteady[side].keys();
  }

  async plan(match: OpenMatch): Promise<Noise[]> {
    const { trees, layout } = match;
    const pairs = layout.matching.pairs.filter((pair) =>
      SIDES.some((side) => this.unsteady[side].has(trees[side].at(pair[side]).key)),
    );
    return (await readShapes(match, pairs)).map(({ drawing, shapes }) => ({
      aspect: 'picture',
      side: 'test',
      key: drawing.test,
      edits: areLinedUp(shapes) ? { test: this.copies(drawing, shapes) } : this.drops(drawing, shapes),
    }));
  }

  private copies(drawing: Both<NodeKey>, shapes: Both<Shape[]>): Edit[] {
    const isNoise = (change: ReturnType<typeof changesIn>[number]) => {
      const seen = both((side) => this.values[side].get(`${drawing[side]} ${change.shape} ${change.name}`));
      const unsteady = this.unsteady.test.get(drawing.test);
      return differByChance(change, seen) || (unsteady?.has(THEIR_NUMBER) && unsteady.has(change.shape));
    };
    return changesIn(shapes)
      .filter(isNoise)
      .map(({ shape, name, production }) => ({
        kind: 'shape',
        node: drawing.test,
        shape,
        attributes: { [name]: production === UNSET ? null : production },
      }));
  }

  /** Only where the number of shapes was seen to vary, and the test side's drawing does not stand still. */
  private drops(drawing: Both<NodeKey>, shapes: Both<Shape[]>): Partial<Both<Edit[]>> {
    const unsteady = both((side) => this.unsteady[side].get(drawing[side]));
    if (!unsteady.test || !SIDES.some((side) => unsteady[side]?.has(THEIR_NUMBER))) return {};
    const lones = lonesIn(shapes);
    return both((side) =>
      lones[side]
        .filter((shape) => (unsteady[side]?.has(shape) ?? true) && !shapes[side][shape]?.holdsText)
        .map((shape) => ({ kind: 'shape', node: drawing[side], shape, attributes: { display: 'none' } })),
    );
  }
}
