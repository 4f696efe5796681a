// Hangs each breakage on the finding that brought it about, so that the change is still told once.
import { type Damage, findDamage } from '../../compare/damage.ts';
import { ofKind } from '../../compare/difference.ts';
import { selectorOf } from '../../compare/selector.ts';
import type { Tree } from '../../compare/tree.ts';
import { type Message, say } from '../../messages/message.ts';
import { english } from '../../messages/render.ts';
import type { Cause } from '../cause.ts';
import { elementName } from '../element-name.ts';
import { findingId, type Occurrence } from '../occurrence.ts';
import type { Kind } from '../scene.ts';

const COLOURS = /^(--|color|background|opacity|filter|fill|mix-blend|-webkit-text-fill)/;

function breakageOf(tree: Tree, { kind, node, culprit }: Damage): Message {
  if (kind === 'sideways-scroll') return say('breakage.sideways-scroll', { width: tree.snapshot.size.width });
  const victim = elementName(tree, node);
  if (kind === 'clipped' || kind === 'broken-image' || kind === 'unreadable')
    return say(`breakage.${kind}`, { victim });
  return say(`breakage.${kind}`, { victim, other: elementName(tree, culprit ?? node) });
}

/** How many steps through the tree lie between a cause and the damage; an ancestor counts as close. */
function distance(tree: Tree, cause: Cause, { kind, node, culprit }: Damage): number {
  const own = cause.node;
  if (own === undefined) return Number.POSITIVE_INFINITY;
  const steps = (target: number) => {
    if (tree.contains(own, target)) return tree.lineage(target).indexOf(own) / 100;
    if (kind === 'broken-image' || kind === 'unreadable' || cause.pushesFrom === undefined)
      return Number.POSITIVE_INFINITY;
    return tree.lineage(target).indexOf(tree.commonAncestor(own, target));
  };
  return Math.min(steps(node), steps(culprit ?? node));
}

function nearestTo(tree: Tree, damage: Damage, told: Occurrence[]): Occurrence | undefined {
  const least = (values: number[]) => values.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY);
  const distances = told.map(({ causes = [] }) => least(causes.map((cause) => distance(tree, cause, damage))));
  return Number.isFinite(least(distances)) ? told[distances.indexOf(least(distances))] : undefined;
}

/** Only a change of colour can be to blame, and the first text that each makes unreadable stands for the rest. */
function blameColours(tree: Tree, unreadable: Damage[], told: Occurrence[]) {
  const colouring = told.filter(({ finding }) => finding.style?.properties.some(({ name }) => COLOURS.test(name)));
  for (const damage of unreadable) {
    const finding = nearestTo(tree, damage, colouring)?.finding;
    if (!finding || finding.breakage?.some(({ kind }) => kind === damage.kind)) continue;
    finding.breakage = [...(finding.breakage ?? []), { kind: damage.kind, message: breakageOf(tree, damage) }];
  }
}

export const breakage: Kind = {
  ranks: { breakage: 0 },

  tell({ comparison: { trees, layout }, marked, counting, windowWidth }, told) {
    const covered = ofKind(counting, 'covered');
    const found = findDamage(layout.matching, marked, windowWidth);
    blameColours(
      trees.test,
      found.filter(({ kind }) => kind === 'unreadable'),
      told,
    );
    const all: Damage[] = [
      ...found.filter(({ kind }) => kind !== 'unreadable'),
      // One overlay covers many controls, and the first stands for them.
      ...covered.slice(0, 1).map(({ control, cover }): Damage => ({ kind: 'covered', node: control, culprit: cover })),
    ];
    return all.flatMap((damage): Occurrence[] => {
      const broken = { kind: damage.kind, message: breakageOf(trees.test, damage) };
      const differences = damage.kind === 'covered' ? covered : [];
      const owner = nearestTo(trees.test, damage, told);
      if (owner) {
        owner.finding.breakage = [...(owner.finding.breakage ?? []), broken];
        owner.differences = [...(owner.differences ?? []), ...differences];
      }
      if (owner || !(differences.length || told.length)) return [];
      const { message: summary } = broken;
      const selector = selectorOf(trees.test, damage.node);
      return [
        {
          finding: {
            id: findingId('breakage', english(summary)),
            kind: 'breakage',
            summary,
            breakage: [broken],
            selector,
          },
          boxes: { production: layout.matching.project('test', damage.node), test: trees.test.at(damage.node).box },
          differences,
        },
      ];
    });
  },
};
