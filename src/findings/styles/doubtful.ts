// A margin may act far from its own edge, by stretching a neighbour. But a refactor also moves margins about to no
// effect. So such a value is a cause only if putting it back brings the boxes around it nearer to production's.
import type { NodePair } from '../../compare/layout/matching.ts';
import type { Box } from '../../model/geometry.ts';
import { groupBy } from '../../model/group-by.ts';
import { both } from '../../model/sides.ts';
import type { Scene } from '../scene.ts';
import type { PropertyChange, StyleCause } from './causes.ts';
import { familyOf } from './style-key.ts';

const MAX_TRIALS = 120;
const MAX_WATCHED = 40;
const LEAST_PX = 0.5;

/** What holds the element first, and then all that is beside it and in it. */
function surroundingsOf({ comparison: { trees, layout } }: Scene, node: number): NodePair[] {
  const tree = trees.test;
  const pairOf = (each: number) => (tree.isText(each) ? [] : (layout.matching.pairOf('test', each) ?? []));
  const [holder] = tree.lineage(node).slice(1).flatMap(pairOf);
  if (!holder) return [];
  const near = [node, ...tree.children(node), ...tree.children(tree.at(node).parent)];
  return [holder, ...[...new Set(near)].slice(0, MAX_WATCHED).flatMap(pairOf)];
}

/** In pixels, with each side's places taken from its first box. */
function distance(a: Box[], b: Box[]): number {
  const lengthsOf = (boxes: Box[]) =>
    boxes.flatMap(({ x, y, width, height }) => [x - (boxes[0]?.x ?? 0), y - (boxes[0]?.y ?? 0), width, height]);
  const others = lengthsOf(b);
  return lengthsOf(a).reduce((sum, length, i) => sum + Math.abs(length - (others[i] ?? 0)), 0);
}

/** The doubtful causes that stand the test, each with only the properties that do. */
export async function confirmDoubtful(scene: Scene, doubtful: StyleCause[]): Promise<StyleCause[]> {
  const { trees, layout } = scene.comparison;
  const answers = new Map<string, boolean>();
  const confirmed: StyleCause[] = [];
  for (const cause of doubtful) {
    const around = surroundingsOf(scene, cause.nodes.test);
    const boxes = both((side) => around.map((pair) => layout.matching.boxesOf(pair)[side]));
    const now = distance(boxes.production, boxes.test);
    if (now < LEAST_PX) continue;
    const { key, tag, classes } = trees.test.at(cause.nodes.test);
    const helps = async (changes: PropertyChange[]) => {
      const watched = trees.test.keysOf(around.map(({ test }) => test));
      const then = await scene.pair.test.inspector.boxesWith(
        key,
        changes.map(({ name, production }) => [name, production]),
        watched,
      );
      return !!then && distance(boxes.production, then) <= now - LEAST_PX;
    };
    const properties: PropertyChange[] = [];
    for (const changes of groupBy(cause.properties, ({ name }) => familyOf(name)).values()) {
      const question = JSON.stringify([tag, classes, changes]);
      if (!answers.has(question) && answers.size < MAX_TRIALS) answers.set(question, await helps(changes));
      if (answers.get(question)) properties.push(...changes);
    }
    if (properties.length) confirmed.push({ ...cause, properties });
  }
  return confirmed;
}
