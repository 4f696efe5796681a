// A margin may act far from its own edge, by stretching a neighbour. But a refactor also moves margins about to no
// effect. So such a value is a cause only if putting it back brings what is drawn around it nearer to production's
// places, and takes nothing further away.
import type { NodePair } from '../../compare/layout/matching.ts';
import { area, type Box } from '../../model/geometry.ts';
import { groupBy } from '../../model/group-by.ts';
import { both } from '../../model/sides.ts';
import type { Scene } from '../scene.ts';
import type { PropertyChange, StyleCause } from './causes.ts';
import { familyOf } from './style-key.ts';

const MAX_TRIALS = 120;
const MAX_WATCHED = 20;
const LEAST_PX = 0.5;

/** What is drawn in the element and beside it. A box that draws nothing may differ freely. */
function drawnAround({ comparison: { trees, layout } }: Scene, node: number): NodePair[] {
  const tree = trees.test;
  const drawnIn = (root: number) =>
    tree
      .subtree(root)
      .filter((each) => {
        const { text, painted, resource, hidden, box } = tree.at(each);
        return (text || painted || resource) && !hidden && area(box) && layout.matching.isMatched('test', each);
      })
      .slice(0, MAX_WATCHED);
  const near = new Set([...drawnIn(Math.max(0, tree.at(node).parent)), ...drawnIn(node)]);
  return [...near].flatMap((each) => layout.matching.pairOf('test', each) ?? []);
}

const movedBy = (box: Box, by?: Box): Box =>
  by ? { x: box.x + by.x, y: box.y + by.y, width: box.width + by.width, height: box.height + by.height } : box;

/** How far each length is from its twin, with each side's places taken from its first box. */
function gapsBetween(a: Box[], b: Box[]): number[] {
  const lengthsOf = (boxes: Box[]) =>
    boxes.flatMap(({ x, y, width, height }) => [x - (boxes[0]?.x ?? 0), y - (boxes[0]?.y ?? 0), width, height]);
  const others = lengthsOf(b);
  return lengthsOf(a).map((length, i) => Math.abs(length - (others[i] ?? 0)));
}

/** The doubtful causes that stand the test, each with only the properties that do. */
export async function confirmDoubtful(scene: Scene, doubtful: StyleCause[]): Promise<StyleCause[]> {
  const { trees, layout } = scene.comparison;
  const answers = new Map<string, boolean>();
  const confirmed: StyleCause[] = [];
  for (const cause of doubtful) {
    const around = drawnAround(scene, cause.nodes.test);
    const boxes = both((side) => around.map((pair) => layout.matching.boxesOf(pair)[side]));
    const now = gapsBetween(boxes.production, boxes.test);
    if (now.every((gap) => gap < LEAST_PX)) continue;
    const { key, tag, classes } = trees.test.at(cause.nodes.test);
    const helps = async (changes: PropertyChange[]) => {
      const watched = trees.test.keysOf(around.map(({ test }) => test));
      const moves = await scene.pair.test.inspector.movesWith(
        key,
        changes.map(({ name, production }) => [name, production]),
        watched,
      );
      const then = moves && boxes.test.map((box, i) => movedBy(box, moves[i]));
      const gains = then ? gapsBetween(boxes.production, then).map((gap, i) => (now[i] ?? 0) - gap) : [];
      return gains.some((gain) => gain >= LEAST_PX) && gains.every((gain) => gain > -LEAST_PX);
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
