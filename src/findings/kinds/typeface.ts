// Japanese text in other lettering, such as Mincho for Gothic, where no installed font shows it.
import { type DifferenceOf, ofKind } from '../../compare/difference.ts';
import { say } from '../../messages/message.ts';
import { english } from '../../messages/render.ts';
import { groupBy } from '../../model/group-by.ts';
import { both, bothAsync } from '../../model/sides.ts';
import { placeOf } from '../element-name.ts';
import { findingId, type Occurrence } from '../occurrence.ts';
import type { Kind, Scene } from '../scene.ts';
import type { StyleCause } from '../styles/causes.ts';
import { ruleFinding } from '../styles/rule-finding.ts';

type Changed = DifferenceOf<'typeface'>;

/** Where a font did show it, its style has been told. */
function toldAt({ comparison: { trees } }: Scene, told: Occurrence[], { runs }: Changed) {
  const setsFont = ({ kind, nodes, properties }: StyleCause) =>
    kind === 'style' &&
    trees.test.contains(nodes.test, runs.test) &&
    properties.some(({ name }) => name === 'font-family');
  return told.find(({ causes = [] }) => (causes as StyleCause[]).some(setsFont));
}

async function occurrenceOf(scene: Scene, { runs, typefaces }: Changed): Promise<Occurrence> {
  const { trees, layout } = scene.comparison;
  const nodes = both((side) => trees[side].element(runs[side]));
  const source = trees.test.at(runs.test).source;
  const pseudo = source && source !== 'field' ? source : '';
  const styles = await bothAsync(async (side) => {
    const [found] = await scene.pair[side].inspector.stylesOf(trees[side].keysOf([nodes[side]]));
    return found?.[pseudo] ?? {};
  });
  const place = placeOf(trees.test, nodes.test);
  const rule = await ruleFinding(scene, { nodes, styles, properties: ['font-family'] }, pseudo);
  const summary = say('finding.typeface', {
    element: place.element,
    before: typefaces.production,
    after: typefaces.test,
  });
  return {
    finding: rule
      ? { ...rule, selector: place.selector }
      : { id: findingId('typeface', english(summary)), kind: 'style', summary, ...place },
    boxes: layout.matching.boxesOf(runs),
  };
}

export const typeface: Kind = {
  ranks: {},

  async tell(scene, told) {
    const tree = scene.comparison.trees.test;
    const own: Occurrence[] = [];
    // Elements of one kind in one kind of parent follow one rule, so it is looked up once.
    const likeness = ({ runs, typefaces }: Changed) => {
      const elements = tree.lineage(tree.element(runs.test)).slice(0, 2);
      return JSON.stringify([typefaces, elements.map((node) => [tree.at(node).tag, tree.at(node).classes])]);
    };
    for (const differences of groupBy(ofKind(scene.counting, 'typeface'), likeness).values()) {
      const [first] = differences as [Changed];
      let owner = toldAt(scene, told, first);
      if (!owner) {
        const found = await occurrenceOf(scene, first);
        owner = [...told, ...own].find(({ finding }) => finding.id === found.finding.id) ?? found;
        if (owner === found) own.push(found);
      }
      owner.differences = [...(owner.differences ?? []), ...differences];
    }
    return own;
  },
};
